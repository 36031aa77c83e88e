import { type Recording, scoreTable, UNJUDGED } from "@sureword/core";
import type { LabelledWords } from "@sureword/pipeline";
import { writeWords } from "@sureword/transcripts";

export function confidenceOf({ scores, words }: Recording, score: string = "confidence"): Float64Array {
  return scores.get(score) ?? new Float64Array(words.length).fill(Number.NaN);
}

/** The words as `score` writes them, and then `correct`, which is empty for a word that is not judged. */
export function labelsCsv(judged: readonly LabelledWords[], score?: string): Uint8Array {
  const labelled = judged.map(({ recording, judgement }) => ({
    recording,
    confidence: confidenceOf(recording, score),
    measures: scoreTable({
      correct: new Float64Array(judgement.labels).map((label) => (label === UNJUDGED ? Number.NaN : label)),
    }),
  }));
  return writeWords("csv", labelled);
}
