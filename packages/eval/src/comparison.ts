import type { Explanation } from "@sureword/core";
import type { ConfidenceCurves } from "./curves.js";
import type { ByFigure, Difference, Interval } from "./intervals.js";
import type { ConfidenceMetrics } from "./metrics.js";

/** `p` is adjusted by Holm's method for all the comparisons made. The interval is for this one alone. */
export type JudgedDifference = Difference & { readonly verdict: "better" | "worse" | "noise" };

export interface ComparisonResult {
  /** A variant is named `AGGREGATOR:LABEL`. */
  readonly name: string;
  readonly kind: "measure" | "aggregator";
  /** The aggregator that this row is a variant of, such as one size of a selection. */
  readonly variantOf?: string;
  readonly train: ConfidenceMetrics;
  readonly test: ConfidenceMetrics;
  /** Of the test figures. */
  readonly intervals: ByFigure<Interval>;
  /** This row minus the baseline. The baseline's own row has none. */
  readonly difference?: ByFigure<JudgedDifference>;
  /** Of the calibrated test scores. */
  readonly curves: ConfidenceCurves;
  /** Its positions refer to the comparison's `inputs`. */
  readonly explanation?: Explanation;
}

export interface PartSize {
  readonly words: number;
  readonly wrongShare: number;
  readonly groups: number;
}

export interface Comparison {
  /** The columns that the aggregators were given. */
  readonly inputs: readonly string[];
  /** Under cross-validation every word is in both `train` and `test`. */
  readonly parts: { readonly train: PartSize; readonly dev: PartSize; readonly test: PartSize };
  /** Stretches are cut from the recordings when those are too few to hold some out. */
  readonly groupedBy?: "speaker" | "recording" | "stretch";
  /** The number of folds, under cross-validation. */
  readonly folds?: number;
  /** The row that differences are taken from. */
  readonly baseline: string;
  /** The row with the highest test NCE, or the baseline if that row's lead is too small to show. */
  readonly best: string;
  /** Measures, then aggregators, each in the order given. */
  readonly results: readonly ComparisonResult[];
  /** Aggregators that failed or do not apply. */
  readonly failures: readonly { readonly name: string; readonly reason: string }[];
  /** What was found, in plain sentences, the main one first. */
  readonly findings: readonly string[];
}
