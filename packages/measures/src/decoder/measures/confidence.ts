import { type Measure, scoreTable } from "@sureword/core";

export const confidenceMeasure: Measure<null> = {
  name: "confidence",
  summary: "The recogniser's own word confidence",
  needs: ["score:confidence"],
  compute: (_state, { scores, words }) =>
    scoreTable({ confidence: scores.get("confidence") ?? new Float64Array(words.length).fill(Number.NaN) }),
};
