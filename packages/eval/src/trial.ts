import { type Labelled, rowsWhere, type Scores, seededRandom, selectRows } from "@sureword/core";
import { calibrate, fitCalibration } from "./calibration.js";
import { groupFolds, numberGroups } from "./groups.js";
import type { Fitted, Method } from "./methods.js";
import { type ConfidenceMetrics, metricsOfRanking, thresholdOfRanking } from "./metrics.js";
import { rank } from "./ranking.js";

/** A fitted row with its calibration: `score` gives probabilities. */
export interface Calibrated extends Fitted {
  readonly train: ConfidenceMetrics;
}

/** A dev part with fewer right or wrong words than this is too small to calibrate on. */
const LEAST_TO_CALIBRATE = 100;
const CALIBRATION_FOLDS = 3;

/** For each fold that has rows: the rows outside it, and those in it. */
export function foldRows(groups: Uint32Array, count: number, seed: number): [Uint32Array, Uint32Array][] {
  const folds = groupFolds(groups, count, seededRandom(seed));
  return Array.from({ length: count }, (_, fold): [Uint32Array, Uint32Array] => [
    rowsWhere(folds.length, (row) => folds[row] !== fold),
    rowsWhere(folds.length, (row) => folds[row] === fold),
  ]).filter(([, held]) => held.length > 0);
}

export function scatter(values: Float64Array, rows: Uint32Array, into: Float64Array): void {
  for (let index = 0; index < rows.length; index++) into[rows[index]] = values[index];
}

/** Each row's scores of the training words, from fits that did not see them. A variant that a fold lacks keeps its own. */
function outOfFoldScores(method: Method, train: Labelled, fitted: readonly Fitted[], seed: number): Float64Array[] {
  const scores = fitted.map((row) => row.score(train).slice());
  const thirds = train.groups.map((_, row) => (CALIBRATION_FOLDS * row) / train.rows);
  const groups = numberGroups(train.groups).sizes.length < CALIBRATION_FOLDS ? thirds : train.groups;
  for (const [kept, held] of foldRows(groups, CALIBRATION_FOLDS, seed)) {
    if (kept.length === 0) continue;
    const heldTable = selectRows(train, held);
    for (const row of method.fit(selectRows(train, kept))) {
      const position = fitted.findIndex(({ name }) => name === row.name);
      if (position >= 0) scatter(row.score(heldTable), held, scores[position]);
    }
  }
  return scores;
}

function canCalibrateOn({ correct, rows }: Labelled): boolean {
  const right = correct.reduce((sum, label) => sum + label, 0);
  return Math.min(right, rows - right) >= LEAST_TO_CALIBRATE;
}

/**
 * The threshold is the lowest training score that the best cut accepts. A midpoint would depend on the scale, and give
 * two measures that rank alike different error rates.
 */
function trainingMetrics(probabilities: Float64Array, correct: Uint8Array): ConfidenceMetrics {
  const ranking = rank(probabilities, correct);
  const cut = thresholdOfRanking(ranking);
  return metricsOfRanking(ranking, cut > 0 ? (ranking.values.find((value) => value >= cut) ?? 1) : 0);
}

/**
 * Fits a method and takes its threshold on `train`. Calibration needs scores of words that the fit did not see, or a
 * flexible method would be made overconfident: those of `dev`, or else out-of-fold ones.
 */
export function fitAndCalibrate(
  method: Method,
  train: Labelled,
  dev: Labelled | undefined,
  seed: number,
): Calibrated[] {
  const fitted = method.fit(train, dev);
  const [heldScores, heldLabels] =
    dev && canCalibrateOn(dev)
      ? [fitted.map((row) => row.score(dev)), dev.correct]
      : [outOfFoldScores(method, train, fitted, seed), train.correct];
  return fitted.map((row, position) => {
    const calibration = fitCalibration(heldScores[position], heldLabels);
    const score = (table: Scores): Float64Array => calibrate(calibration, row.score(table));
    return { ...row, score, train: trainingMetrics(score(train), train.correct) };
  });
}
