import { type Labelled, type Scores, selectRows } from "@sureword/core";
import { addScaled, choleskySolver, dot } from "@sureword/numeric";
import { baseLogit, crossEntropy, toChances } from "../links.js";
import { addProduct, matrix, transposed } from "../matrix.js";
import { type Moments, momentsOf } from "../standardize.js";

export type Regression = Moments & { readonly intercept: number; readonly weights: readonly number[] };

/** Rows whose products are summed together, few enough to stay in the processor's cache. */
const BLOCK = 120;
const MOST_NEWTON_STEPS = 50;
/** Newton's method has converged when a step would lower the loss by less than this share. */
const TOLERANCE = 1e-8;

export function weightedSums({ intercept, weights }: Regression, { columns, rows }: Scores): Float64Array {
  const sums = new Float64Array(rows).fill(intercept);
  for (const [input, column] of columns.entries()) addScaled(sums, weights[input], column, rows);
  return sums;
}

/** Unknowns are a level and then weights for centred columns, which keeps the equations well conditioned. */
function regressionOf(unknowns: Float64Array, moments: Moments): Regression {
  const [level, ...weights] = unknowns;
  const intercept = weights.reduce((sum, weight, input) => sum - weight * moments.means[input], level);
  return { intercept, weights, ...moments };
}

/** X'v, where X is a column of ones and then the centred columns. */
function project({ columns, rows }: Scores, { means }: Moments, values: Float64Array): Float64Array {
  let total = 0;
  for (let row = 0; row < rows; row++) total += values[row];
  return Float64Array.of(total, ...columns.map((column, input) => dot(column, values, rows) - means[input] * total));
}

/** A solver for X'SSX plus a penalty on all but the level, where S scales each row. */
function normalEquations(
  { columns, rows }: Scores,
  { means }: Moments,
  scales: Float64Array,
  penalty: number,
): (right: Float64Array) => Float64Array {
  const size = columns.length + 1;
  const gram = matrix(new Float64Array(size * size), size, size);
  const block = new Float64Array(size * BLOCK);
  for (let first = 0; first < rows; first += BLOCK) {
    const count = Math.min(BLOCK, rows - first);
    block.set(scales.subarray(first, first + count));
    for (let input = 0; input < columns.length; input++) {
      const [column, mean, start] = [columns[input], means[input], (input + 1) * BLOCK];
      for (let slot = 0; slot < count; slot++) block[start + slot] = (column[first + slot] - mean) * block[slot];
    }
    const design = matrix(block, size, count, BLOCK);
    addProduct(gram, design, transposed(design), true);
  }
  for (let unknown = 1; unknown < size; unknown++) gram.values[unknown * (size + 1)] += penalty;
  return choleskySolver(gram.values, size);
}

export function fitLinear(train: Labelled): Regression {
  const moments = momentsOf(train);
  // The trace of a penalty splits the weight evenly between duplicate columns.
  const solve = normalEquations(train, moments, new Float64Array(train.rows).fill(1), 1e-10 * train.rows);
  return regressionOf(solve(project(train, moments, new Float64Array(train.correct))), moments);
}

interface Point {
  readonly unknowns: Float64Array;
  readonly chances: Float64Array;
  readonly loss: number;
}

function visit(train: Labelled, moments: Moments, l2: number, unknowns: Float64Array): Point {
  const regression = regressionOf(unknowns, moments);
  const chances = toChances(weightedSums(regression, train));
  const penalty = (l2 / 2) * Math.hypot(...regression.weights) ** 2;
  return { unknowns, chances, loss: crossEntropy(chances, train.correct) + penalty };
}

/** Newton's method on the penalised loss, from `start`, halving any step that does not lower it. */
function descend(train: Labelled, moments: Moments, l2: number, start: Float64Array): Float64Array {
  const [residuals, deviations] = [new Float64Array(train.rows), new Float64Array(train.rows)];
  let here = visit(train, moments, l2, start);
  let [solve, lastGain]: [ReturnType<typeof normalEquations>?, number?] = [];
  for (let steps = 0; steps < MOST_NEWTON_STEPS; steps++) {
    const { unknowns, chances, loss } = here;
    for (let row = 0; row < chances.length; row++) {
      residuals[row] = train.correct[row] - chances[row];
      deviations[row] = Math.sqrt(chances[row] * (1 - chances[row]));
    }
    const gradient = project(train, moments, residuals).map((slope, at) => slope - (at > 0 ? l2 * unknowns[at] : 0));
    // The curvature is the dear part, so the last one serves while its steps shrink fast.
    if (!solve || dot(solve(gradient), gradient, gradient.length) > (lastGain ?? 0) / 30) {
      solve = normalEquations(train, moments, deviations, l2);
    }
    const step = solve(gradient);
    const moved = (length: number): Float64Array => unknowns.map((value, at) => value + length * step[at]);
    lastGain = dot(step, gradient, gradient.length);
    if (lastGain < TOLERANCE * (1 + loss)) return moved(1);
    for (let length = 1; here.loss >= loss && length > 1e-3; length /= 2)
      here = visit(train, moments, l2, moved(length));
  }
  return here.unknowns;
}

/** A large table starts from the fit to an eighth of its rows, and then needs two or three steps. */
export function fitLogistic(train: Labelled, l2: number): Regression {
  const moments = momentsOf(train);
  function solve(table: Labelled, penalty: number): Float64Array {
    const start = new Float64Array(table.columns.length + 1);
    start[0] = baseLogit(table.correct);
    if (table.rows < 1000 * start.length) return descend(table, moments, penalty, start);
    const eighth = new Uint32Array(table.rows >> 3).map((_, row) => 8 * row);
    return descend(table, moments, penalty, solve(selectRows(table, eighth), penalty));
  }
  return regressionOf(solve(train, l2), moments);
}
