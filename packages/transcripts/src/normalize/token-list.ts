/** The entry of a word that must be read beside its neighbours. */
export const IN_CONTEXT = -1;
/** The entry of a word whose tokens are `runs[0]`. Those of later runs count down from it. */
export const FIRST_RUN = -2;

export interface LookedUp {
  /** For each word, its only token, or one of the two above. */
  readonly entries: Int32Array;
  readonly runs: readonly (readonly number[])[];
}

/** The columns of `Tokenized`, as they are written. */
export class TokenList {
  length = 0;
  tokens: Uint32Array;
  word: Int32Array;
  phrase: Int32Array;
  readonly tokensBefore: Uint32Array;

  constructor(words: number) {
    const room = words + (words >> 3) + 8;
    this.tokens = new Uint32Array(room);
    this.word = new Int32Array(room);
    this.phrase = new Int32Array(room);
    this.tokensBefore = new Uint32Array(words + 1);
  }

  add(token: number, word: number, phrase: number): void {
    if (this.length === this.tokens.length) this.grow();
    this.tokens[this.length] = token;
    this.word[this.length] = word;
    this.phrase[this.length++] = phrase;
  }

  /** Adds the words from `first` on, and gives the place of the next one that must be read in context. */
  addLookedUp({ entries, runs }: LookedUp, first: number): number {
    let word = first;
    for (; word < entries.length && entries[word] !== IN_CONTEXT; word++) {
      if (entries[word] >= 0) this.add(entries[word], word, word);
      else for (const token of runs[FIRST_RUN - entries[word]]) this.add(token, word, word);
      this.tokensBefore[word + 1] = this.length;
    }
    return word;
  }

  private grow(): void {
    const { tokens, word, phrase } = this;
    this.tokens = new Uint32Array(2 * tokens.length);
    this.word = new Int32Array(2 * tokens.length);
    this.phrase = new Int32Array(2 * tokens.length);
    this.tokens.set(tokens);
    this.word.set(word);
    this.phrase.set(phrase);
  }
}
