import { appendCholeskyRow, removeRow, solveLower, solveUpper, type Triangle } from "./triangle.js";
import { addScaled, rowsOf } from "./vectors.js";

export interface SimplexSolution {
  /** Not negative, and summing to 1. */
  readonly weights: Float64Array;
  readonly value: number;
  readonly converged: boolean;
}

/** A Gram matrix whose rows are made on demand. Only the rows of weights that rise above zero are asked for, once each. */
export interface LazyGram {
  readonly diagonal: Float64Array;
  row(index: number): Float64Array;
}

/** The unknowns that are above zero, with the Cholesky factor of their part of the matrix. */
interface Support {
  readonly members: number[];
  readonly amounts: number[];
  readonly factor: Triangle;
}

/** All three are shares of the largest diagonal entry. The search aims at the first gap, and may stall at the second. */
const OPTIMAL = 1e-13;
const NEARLY_OPTIMAL = 1e-9;
const LEAST_SQUARED_PIVOT = 1e-15;
const STEPS_FOR_EACH_UNKNOWN = 20;

/** Moves the amounts to the optimum over the support, dropping each member that reaches zero on the way. */
function settle({ members, amounts, factor }: Support): void {
  for (;;) {
    const goal = new Float64Array(members.length).fill(1);
    solveLower(factor, goal);
    solveUpper(factor, goal);
    let share = 1;
    let blocking = -1;
    for (let position = 0; position < goal.length; position++) {
      const reach = amounts[position] / (amounts[position] - goal[position]);
      if (goal[position] < 0 && reach <= share) {
        share = reach;
        blocking = position;
      }
    }
    for (let position = 0; position < goal.length; position++) {
      amounts[position] = Math.max(0, amounts[position] + share * (goal[position] - amounts[position]));
    }
    if (blocking < 0) return;
    members.splice(blocking, 1);
    amounts.splice(blocking, 1);
    removeRow(factor, blocking);
  }
}

function byRows(gram: Float64Array): LazyGram {
  const rows = rowsOf(gram, Math.round(Math.sqrt(gram.length)));
  return { diagonal: Float64Array.from(rows, (row, index) => row[index]), row: (index) => rows[index] };
}

function positionOfLeast(values: Float64Array): number {
  let least = 0;
  for (let index = 1; index < values.length; index++) if (values[index] < values[least]) least = index;
  return least;
}

/**
 * Minimises wᵀ gram w over weights that are not negative and sum to 1: the point of a convex hull nearest the origin.
 * `gram` may be singular. The work grows with the number of weights that end above zero.
 *
 * The weights are proportional to the u ≥ 0 that minimises ½ uᵀ (gram + 11ᵀ) u − 1ᵀu, which Lawson and Hanson's
 * non-negative least squares finds.
 */
export function minimizeOnSimplex(gram: Float64Array | LazyGram): SimplexSolution {
  const { diagonal, row: makeRow } = "diagonal" in gram ? gram : byRows(gram);
  const size = diagonal.length;
  const rows = new Array<Float64Array>(size);
  const scale = diagonal.reduce((largest, entry) => Math.max(largest, entry), 0) || 1;
  const support: Support = { members: [], amounts: [], factor: [] };
  const { members, amounts } = support;
  const weights = new Float64Array(size);
  const slopes = new Float64Array(size);
  let entering = positionOfLeast(diagonal);
  for (let steps = STEPS_FOR_EACH_UNKNOWN * size; ; steps--) {
    rows[entering] ??= makeRow(entering);
    const products = rows[entering];
    members.push(entering);
    amounts.push(0);
    const row = new Float64Array(members.map((member) => products[member] / scale + 1));
    appendCholeskyRow(support.factor, row, LEAST_SQUARED_PIVOT);
    settle(support);
    const total = amounts.reduce((sum, amount) => sum + amount, 0);
    weights.fill(0);
    slopes.fill(0);
    members.forEach((member, position) => {
      weights[member] = amounts[position] / total;
      addScaled(slopes, weights[member], rows[member], size);
    });
    const value = members.reduce((sum, member) => sum + weights[member] * slopes[member], 0);
    const isStuck = weights[entering] === 0 || steps === 0;
    entering = positionOfLeast(slopes);
    const gap = (value - slopes[entering]) / scale;
    if (!(gap > OPTIMAL) || isStuck || members.includes(entering)) {
      return { weights, value: Math.max(0, value), converged: gap <= NEARLY_OPTIMAL };
    }
  }
}
