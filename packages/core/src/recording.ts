import type { Words } from "./words.js";

/** Words `from` up to but not including `to`: a recogniser's segment, a caption line, a speaker's turn, an STM line. */
export interface Segment {
  readonly from: number;
  readonly to: number;
  /** Seconds, NaN where unknown. */
  readonly start: number;
  readonly end: number;
  readonly speaker?: string;
  /** In a reference: hypothesis words that fall here, by time in an STM and else by alignment, are not judged. */
  readonly ignored?: boolean;
  /** Rival readings of the whole segment, the chosen one left out. */
  readonly alternatives?: readonly Alternative[];
}

export interface Alternative {
  readonly words: readonly string[];
  /** On the recogniser's own scale; higher is better. */
  readonly score?: number;
}

export interface Transcript {
  readonly words: Words;
  /**
   * The recogniser's scores, one value a word and NaN where missing. Only `confidence` is sure to mean a probability.
   * A segment's score is repeated on each of its words. Shared names: `confidence`, `token-min`, `token-mean`,
   * `segment-confidence`, `avg_logprob`, `no_speech_prob`, `compression_ratio`, `temperature`.
   */
  readonly scores: ReadonlyMap<string, Float64Array>;
  /** In word order, not overlapping; empty when the file has none. */
  readonly segments: readonly Segment[];
  /** Set for NIST's formats, whose words may include the marks of alternations: `{ / } @`, or `<ALT_BEGIN>` rows. */
  readonly nistMarkup?: boolean;
  /** Set for STM, whose segments claim hypothesis words by time. */
  readonly segmentedByTime?: boolean;
  /** The words that a percent sign follows, where the file keeps it apart as punctuation. */
  readonly percentAfter?: readonly number[];
  /** The words that follow the one before with no space, as Whisper's "-founder" follows "co". */
  readonly attached?: ReadonlySet<number>;
  /** Words with their capitals and punctuation, where the file keeps those apart from the word itself. */
  readonly punctuated?: ReadonlyMap<number, string>;
  /** As the file states it: a code or a name. */
  readonly language?: string;
}

export interface Origin {
  readonly file: string;
  readonly line?: number;
  readonly format: string;
  /** The recogniser that the layout gives away. Neutral formats such as CTM have none. */
  readonly vendor?: string;
  /** Set when the file names no recording, so that the id is the file's name without its folder and extensions. */
  readonly idFromFileName?: boolean;
  /** Each word's place in its file, present only when the file interleaves this recording with others. */
  readonly positions?: Uint32Array;
}

/** One channel of one recording, as one file tells it. */
export interface Recording extends Transcript {
  readonly id: string;
  readonly channel?: string;
  /** The speaker of the whole recording, where a manifest names one. */
  readonly speaker?: string;
  readonly audio?: { readonly path?: string; readonly offset?: number; readonly duration?: number };
  readonly origin: Origin;
  /** The reference, where the file holds it beside the hypothesis. */
  readonly reference?: Transcript;
  /** In a reference: why labels from it would bias a model. */
  readonly unfitForTraining?: string;
  /** What was read from other files, by kind: see `EvidenceReader`. */
  readonly evidence?: ReadonlyMap<string, unknown>;
}

export const WRONG = 0;
export const CORRECT = 1;
export const UNJUDGED = 2;

export interface LabelledRecording extends Recording {
  /** `WRONG`, `CORRECT` or `UNJUDGED` for each word. Cross-fitting hides a label by making it `UNJUDGED`. */
  readonly labels: Uint8Array;
  /** Each word's speaker or recording; its stretch, when there are too few of those. */
  readonly groups: Uint32Array;
}
