import type { LabelledRecording, Recording } from "@sureword/core";
import * as v from "valibot";
import type { LatticeColumns } from "../lattice/columns.js";
import { USUAL_SCALE } from "../lattice/reader.js";
import { evidenceOf, findEvidence } from "./evidence.js";
import { forEachJudged } from "./judged.js";

/** The acoustic scale that was given or tuned in training. Null where the files stated theirs. */
export type ScaleState = { readonly acousticScale: number | null };

const SCALES = [0.001, 0.003, 0.01, 0.02, 0.03, 0.05, 0.07, 0.1, 0.15, 0.2, 0.3, 0.5, 0.7, 1, 2, 5, 10];

export function scaleSchema(): v.GenericSchema<number | null> {
  return v.nullable(v.pipe(v.number(), v.minValue(0), v.maxValue(1e6)));
}

export function parseScaleState(raw: unknown): ScaleState {
  return v.parse(v.strictObject({ acousticScale: scaleSchema() }), raw);
}

export function columnsOf({ acousticScale }: ScaleState, recording: Recording): LatticeColumns {
  return evidenceOf(recording, "lattices").columns(acousticScale ?? undefined);
}

function squaredError(recordings: readonly LabelledRecording[], acousticScale: number): number {
  let total = 0;
  forEachJudged(
    recordings,
    (recording) => columnsOf({ acousticScale }, recording).posterior,
    (posterior, correct) => {
      total += (posterior - correct) ** 2;
    },
  );
  return total;
}

/** Walks from the usual scale, up or down, while the posteriors come closer to the labels. */
function tuneScale(recordings: readonly LabelledRecording[]): number {
  const usual = SCALES.indexOf(USUAL_SCALE);
  let best = usual;
  let least = squaredError(recordings, USUAL_SCALE);
  for (const step of [-1, 1]) {
    for (let place = usual + step; place - step === best && place in SCALES; place += step) {
      const error = squaredError(recordings, SCALES[place]);
      if (error < least) [best, least] = [place, error];
    }
  }
  return SCALES[best];
}

/** The user's scale if there is one, and else a tuned one if the lattices need it. */
export function fitScale(recordings: readonly LabelledRecording[], onTuned?: (scale: number) => void): ScaleState {
  const tunable = recordings.filter((recording) => findEvidence(recording, "lattices")?.needsScale);
  if (tunable.length === 0) {
    const given = recordings.map((recording) => findEvidence(recording, "lattices")?.givenScale);
    return { acousticScale: given.find((scale) => scale !== undefined) ?? null };
  }
  const acousticScale = tuneScale(tunable);
  onTuned?.(acousticScale);
  return { acousticScale };
}
