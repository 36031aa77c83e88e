import type { JudgedRecordings } from "../label/judge-recordings.js";
import { figuresByRecording, figuresBySpeaker, type GroupFigures } from "./breakdown.js";
import { type FrequentErrors, frequentErrors } from "./frequent-errors.js";
import { type EvaluateOptions, evaluateTotals, type Summary } from "./summary.js";

export interface Details {
  readonly recordings: readonly GroupFigures[];
  readonly speakers: readonly GroupFigures[];
  readonly errors: FrequentErrors;
}

export interface Evaluation extends Summary, Details {}

/** All that there is to tell about judged recordings. `evaluateTotals` gives the totals alone, and is quicker. */
export function evaluate(pairs: JudgedRecordings, options: EvaluateOptions = {}): Evaluation {
  return {
    ...evaluateTotals(pairs, options),
    recordings: figuresByRecording(pairs.judged, options),
    speakers: figuresBySpeaker(pairs.judged, options),
    errors: frequentErrors(pairs.judged),
  };
}
