// The JSON that the review page writes, and that `reviewExportFormat` and the page itself read.

/** Times are seconds, and null where the recogniser gave none. */
export interface ExportedWord {
  readonly word: string;
  /** Set where no space comes before it, as in the "-founder" of "co-founder". */
  readonly attached?: boolean;
  readonly start: number | null;
  readonly end: number | null;
}

export interface ExportedSegment {
  /** Whether a person accepted or corrected these words. */
  readonly checked: boolean;
  readonly start: number | null;
  readonly end: number | null;
  readonly speaker?: string;
  readonly words: readonly ExportedWord[];
}

export interface ExportedRecording {
  readonly id: string;
  readonly channel?: string;
  readonly language?: string;
  /** The whole corrected transcript, in order. */
  readonly segments: readonly ExportedSegment[];
}

export interface ReviewExport {
  readonly format: "sureword-review";
  readonly version: 1;
  readonly order: "doubt" | "sample";
  readonly recordings: readonly ExportedRecording[];
  /** What a page needs to go on from here, under a fingerprint of each recording. */
  readonly progress: Readonly<Record<string, readonly (readonly [string, string])[]>>;
}
