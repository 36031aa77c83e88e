export type Normalizer = "none" | "basic" | "english";

export interface JudgeOptions {
  readonly normalize: Normalizer;
  /** sclite's `-D`. */
  readonly optionalWords?: boolean;
  /** sclite's `-F`. */
  readonly fragments?: boolean;
  /** sclite's `-c`. */
  readonly characters?: boolean;
}

export interface Counts {
  readonly correct: number;
  readonly substitutions: number;
  readonly deletions: number;
  readonly insertions: number;
}

/** The steps of an alignment. The last two skip an optional word, which counts as correct. */
export const Step = {
  match: 0,
  substitution: 1,
  deletion: 2,
  insertion: 3,
  skippedReference: 4,
  skippedHypothesis: 5,
} as const;

/** The judged steps, left to right. Their tokens are normalised ones, so one written word can span several steps. */
export interface Alignment {
  readonly steps: Uint8Array;
  /** For each step, the written word that its token came from, or -1. */
  readonly hypothesisWord: Int32Array;
  readonly referenceWord: Int32Array;
  /** For each step, its token's place in `tokens`, or -1. */
  readonly hypothesisToken: Int32Array;
  readonly referenceToken: Int32Array;
  readonly tokens: readonly string[];
}

/** A hypothesis set against a reference, or against another recogniser's hypothesis. */
export interface Judgement {
  /** `WRONG`, `CORRECT` or `UNJUDGED` for each written word of the hypothesis. */
  readonly labels: Uint8Array;
  /** Reference tokens dropped just before each hypothesis word, and then those dropped after the last. */
  readonly deletionsBefore: Uint32Array;
  readonly counts: Counts;
  readonly alignment: Alignment;
}
