import { inputError, type Measure, scoreTable } from "@sureword/core";
import * as v from "valibot";
import { windowMean } from "../../transcript/windows.js";
import { columnsOf, fitScale, type ScaleState, scaleSchema } from "./scale.js";

/** `needsPaths` is set if training saw no confusion network, whose posteriors cannot be weighed anew. */
type ReweighedState = ScaleState & { readonly needsPaths: boolean };

export const reweighedMeasure: Measure<ReweighedState> = {
  name: "reweighed",
  summary: "The word's posterior and its slot's entropy when the audio counts for more and the language model for less",
  needs: ["lattices"],
  fit(recordings) {
    const scale = fitScale(recordings);
    return { ...scale, needsPaths: recordings.every((recording) => columnsOf(scale, recording).reweighedPosterior) };
  },
  parseState: (raw) => v.parse(v.strictObject({ acousticScale: scaleSchema(), needsPaths: v.boolean() }), raw),
  compute(state, recording) {
    const { reweighedPosterior: posterior, reweighedEntropy: entropy } = columnsOf(state, recording);
    if (posterior && entropy) {
      return scoreTable({
        "reweighed:posterior": posterior,
        "reweighed:entropy": entropy,
        "reweighed:entropy-7": windowMean(entropy, 3),
      });
    }
    if (!state.needsPaths) return scoreTable({});
    throw inputError(
      `the model needs lattices or n-best lists from --lattices, but "${recording.id}" has a confusion network`,
    );
  },
};
