/** In place of the token of a word that needs more reading than a look-up. */
export const NOT_ORDINARY = -1;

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

  /** Adds the words from `first` on that are one token each, and gives the place of the next one that is not. */
  addOrdinary(tokenOfWord: Int32Array, first: number): number {
    let word = first;
    for (; word < tokenOfWord.length && tokenOfWord[word] !== NOT_ORDINARY; word++) {
      this.add(tokenOfWord[word], word, word);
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
