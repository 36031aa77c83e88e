import { type Recording, rowsWhere } from "@sureword/core";
import { wordKey } from "@sureword/transcripts";
import { MISSING, Ngrams, ROOT } from "./ngrams.js";

/** What a language model says of each word of a recording. Probabilities are base-10 logarithms. */
export interface LanguageEvidence {
  /** The length of the longest n-gram of the model that ends in this word: 0 for a word that it does not know. */
  readonly order: Uint8Array;
  /** 1 for a word that opens a sentence. */
  readonly opens: Uint8Array;
  readonly logProbability: Float64Array;
  /** The same for the next word, or for the sentence's end. */
  readonly nextLogProbability: Float64Array;
  /** The word's probability with no context. */
  readonly unigram: Float64Array;
}

/** A back-off n-gram model, or as much of one as some transcripts need. */
export class LanguageModel {
  order = 0;
  readonly ngrams = new Ngrams();
  /** The words, by number, as the file spells them. */
  readonly spellings: string[] = [];
  /** The least probability of a word, which an unknown word gets. */
  rarest = 0;
  private readonly exact = new Map<string, number>();
  private folded: Map<string, number> | undefined;

  /** `utteranceStarts` gives the places of a recording where the decoder began afresh. */
  constructor(private readonly utteranceStarts: (recording: Recording) => number[]) {}

  addWord(spelling: string): number {
    const known = this.exact.get(spelling);
    if (known !== undefined) return known;
    this.exact.set(spelling, this.spellings.length);
    return this.spellings.push(spelling) - 1;
  }

  /** Finds a word as it is spelt, else in any case, else without its punctuation. */
  findWord(spelling: string): number {
    const exact = this.exact.get(spelling);
    if (exact !== undefined) return exact;
    this.folded ??= new Map(this.spellings.map((known, word) => [known.toLowerCase(), word]));
    const lower = spelling.toLowerCase();
    return this.exact.get(lower) ?? this.folded.get(lower) ?? this.folded.get(wordKey(spelling)) ?? MISSING;
  }

  /** Each sentence's first place in the recording, and its words' numbers between those of `<s>` and `</s>`. */
  *sentences(recording: Recording): Iterable<{ from: number; tokens: number[] }> {
    const { words, segments } = recording;
    const numbers = words.spellings.map((spelling) => this.findWord(spelling));
    const cuts = new Set([
      0,
      words.length,
      ...segments.map((segment) => segment.from),
      ...this.utteranceStarts(recording),
    ]);
    const edges = rowsWhere(words.length + 1, (position) => cuts.has(position));
    for (let edge = 1; edge < edges.length; edge++) {
      const inner = Array.from(words.ids.subarray(edges[edge - 1], edges[edge]), (id) => numbers[id]);
      yield { from: edges[edge - 1], tokens: [this.findWord("<s>"), ...inner, this.findWord("</s>")] };
    }
  }

  /** Katz's back-off: the longest listed n-gram, times the back-off weights of the longer contexts. */
  private predict(tokens: readonly number[], place: number): { order: number; logProbability: number } {
    const { ngrams } = this;
    let penalty = 0;
    for (let order = Math.min(this.order, place + 1); order > 0; order--) {
      let context = ROOT;
      for (let at = place - order + 1; at < place && context !== MISSING; at++)
        context = ngrams.find(context, tokens[at]);
      if (context === MISSING) continue;
      const entry = ngrams.find(context, tokens[place]);
      const listed = entry === MISSING ? Number.NaN : ngrams.logProbability[entry];
      if (!Number.isNaN(listed)) return { order, logProbability: penalty + listed };
      penalty += ngrams.backoff[context];
    }
    return { order: 0, logProbability: penalty + this.rarest };
  }

  assess(recording: Recording): LanguageEvidence {
    const { length } = recording.words;
    const [logProbability, nextLogProbability, unigram] = [0, 1, 2].map(() => new Float64Array(length));
    const order = new Uint8Array(length);
    const opens = new Uint8Array(length);
    for (const { from, tokens } of this.sentences(recording)) {
      opens[from] = 1;
      for (let place = 1; place < tokens.length; place++) {
        const position = from + place - 1;
        const prediction = this.predict(tokens, place);
        if (place > 1) nextLogProbability[position - 1] = prediction.logProbability;
        if (place === tokens.length - 1) break;
        order[position] = prediction.order;
        logProbability[position] = prediction.logProbability;
        unigram[position] = this.predict([tokens[place]], 0).logProbability;
      }
    }
    return { order, opens, logProbability, nextLogProbability, unigram };
  }
}
