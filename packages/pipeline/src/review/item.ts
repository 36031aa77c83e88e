import type { Recording } from "@sureword/core";

/** Words `from` up to but not including `to`. */
export interface WordRange {
  readonly from: number;
  readonly to: number;
}

/** Something to listen to. A gap has no words: it lies just before word `from`. */
export interface Stretch extends WordRange {
  readonly kind: "doubt" | "invention" | "gap" | "sample";
  /** The words that are charged to the budget. Any others in the stretch are context that two of these share. */
  readonly flagged: readonly number[];
  /** Why it is listed, where doubt is not the reason. */
  readonly reason?: string;
  /** How many words seem to be missing in a gap. */
  readonly missing?: number;
}

export interface ReviewItem extends Stretch {
  /** Its place in the queue's `recordings`. */
  readonly recording: number;
  /** The stretch with its context. */
  readonly context: WordRange;
  /** Seconds to play, context included; NaN when the transcript has no times. */
  readonly start: number;
  readonly end: number;
  /** Listening time, guessed from the number of words when there are no times. */
  readonly seconds: number;
  /** Set on items that doubt the same word, which stand together in the queue. */
  readonly repeatedWord?: string;
}

/** A line of the full transcript. Times are seconds, NaN where unknown. */
export interface Line extends WordRange {
  readonly start: number;
  readonly end: number;
  readonly speaker?: string;
}

export interface ReviewedRecording {
  readonly recording: Recording;
  readonly lines: readonly Line[];
  /** The words that are shown with no space before them. */
  readonly attached: readonly number[];
  /** For each word, P(wrong) when the queue is calibrated, and otherwise a value that only ranks. */
  readonly doubt: Float64Array;
}

export interface ReviewQueue {
  readonly order: "doubt" | "sample";
  /** Whether doubts come from a model, and so add up to expected errors. */
  readonly calibrated: boolean;
  /** In words, what an uncalibrated ranking rests on. */
  readonly basis: readonly string[];
  readonly recordings: readonly ReviewedRecording[];
  readonly items: readonly ReviewItem[];
}

export function wordsOf({ from, to }: WordRange): number[] {
  return Array.from({ length: to - from }, (_, offset) => from + offset);
}

export function doubtOf(words: readonly number[], doubt: Float64Array): number {
  return words.reduce((sum, word) => sum + doubt[word], 0);
}
