import { type Measure, scoreTable } from "@sureword/core";
import { columnsOf, fitScale, parseScaleState, type ScaleState } from "./scale.js";

export const slotMeasure: Measure<ScaleState> = {
  name: "slot",
  summary: "How contested the word's slot is: entropy, lead over the best rival, chance of any word, n-best agreement",
  needs: ["lattices"],
  fit: (recordings) => fitScale(recordings),
  parseState: parseScaleState,
  compute(state, recording) {
    const { entropy, margin, filled, agreement } = columnsOf(state, recording);
    return scoreTable({
      ...(entropy && margin && filled && { "slot:entropy": entropy, "slot:margin": margin, "slot:filled": filled }),
      ...(agreement && { "slot:agreement": agreement }),
    });
  },
};
