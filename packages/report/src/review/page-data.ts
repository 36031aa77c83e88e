// What the review page's script is given. Times are seconds; JSON turns an unknown one into null.

export type Seconds = number | null;

export interface PageAudio {
  readonly name: string;
  /** A `data:` URL, or a path relative to the page. */
  readonly url: string;
}

export interface PageLine {
  readonly from: number;
  readonly to: number;
  readonly start: Seconds;
  readonly end: Seconds;
  readonly speaker?: string;
}

export interface PageRecording {
  readonly id: string;
  readonly channel?: string;
  readonly language?: string;
  readonly words: readonly string[];
  /** The words that have no space before them. */
  readonly attached: Readonly<Record<number, true>>;
  readonly start: readonly Seconds[];
  readonly end: readonly Seconds[];
  /** P(wrong) for each word, present only with a model. */
  readonly doubt?: readonly number[];
  readonly lines: readonly PageLine[];
  /** Its place in the page's `audio`. */
  readonly audio?: number;
  /** The names, as `audioKey` gives them, by which a picked file is known to be this recording's. */
  readonly audioKeys: readonly string[];
  /** Where the recording begins in its audio file, and how long it lasts. */
  readonly offset: number;
  readonly duration?: number;
}

/** An item of the queue, or a line of the transcript. */
export interface PageStretch extends PageLine {
  readonly kind: "doubt" | "invention" | "gap" | "sample" | "line";
  readonly recording: number;
  readonly flagged: readonly number[];
  readonly context: { readonly from: number; readonly to: number };
  readonly seconds: number;
  readonly reason?: string;
  readonly repeatedWord?: string;
}

export interface PageData {
  readonly title: string;
  readonly order: "doubt" | "sample";
  readonly recordings: readonly PageRecording[];
  readonly items: readonly PageStretch[];
  readonly audio: readonly PageAudio[];
}
