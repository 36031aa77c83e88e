import type { JudgedDifference } from "./comparison.js";
import { type ByFigure, byFigure, type Difference } from "./intervals.js";

const LEVEL = 0.05;
/** A smaller difference prints as 0. Rows that rank alike can differ so, and steadily, by their calibration alone. */
export const SMALLEST_SHOWN: ByFigure<number> = { cer: 5e-5, nce: 5e-4, auc: 5e-4 };

/** Holm's step-down adjustment (1979), which holds however the comparisons depend on each other. */
export function holm(chances: readonly number[]): number[] {
  const known = [...chances.keys()].filter((index) => !Number.isNaN(chances[index]));
  const adjusted = [...chances];
  let highest = 0;
  for (const [place, index] of known.sort((left, right) => chances[left] - chances[right]).entries()) {
    highest = Math.max(highest, Math.min(1, (chances.length - place) * chances[index]));
    adjusted[index] = highest;
  }
  return adjusted;
}

/**
 * Each figure is one family of comparisons. A baseline that was picked as the best of several `candidates` on these
 * same words owes some of its lead to luck, so a loss to it must also stand among all pairs of those candidates.
 */
export function judgeDifferences(
  differences: readonly ByFigure<Difference>[],
  candidates: number,
): ByFigure<JudgedDifference>[] {
  const pairs = (candidates * (candidates - 1)) / 2;
  const adjusted = byFigure((figure) => holm(differences.map((difference) => difference[figure].p)));
  return differences.map((difference, index) =>
    byFigure((figure): JudgedDifference => {
      const { value, p: alone } = difference[figure];
      const isGain = figure === "cer" ? value < 0 : value > 0;
      const p = Math.max(adjusted[figure][index], isGain ? 0 : Math.min(1, pairs * alone));
      const isClear = p < LEVEL && Math.abs(value) >= SMALLEST_SHOWN[figure];
      const direction = isGain ? "better" : "worse";
      return { ...difference[figure], p, verdict: isClear ? direction : "noise" };
    }),
  );
}
