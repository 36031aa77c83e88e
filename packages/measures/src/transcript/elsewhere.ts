import { type Measure, type Recording, type Scores, scoreTable, type Words } from "@sureword/core";
import { scoreOf } from "./columns.js";
import { termsOf } from "./terms.js";

/** The mean over a word's term, with the recording's mean in the word's own place, so that a lone word has one too. */
export function meanElsewhere(values: Float64Array, words: Words): Float64Array {
  const { texts, ids } = termsOf(words);
  const [sums, counts] = [new Float64Array(texts.length), new Float64Array(texts.length)];
  let total = 0;
  let known = 0;
  for (let word = 0; word < ids.length; word++) {
    if (!Number.isFinite(values[word])) continue;
    sums[ids[word]] += values[word];
    counts[ids[word]]++;
    total += values[word];
    known++;
  }
  const means = new Float64Array(ids.length);
  for (let word = 0; word < ids.length; word++) {
    means[word] = Math.fround((sums[ids[word]] - values[word] + total / known) / counts[ids[word]]);
  }
  return means;
}

export const elsewhereMeasure: Measure<null> = {
  name: "elsewhere",
  summary: "The confidence of the same word elsewhere in the recording",
  needs: ["score:confidence"],
  compute: (_state: null, recording: Recording): Scores =>
    scoreTable({ elsewhere: meanElsewhere(scoreOf(recording, "confidence"), recording.words) }),
};
