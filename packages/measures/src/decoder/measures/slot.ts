import { type Measure, scoreTable } from "@sureword/core";
import { columnsOf, fitScale, parseScaleState, type ScaleState } from "./scale.js";

export const slotMeasure: Measure<ScaleState> = {
  name: "slot",
  summary: "How contested the word's slot is: its entropy, the lead over the best rival, and the chance of no word",
  needs: ["lattices"],
  fit: (recordings) => fitScale(recordings),
  parseState: parseScaleState,
  compute(state, recording) {
    const { entropy, margin, deletion } = columnsOf(state, recording);
    return scoreTable({ "slot:entropy": entropy, "slot:margin": margin, "slot:empty": deletion });
  },
};
