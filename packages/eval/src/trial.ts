import { type Explanation, type Scores, toFailure } from "@sureword/core";
import { calibrate, fitCalibration } from "./calibration.js";
import type { Comparison, ComparisonResult } from "./comparison.js";
import type { CompareOptions, Fitted, Method } from "./methods.js";
import { type ConfidenceMetrics, metricsOfRanking, thresholdOfRanking } from "./metrics.js";
import { rank } from "./ranking.js";
import type { Round } from "./rounds.js";

/** A fitted row with its calibration: `score` gives probabilities. */
interface Calibrated extends Fitted {
  readonly train: ConfidenceMetrics;
}

/** One row of a comparison, before it is judged. */
export interface Outcome extends Pick<ComparisonResult, "name" | "kind" | "variantOf"> {
  readonly train: ConfidenceMetrics;
  readonly explanation?: Explanation;
  /** Both have a value for each row of the whole table. */
  readonly probabilities: Float64Array;
  readonly thresholds: Float64Array;
}

function scatter(values: Float64Array, rows: Uint32Array, into: Float64Array): void {
  for (let index = 0; index < rows.length; index++) into[rows[index]] = values[index];
}

/** Each row's scores of words that its fit did not see, and their labels. A variant that a fold lacks keeps its own. */
function unseenScores(method: Method, round: Round, fitted: readonly Fitted[]): [Float64Array[], Uint8Array] {
  const { train, dev, unseen } = round;
  if (!Array.isArray(unseen)) return [fitted.map((row) => row.score(unseen).slice()), unseen.correct];
  const scores = fitted.map((row) => row.score(train).slice());
  for (const fold of unseen) {
    // The folds stop on the same dev part as the fit that they stand in for, so that their scores are on its scale.
    for (const row of method.fit(fold.train, dev)) {
      const position = fitted.findIndex(({ name }) => name === row.name);
      if (position >= 0) scatter(row.score(fold.test), fold.testRows, scores[position]);
    }
  }
  return [scores, train.correct];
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

/** Calibration needs scores of words that the fit did not see, or a flexible method would be made overconfident. */
function fitAndCalibrate(method: Method, round: Round): Calibrated[] {
  const { train, dev } = round;
  const fitted = method.fit(train, dev);
  const [scores, labels] = unseenScores(method, round, fitted);
  return fitted.map((row, position) => {
    const calibration = fitCalibration(scores[position], labels);
    const score = (table: Scores): Float64Array => calibrate(calibration, row.score(table));
    return { ...row, score, train: trainingMetrics(score(train), train.correct) };
  });
}

function untested(method: Method, { name, train, explain }: Calibrated, rows: number): Outcome {
  return {
    name,
    kind: method.kind,
    variantOf: name === method.name ? undefined : method.name,
    train,
    explanation: explain?.(),
    probabilities: new Float64Array(rows).fill(Number.NaN),
    thresholds: new Float64Array(rows),
  };
}

/** Fills in the round's test rows. A variant that this round's fit lacks is dropped. */
function tested(outcomes: readonly Outcome[], fits: readonly Calibrated[], { test, testRows }: Round): Outcome[] {
  return outcomes.flatMap((outcome) => {
    const fitted = fits.find(({ name }) => name === outcome.name);
    if (!fitted) return [];
    scatter(fitted.score(test), testRows, outcome.probabilities);
    for (const row of testRows) outcome.thresholds[row] = fitted.train.threshold;
    return [outcome];
  });
}

/** Tries every method in each round. A round is made when its turn comes, so that many folds take no more memory. */
export function runTrials(
  methods: readonly Method[],
  rounds: readonly (() => Round)[],
  rows: number,
  { progress }: CompareOptions,
): { outcomes: Outcome[]; failures: Comparison["failures"] } {
  const outcomes = new Map<Method, Outcome[]>();
  const reasons = new Map<string, string>();
  for (const [turn, makeRound] of rounds.entries()) {
    const round = makeRound();
    for (const [position, method] of methods.entries()) {
      if (reasons.has(method.name)) continue;
      progress?.(method.name, (turn + position / methods.length) / rounds.length);
      try {
        const fits = fitAndCalibrate(method, round);
        const soFar = outcomes.get(method) ?? fits.map((fitted) => untested(method, fitted, rows));
        outcomes.set(method, turn === 0 && rounds.length > 1 ? soFar : tested(soFar, fits, round));
      } catch (thrown) {
        outcomes.delete(method);
        reasons.set(method.name, toFailure(thrown).message.replace(`aggregator ${method.name}: `, ""));
      }
    }
  }
  const failures = Array.from(reasons, ([name, reason]) => ({ name, reason }));
  return { outcomes: [...outcomes.values()].flat(), failures };
}
