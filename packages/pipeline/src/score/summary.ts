import type { Recording } from "@sureword/core";

export interface RecordingSummary {
  readonly id: string;
  readonly channel?: string;
  /** The words that have a confidence. */
  readonly words: number;
  /** The share of them that is expected to be wrong: the mean of 1 − P(correct). */
  readonly expectedError: number;
}

export function summarize({ id, channel }: Recording, confidence: Float64Array): RecordingSummary {
  let [words, wrong] = [0, 0];
  for (let word = 0; word < confidence.length; word++) {
    if (Number.isNaN(confidence[word])) continue;
    words++;
    wrong += 1 - confidence[word];
  }
  return { id, channel, words, expectedError: words === 0 ? 0 : wrong / words };
}

export function worstFirst(summaries: readonly RecordingSummary[]): RecordingSummary[] {
  return summaries.toSorted((first, second) => second.expectedError - first.expectedError);
}
