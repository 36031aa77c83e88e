import type { Constraint, SparseVector } from "@sureword/numeric";
import type { Capacity, Naming } from "../forms/types.js";
import type { Samples } from "./samples.js";

/** A family of capacities as a vector of unknowns, in which the integral and monotonicity are linear. */
export interface Coordinates {
  readonly size: number;
  readonly order: number;
  /** The number of unknowns. */
  readonly count: number;
  /** The unknowns of a capacity of the family. */
  locate(source: Capacity): Float64Array;
  /** The Choquet integral of a row. */
  integral(row: ArrayLike<number>): SparseVector;
  /** The interaction index of a subset, which for one criterion is its Shapley value. */
  interaction(members: readonly number[]): SparseVector;
  /** The matrix of the mean squared error, for a normalised capacity. */
  gram(samples: Samples): Float64Array;
  /** The matrix of the mean sum of squared weights, which is the variance up to scale and shift. */
  squaredWeights(): Float64Array;
  /** The mean sum of the products of the weights with those of a capacity of any order. */
  weightProducts(source: Capacity): Float64Array;
  /** For the quadratic solver: that each criterion adds at least `least` to each set. */
  monotonicity(least: number): { inequalities?: Constraint[]; separate?: (point: Float64Array) => Constraint[] };
  /** The same in full, for the linear solver. It may use `extra` unknowns after the first `count`. */
  listMonotonicity(least: number): { constraints: Constraint[]; extra: number };
  /** The normalised capacity at a solver's point, with the solver's rounding taken out. */
  capacity(point: Float64Array, naming: Naming): Capacity;
}

/** μ(N) = 1. */
export function normalization(coordinates: Coordinates): Constraint {
  return { ...coordinates.integral(new Float64Array(coordinates.size).fill(1)), bound: 1 };
}

export function difference(left: SparseVector, right: SparseVector): SparseVector {
  const entries = new Map(left.indices.map((index, entry) => [index, left.values[entry]]));
  right.indices.forEach((index, entry) => {
    entries.set(index, (entries.get(index) ?? 0) - right.values[entry]);
  });
  return { indices: [...entries.keys()], values: [...entries.values()] };
}
