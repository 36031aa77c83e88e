import { errorsCaught, reliabilityCurve } from "./curves.js";
import { type Ranking, rank } from "./ranking.js";

/** A figure that the words do not define, such as AUC with no wrong word, is NaN, and null in JSON. */
export type ConfidenceMetrics = {
  readonly words: number;
  readonly wrongShare: number;
  /** A word is accepted when its confidence is at least this. */
  readonly threshold: number;
  /** The confidence error rate: wrong words accepted and right words rejected, as a share of all words. */
  readonly cer: number;
  /** Normalised cross entropy: 1 is perfect, and 0 is no better than always giving the share of right words. */
  readonly nce: number;
  readonly auc: number;
  /** The equal error rate. */
  readonly eer: number;
  /** The expected calibration error, over ten bins of equal width. */
  readonly ece: number;
  readonly brier: number;
  readonly averagePrecisionWrong: number;
  readonly averagePrecisionRight: number;
  /** The share of wrong words found by reviewing the least trusted tenth of all words. */
  readonly errorsInLowestTenth: number;
};

/** sclite's bound, which keeps one confident mistake from making the cross entropy infinite. */
const CLIP = 1e-7;

export function logLoss(probability: number, correct: number): number {
  const clipped = Math.min(Math.max(probability, CLIP), 1 - CLIP);
  return -Math.log(correct ? clipped : 1 - clipped);
}

export function normalizedCrossEntropy(loss: number, right: number, wrong: number): number {
  return 1 + loss / (right * Math.log(right / (right + wrong)) + wrong * Math.log(wrong / (right + wrong)));
}

export function thresholdOfRanking({ values, right, wrong }: Ranking): number {
  let [rejectedRuns, change, bestChange] = [0, 0, 0];
  for (let run = 0; run < values.length; run++) {
    change += right[run] - wrong[run];
    if (change < bestChange) [rejectedRuns, bestChange] = [run + 1, change];
  }
  if (rejectedRuns === 0) return Math.min(0, values[0] ?? 0);
  const below = values[rejectedRuns - 1];
  const above = values[rejectedRuns] ?? (below < 1 ? 1 : below + Math.abs(below) * 1e-6);
  const middle = (below + above) / 2;
  return middle > below ? middle : above;
}

/** The lowest threshold with the least confidence error rate. It lies midway between two scores, never among ties. */
export function chooseThreshold(scores: Float64Array, correct: Uint8Array): number {
  return thresholdOfRanking(rank(scores, correct));
}

function areaUnderRoc({ right, wrong, totalRight, totalWrong }: Ranking): number {
  let [area, wrongBelow] = [0, 0];
  for (let run = 0; run < right.length; run++) {
    area += right[run] * (wrongBelow + wrong[run] / 2);
    wrongBelow += wrong[run];
  }
  return area / (totalRight * totalWrong);
}

/** Where the straight line between two neighbouring operating points has equal rates of both errors. */
function equalErrorRate({ right, wrong, totalRight, totalWrong }: Ranking): number {
  let [falseRejects, falseAccepts] = [0, 1];
  for (let run = 0; run < right.length; run++) {
    const [rise, fall] = [right[run] / totalRight, wrong[run] / totalWrong];
    if (falseRejects + rise >= falseAccepts - fall) {
      return falseRejects + (rise * (falseAccepts - falseRejects)) / (rise + fall);
    }
    falseRejects += rise;
    falseAccepts -= fall;
  }
  return Number.NaN;
}

function averagePrecision(sought: Uint32Array, others: Uint32Array, from: "lowest" | "highest"): number {
  let [sum, found, seen] = [0, 0, 0];
  for (let step = 0; step < sought.length; step++) {
    const run = from === "lowest" ? step : sought.length - 1 - step;
    found += sought[run];
    seen += sought[run] + others[run];
    sum += (sought[run] * found) / seen;
  }
  return sum / found;
}

export function metricsOfRanking(ranking: Ranking, threshold: number): ConfidenceMetrics {
  const { values, right, wrong, totalRight, totalWrong } = ranking;
  const words = totalRight + totalWrong;
  let [mistakes, loss, squares] = [0, 0, 0];
  for (let run = 0; run < values.length; run++) {
    const value = values[run];
    mistakes += value >= threshold ? wrong[run] : right[run];
    if (right[run] > 0) loss += right[run] * logLoss(value, 1);
    if (wrong[run] > 0) loss += wrong[run] * logLoss(value, 0);
    squares += right[run] * (1 - value) * (1 - value) + wrong[run] * value * value;
  }
  const gaps = reliabilityCurve(ranking).map((bin) => bin.words * Math.abs(bin.confidence - bin.rightShare));
  return {
    words,
    wrongShare: totalWrong / words,
    threshold,
    cer: mistakes / words,
    nce: normalizedCrossEntropy(loss, totalRight, totalWrong),
    auc: areaUnderRoc(ranking),
    eer: equalErrorRate(ranking),
    ece: gaps.reduce((sum, gap) => sum + gap, 0) / words,
    brier: squares / words,
    averagePrecisionWrong: averagePrecision(wrong, right, "lowest"),
    averagePrecisionRight: averagePrecision(right, wrong, "highest"),
    errorsInLowestTenth: errorsCaught(ranking, [0.1])[0],
  };
}

export function confidenceMetrics(
  probabilities: Float64Array,
  correct: Uint8Array,
  threshold: number = 0.5,
): ConfidenceMetrics {
  return metricsOfRanking(rank(probabilities, correct), threshold);
}
