import { type Measure, type Recording, type Scores, scoreTable } from "@sureword/core";
import { scoreOf } from "./columns.js";
import { termsOf } from "./terms.js";

export const elsewhereMeasure: Measure<null> = {
  name: "elsewhere",
  summary: "The confidence of the same word elsewhere in the recording",
  needs: ["score:confidence"],
  compute(_state: null, recording: Recording): Scores {
    const confidence = scoreOf(recording, "confidence");
    const { texts, ids } = termsOf(recording.words);
    const [sums, counts] = [new Float64Array(texts.length), new Float64Array(texts.length)];
    let total = 0;
    let known = 0;
    for (let word = 0; word < ids.length; word++) {
      if (!Number.isFinite(confidence[word])) continue;
      sums[ids[word]] += confidence[word];
      counts[ids[word]]++;
      total += confidence[word];
      known++;
    }
    // The recording's mean takes the place of the word's own confidence, so a word that comes once has a value too.
    const elsewhere = new Float64Array(ids.length);
    for (let word = 0; word < ids.length; word++) {
      elsewhere[word] = Math.fround((sums[ids[word]] - confidence[word] + total / known) / counts[ids[word]]);
    }
    return scoreTable({ elsewhere });
  },
};
