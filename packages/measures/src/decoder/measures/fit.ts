import { type Measure, scoreTable } from "@sureword/core";
import { shifted, windowMean } from "../../transcript/windows.js";
import { likelihoodRatios } from "./ac.js";
import { evidenceOf } from "./evidence.js";

/** The words on either side that show the usual fit of this speaker and channel. */
const REACH = 20;

export const fitMeasure: Measure<null> = {
  name: "fit",
  summary: "How well the word and its neighbours fit the audio, against the words around them",
  needs: ["acoustic", "phone-loop"],
  compute(_state, recording) {
    const scores = evidenceOf(recording, "acoustic");
    const ratios = likelihoodRatios(scores, evidenceOf(recording, "phone-loop"));
    const frames = ratios.map((_ratio, word) => scores.endFrame[word] - scores.firstFrame[word] || Number.NaN);
    const usual = windowMean(ratios, REACH);
    // The noise in a mean over frames falls with the root of their number.
    const relative = ratios.map((ratio, word) => (ratio - usual[word]) * Math.sqrt(frames[word]));
    return scoreTable({
      "fit:frame": scores.logLikelihood.map((score, word) => score / frames[word]),
      "fit:word": relative,
      "fit:before": shifted(relative, -1, 0),
      "fit:after": shifted(relative, 1, 0),
    });
  },
};
