import type { Counts } from "@sureword/transcripts";

export interface Tally {
  readonly counts: Counts;
  /** Characters, when those are compared. */
  readonly referenceWords: number;
  /** Null with no reference word. */
  readonly wer: number | null;
}

export function errorsOf({ substitutions, deletions, insertions }: Counts): number {
  return substitutions + deletions + insertions;
}

export function referenceWordsOf({ correct, substitutions, deletions }: Counts): number {
  return correct + substitutions + deletions;
}

export function tallyOf(all: readonly Counts[]): Tally {
  const counts = { correct: 0, substitutions: 0, deletions: 0, insertions: 0 };
  for (const some of all) {
    counts.correct += some.correct;
    counts.substitutions += some.substitutions;
    counts.deletions += some.deletions;
    counts.insertions += some.insertions;
  }
  const referenceWords = referenceWordsOf(counts);
  return { counts, referenceWords, wer: referenceWords === 0 ? null : errorsOf(counts) / referenceWords };
}

export function counted(count: number, noun: string): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${noun}${count === 1 ? "" : "s"}`;
}
