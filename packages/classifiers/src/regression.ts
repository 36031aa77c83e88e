import type { Aggregator, Explanation, Labelled, Scores } from "@sureword/core";
import { numberIn, numbersIn, numericOptions } from "@sureword/core";
import { choleskySolver, dot, sigmoid } from "@sureword/numeric";
import { baseLogit, logisticLoss, softClip } from "./links.js";
import { asShares, type Moments, momentsOf, parseMoments } from "./standardize.js";

type Regression = Moments & { readonly intercept: number; readonly weights: readonly number[] };

const MOST_NEWTON_STEPS = 50;

function combine(design: readonly Float64Array[], weights: ArrayLike<number>, sums: Float64Array): Float64Array {
  for (const [input, column] of design.entries()) {
    const weight = weights[input];
    for (let row = 0; row < sums.length; row++) sums[row] += weight * column[row];
  }
  return sums;
}

function centred({ means }: Moments, { columns }: Scores): Float64Array[] {
  return columns.map((column, input) => column.map((value) => value - means[input]));
}

/** Solves (X'WX + penalty) step = gradient. The first column is the intercept's, which has no penalty. */
function solveNormalEquations(
  design: readonly Float64Array[],
  rowWeights: Float64Array,
  penalty: number,
  gradient: readonly number[],
): Float64Array {
  const size = design.length;
  const gram = new Float64Array(size * size);
  const weighted = new Float64Array(rowWeights.length);
  for (const [first, column] of design.entries()) {
    for (let row = 0; row < weighted.length; row++) weighted[row] = column[row] * rowWeights[row];
    for (let second = 0; second <= first; second++)
      gram[first * size + second] = dot(weighted, design[second], weighted.length);
    if (first > 0) gram[first * size + first] += penalty;
  }
  return choleskySolver(gram, size)(gradient);
}

/** Fits on centred columns, which keeps the equations well conditioned, and states the result on the given ones. */
function regress(train: Labelled, solve: (design: Float64Array[]) => Float64Array): Regression {
  const moments = momentsOf(train);
  const [level, ...weights] = solve([new Float64Array(train.rows).fill(1), ...centred(moments, train)]);
  const intercept = weights.reduce((sum, weight, input) => sum - weight * moments.means[input], level);
  return { intercept, weights, ...moments };
}

/** Newton's method, halving any step that does not lower the penalised loss. */
function solveLogistic(design: readonly Float64Array[], correct: Uint8Array, l2: number): Float64Array {
  function visit(weights: Float64Array): { weights: Float64Array; logits: Float64Array; loss: number } {
    const logits = combine(design, weights, new Float64Array(correct.length));
    let loss = (l2 / 2) * dot(weights.subarray(1), weights.subarray(1), weights.length - 1);
    for (let row = 0; row < logits.length; row++) loss += logisticLoss(logits[row], correct[row]);
    return { weights, logits, loss };
  }
  let here = visit(Float64Array.from(design, (_, input) => (input === 0 ? baseLogit(correct) : 0)));
  for (let steps = 0; steps < MOST_NEWTON_STEPS; steps++) {
    const { weights, logits, loss } = here;
    const chances = logits.map(sigmoid);
    const residuals = chances.map((chance, row) => correct[row] - chance);
    const gradient = design.map(
      (column, input) => dot(column, residuals, column.length) - (input > 0 ? l2 * weights[input] : 0),
    );
    const variances = chances.map((chance) => chance * (1 - chance));
    const step = solveNormalEquations(design, variances, l2, gradient);
    for (let length = 1; here.loss >= loss && length > 1e-3; length /= 2) {
      here = visit(weights.map((weight, input) => weight + length * step[input]));
    }
    if (loss - here.loss < 1e-7 * (1 + loss)) break;
  }
  return here.weights;
}

function withLink(
  link: (sum: number) => number,
): Omit<Aggregator<unknown, Regression>, "name" | "summary" | "parseOptions" | "fit"> {
  return {
    stateVersion: 1,
    traits: { monotone: false, idempotent: false },
    parseState: (raw: unknown, inputs: number): Regression => ({
      intercept: numberIn(raw, "intercept"),
      weights: numbersIn(raw, "weights", inputs),
      ...parseMoments(raw, inputs),
    }),
    score({ intercept, weights }: Regression, { columns, rows }: Scores): Float64Array {
      const scores = combine(columns, weights, new Float64Array(rows).fill(intercept));
      for (let row = 0; row < rows; row++) scores[row] = link(scores[row]);
      return scores;
    },
    explain: ({ weights, spreads }: Regression): Explanation => ({
      importance: asShares(weights.map((weight, input) => Math.abs(weight) * spreads[input])),
    }),
    contributions: (state: Regression, scores: Scores): Float64Array[] =>
      centred(state, scores).map((column, input) => column.map((value) => value * state.weights[input])),
  };
}

/** Equation 4 of the paper, on targets 0 and 1. */
export const linear: Aggregator<unknown, Regression> = {
  name: "linear",
  summary: "Least-squares linear regression, with an intercept",
  ...numericOptions({}),
  ...withLink(softClip),
  fit: (train: Labelled): Regression =>
    regress(train, (design) => {
      const targets = Float64Array.from(train.correct);
      const moments = design.map((column) => dot(column, targets, train.rows));
      // The trace of a penalty splits the weight evenly between duplicate columns.
      return solveNormalEquations(design, design[0], 1e-10 * train.rows, moments);
    }),
};

export const logistic: Aggregator<{ l2: number }, Regression> = {
  name: "logistic",
  summary: "Logistic regression",
  ...numericOptions({
    l2: { help: "Penalty on the squared weights; scikit-learn's 1/C", fallback: 1, range: [1e-6, 1e6] },
  }),
  ...withLink(sigmoid),
  fit: (train: Labelled, { l2 }: { l2: number }): Regression =>
    regress(train, (design) => solveLogistic(design, train.correct, l2)),
};
