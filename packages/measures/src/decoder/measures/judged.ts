import { type LabelledRecording, UNJUDGED } from "@sureword/core";

/** Visits each judged word that has a value. `correct` is 1 or 0. */
export function forEachJudged(
  recordings: readonly LabelledRecording[],
  valuesOf: (recording: LabelledRecording) => ArrayLike<number> | undefined,
  visit: (value: number, correct: number) => void,
): void {
  for (const recording of recordings) {
    const { labels } = recording;
    const values = labels.some((label) => label !== UNJUDGED) ? valuesOf(recording) : undefined;
    for (let word = 0; values && word < labels.length; word++) {
      if (labels[word] !== UNJUDGED && !Number.isNaN(values[word])) visit(values[word], labels[word]);
    }
  }
}
