import { type Measure, scoreTable } from "@sureword/core";
import { evidenceOf } from "./evidence.js";

export const lmMeasure: Measure<null> = {
  name: "lm",
  summary: "The language model's log-probability of the word, of the next word, and of the word alone",
  needs: ["lm"],
  compute(_state, recording) {
    const { logProbability, nextLogProbability, unigram } = evidenceOf(recording, "lm");
    return scoreTable({ "lm:word": logProbability, "lm:next": nextLogProbability, "lm:unigram": unigram });
  },
};
