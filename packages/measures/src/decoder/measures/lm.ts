import { type Measure, scoreTable } from "@sureword/core";
import { shifted, windowMean } from "../../transcript/windows.js";
import { evidenceOf } from "./evidence.js";

/** Stands for the word after the last: as likely as a common word. */
const COMMON_WORD = -2;

export const lmMeasure: Measure<null> = {
  name: "lm",
  summary: "The language model's log-probability of the word and of the next, in context and alone",
  needs: ["lm"],
  compute(_state, recording) {
    const { logProbability, nextLogProbability, unigram, order } = evidenceOf(recording, "lm");
    return scoreTable({
      "lm:word": logProbability,
      "lm:next": nextLogProbability,
      "lm:word-alone": unigram,
      "lm:next-alone": shifted(unigram, 1, COMMON_WORD),
      "lm:order-7": windowMean(new Float64Array(order), 3),
    });
  },
};
