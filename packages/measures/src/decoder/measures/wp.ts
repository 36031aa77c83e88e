import { type Measure, scoreTable } from "@sureword/core";
import { columnsOf, fitScale, parseScaleState, type ScaleState } from "./scale.js";

export const wpMeasure: Measure<ScaleState> = {
  name: "wp",
  summary: "The word's posterior in its slot of a confusion network",
  needs: ["lattices"],
  fit: (recordings, { warn }) =>
    fitScale(recordings, (scale) => warn(`tuned the acoustic scale to ${scale}; --acoustic-scale sets it`)),
  parseState: parseScaleState,
  compute: (state, recording) => scoreTable({ wp: columnsOf(state, recording).posterior }),
};
