import { type Measure, type Recording, scoreTable } from "@sureword/core";
import * as v from "valibot";
import { forEachOverlap } from "../acoustic/frames.js";
import type { PhoneLoop, WordScores } from "../acoustic/reader.js";
import { evidenceOf, findEvidence } from "./evidence.js";
import { forEachJudged } from "./judged.js";

type AcState = { readonly mean: number; readonly deviation: number; readonly floor: number };

/** The paper's equation 2: the word's log-likelihood less the phone loop's over the same frames, per frame. */
export function likelihoodRatios(scores: WordScores, loop: PhoneLoop): Float64Array {
  return scores.logLikelihood.map((logLikelihood, word) => {
    const phones = loop[word];
    const first = scores.firstFrame[word];
    const end = scores.endFrame[word];
    if (!phones || end <= first) return Number.NaN;
    // The two passes may end a frame or two apart.
    const frames = Math.min(end, phones.edges[phones.edges.length - 1]) - Math.max(first, phones.edges[0]);
    let free = 0;
    forEachOverlap(phones, first, end, (segment, share) => {
      free += share * phones.scores[segment];
    });
    return frames > 0 ? logLikelihood / (end - first) - free / frames : Number.NaN;
  });
}

function ratiosOf(recording: Recording): Float64Array | undefined {
  const scores = findEvidence(recording, "acoustic");
  const loop = findEvidence(recording, "phone-loop");
  return scores && loop && likelihoodRatios(scores, loop);
}

export const acMeasure: Measure<AcState> = {
  name: "ac",
  summary: "How well the word fits the audio, against a free phone loop",
  needs: ["acoustic", "phone-loop"],
  fit(recordings) {
    let count = 0;
    let right = 0;
    let mean = 0;
    let squares = 0;
    forEachJudged(recordings, ratiosOf, (ratio, correct) => {
      const step = ratio - mean;
      mean += step / ++count;
      squares += step * (ratio - mean);
      right += correct;
    });
    // Equation 3's `a` is negative when most words are wrong, and at 1 it would leave the measure constant.
    const floor = Math.min(Math.max(0, (2 * right) / (count || 1) - 1), 0.999);
    return { mean, deviation: Math.sqrt(squares / count) || 1, floor };
  },
  parseState: (raw) =>
    v.parse(
      v.strictObject({
        mean: v.pipe(v.number(), v.finite()),
        deviation: v.pipe(v.number(), v.finite(), v.gtValue(0)),
        floor: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
      }),
      raw,
    ),
  compute({ mean, deviation, floor }, recording) {
    const ratios = likelihoodRatios(evidenceOf(recording, "acoustic"), evidenceOf(recording, "phone-loop"));
    // Equation 3, arranged so that it cannot overflow.
    return scoreTable({ ac: ratios.map((ratio) => floor + (1 - floor) / (1 + Math.exp((mean - ratio) / deviation))) });
  },
};
