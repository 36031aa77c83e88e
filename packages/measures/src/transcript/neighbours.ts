import type { Measure, Recording, Scores } from "@sureword/core";
import { namedColumns, scoreOf } from "./columns.js";
import { shifted, windowLowest, windowMean } from "./windows.js";

const table = namedColumns("neighbours", ["before", "after", "lowest-5", "mean-11", "mean-101"]);

export const neighboursMeasure: Measure<null> = {
  name: "neighbours",
  summary: "The confidence of the words around, at several widths",
  needs: ["score:confidence"],
  compute(_state: null, recording: Recording): Scores {
    const confidence = scoreOf(recording, "confidence");
    return table(
      shifted(confidence, -1, 1),
      shifted(confidence, 1, 1),
      windowLowest(confidence, 2),
      windowMean(confidence, 5),
      windowMean(confidence, 50),
    );
  },
};
