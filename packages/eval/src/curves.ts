import type { Curve } from "@sureword/core";
import { type Ranking, rank } from "./ranking.js";

export type ReliabilityBin = {
  readonly words: number;
  /** The mean confidence of the bin's words. */
  readonly confidence: number;
  readonly rightShare: number;
};

/** Each has at most a few hundred points, however many words there are. */
export type ConfidenceCurves = {
  /** x: the share of wrong words accepted. y: the share of right words rejected. Both ends are included. */
  readonly det: Curve;
  /** Those of ten bins of equal width that hold a word. */
  readonly reliability: readonly ReliabilityBin[];
  /** x: the share of words reviewed, least trusted first. y: the share of wrong words found. */
  readonly effort: Curve;
};

const BINS = 10;

export function reliabilityCurve({ values, right, wrong }: Ranking): ReliabilityBin[] {
  const bins: ReliabilityBin[] = [];
  for (let bin = 1, run = 0; bin <= BINS; bin++) {
    const edge = bin < BINS ? bin / BINS : Number.POSITIVE_INFINITY;
    let [words, confidence, rightWords] = [0, 0, 0];
    for (; run < values.length && values[run] <= edge; run++) {
      words += right[run] + wrong[run];
      confidence += (right[run] + wrong[run]) * values[run];
      rightWords += right[run];
    }
    if (words > 0) bins.push({ words, confidence: confidence / words, rightShare: rightWords / words });
  }
  return bins;
}

/** For each rising share of words reviewed, the share of errors found. Tied words are reviewed in no order. */
export function errorsCaught({ right, wrong, order, totalWrong }: Ranking, shares: readonly number[]): number[] {
  let [run, reviewed, found] = [0, 0, 0];
  return shares.map((share) => {
    const budget = share * order.length;
    for (; run < right.length - 1 && reviewed + right[run] + wrong[run] < budget; run++) {
      reviewed += right[run] + wrong[run];
      found += wrong[run];
    }
    return (found + (wrong[run] * (budget - reviewed)) / (right[run] + wrong[run])) / totalWrong;
  });
}

/** Keeps a point each time a rate has moved visibly on a normal-deviate axis, which stretches the tails. */
function detCurve({ right, wrong, totalRight, totalWrong }: Ranking): Curve {
  if (totalRight === 0 || totalWrong === 0) return { x: [], y: [] };
  const [x, y] = [[0], [1]];
  const hasMoved = (from: number, to: number): boolean => Math.abs(to - from) > 0.12 * from * (1 - from) + 2e-4;
  let [accepted, rejected] = [0, totalRight];
  for (let run = right.length - 1; run >= 0; run--) {
    accepted += wrong[run];
    rejected -= right[run];
    const [falseAccepts, falseRejects] = [accepted / totalWrong, rejected / totalRight];
    if (run > 0 && !hasMoved(x[x.length - 1], falseAccepts) && !hasMoved(y[y.length - 1], falseRejects)) continue;
    x.push(falseAccepts);
    y.push(falseRejects);
  }
  return { x, y };
}

export function curvesOfRanking(ranking: Ranking): ConfidenceCurves {
  const shares = ranking.totalWrong > 0 ? Array.from({ length: 101 }, (_, percent) => percent / 100) : [];
  return {
    det: detCurve(ranking),
    reliability: reliabilityCurve(ranking),
    effort: { x: shares, y: errorsCaught(ranking, shares) },
  };
}

export function confidenceCurves(probabilities: Float64Array, correct: Uint8Array): ConfidenceCurves {
  return curvesOfRanking(rank(probabilities, correct));
}
