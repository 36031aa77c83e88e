import { type ConfidenceMetrics, type Interval, metricsWithIntervals } from "@sureword/eval";
import { isOutsideProbability } from "@sureword/transcripts";
import type { JudgedConfidences } from "./confidences.js";

/** The ends of a 95% interval. */
export type Range = readonly [low: number, high: number];

/** A figure that the words do not define is NaN, and null in JSON. */
export interface ConfidenceFigures extends ConfidenceMetrics {
  /** Judged words with no score. They are in no figure. */
  readonly missing: number;
  readonly meanConfidence: number;
  readonly lowest: number;
  readonly highest: number;
  /** Shares of the words whose score rounds to 0.00 and to 1.00, and the share of the wrong words at 1.00. */
  readonly piles: { readonly atZero: number; readonly atOne: number; readonly errorsAtOne: number };
  readonly intervals: { readonly nce: Range; readonly auc: Range; readonly cer: Range } | null;
}

/** Half the last digit of a score with two decimals. */
const ROUNDING = 0.005;

export function areProbabilities({ lowest, highest }: Pick<ConfidenceFigures, "lowest" | "highest">): boolean {
  return !isOutsideProbability(lowest) && !isOutsideProbability(highest);
}

export function rangeOf({ low, high }: Interval): Range {
  return [low, high];
}

export const NO_RANGE: Range = [Number.NaN, Number.NaN];

function spreadOf({
  probabilities,
  correct,
}: JudgedConfidences): Pick<ConfidenceFigures, "meanConfidence" | "lowest" | "highest" | "piles"> {
  const words = probabilities.length;
  let sum = 0;
  let wrong = 0;
  let atZero = 0;
  let atOne = 0;
  let wrongAtOne = 0;
  let lowest = probabilities[0];
  let highest = probabilities[0];
  for (let row = 0; row < words; row++) {
    const value = probabilities[row];
    sum += value;
    wrong += 1 - correct[row];
    if (value < lowest) lowest = value;
    if (value > highest) highest = value;
    if (value < ROUNDING) atZero++;
    if (value > 1 - ROUNDING) {
      atOne++;
      wrongAtOne += 1 - correct[row];
    }
  }
  const piles = { atZero: atZero / words, atOne: atOne / words, errorsAtOne: wrongAtOne / wrong };
  return { meanConfidence: sum / words, lowest, highest, piles };
}

/** Null when no judged word has a score. Scores that are not probabilities get only the figures that rank them. */
export function confidenceFigures(confidences: JudgedConfidences, threshold: number = 0.5): ConfidenceFigures | null {
  const { probabilities, missing } = confidences;
  if (probabilities.length === 0) return null;
  const { intervals: ends, ...metrics } = metricsWithIntervals(confidences, probabilities, threshold);
  const intervals = Number.isNaN(ends.cer.low)
    ? null
    : { nce: rangeOf(ends.nce), auc: rangeOf(ends.auc), cer: rangeOf(ends.cer) };
  const figures = { ...metrics, missing, ...spreadOf(confidences), intervals };
  if (areProbabilities(figures)) return figures;
  const undefinedFigures = { nce: Number.NaN, ece: Number.NaN, brier: Number.NaN };
  return { ...figures, ...undefinedFigures, intervals: intervals && { ...intervals, nce: NO_RANGE } };
}
