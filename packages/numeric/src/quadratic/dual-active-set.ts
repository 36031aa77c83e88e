import { addScaled, type Constraint, dot, sparseDot } from "./vectors.js";
import { aim, emptyWorkingSet, hold, release, type Step, type WorkingSet } from "./working-set.js";

/** Minimise ½ xᵀ hessian x + linearᵀ x. Tolerances suppose that unknowns and constraints are of the order of 1. */
export interface QuadraticProgram {
  /** Positive definite, row by row. */
  readonly hessian: Float64Array;
  readonly linear: Float64Array;
  readonly equalities?: readonly Constraint[];
  /** Each product must be at least its bound. */
  readonly inequalities?: readonly Constraint[];
  /** For families too large to list: gives further inequalities, among them one that `point` breaks if it breaks any. */
  readonly separate?: (point: Float64Array) => readonly Constraint[];
}

export interface QuadraticSolution {
  readonly point: Float64Array;
  readonly status: "optimal" | "infeasible" | "stalled";
  /** When infeasible, constraints that cannot all hold. */
  readonly conflict: readonly Constraint[];
}

interface Search {
  readonly point: Float64Array;
  readonly set: WorkingSet;
  readonly step: Step;
  /** The working set starts with this many equalities, which are never released. */
  equalities: number;
}

const FEASIBLE = 1e-12;
/** A constraint that the working set implies can seem broken by this much, through rounding alone. */
const ROUNDING = 1e-9;
const STEPS_FOR_EACH_UNKNOWN = 100;

function mostBroken(constraints: readonly Constraint[], point: Float64Array, least: number): Constraint | undefined {
  let worst: Constraint | undefined;
  let worstShortfall = least;
  for (const constraint of constraints) {
    const shortfall = constraint.bound - sparseDot(constraint, point);
    if (shortfall > worstShortfall) {
      worst = constraint;
      worstShortfall = shortfall;
    }
  }
  return worst;
}

/** The held inequality whose multiplier reaches zero first, or -1. */
function firstToRelease({ set: { multipliers }, step: { dual }, equalities }: Search): number {
  let first = -1;
  let shortest = Number.POSITIVE_INFINITY;
  for (let position = equalities; position < multipliers.length; position++) {
    if (dual[position] > FEASIBLE && multipliers[position] < shortest * dual[position]) {
      first = position;
      shortest = multipliers[position] / dual[position];
    }
  }
  return first;
}

/** Moves until the constraint holds, releasing those in the way. Gives the shortfall that no move can close. */
function enforce(search: Search, constraint: Constraint): number {
  const { point, set, step } = search;
  for (let multiplier = 0; ; ) {
    const shortfall = constraint.bound - sparseDot(constraint, point);
    const rate = aim(set, constraint, step);
    const blocking = firstToRelease(search);
    if (rate === 0 && (blocking < 0 || (multiplier === 0 && shortfall < ROUNDING))) return Math.abs(shortfall);
    const toHold = rate === 0 ? Number.POSITIVE_INFINITY : shortfall / rate;
    const length = blocking < 0 ? toHold : Math.min(toHold, set.multipliers[blocking] / step.dual[blocking]);
    addScaled(point, length, step.primal, point.length);
    for (let held = 0; held < set.multipliers.length; held++) set.multipliers[held] -= length * step.dual[held];
    multiplier += length;
    if (length === toHold) {
      hold(set, constraint, multiplier, step, rate);
      return 0;
    }
    release(set, blocking);
  }
}

function unconstrainedStart({ hessian, linear }: QuadraticProgram): Search {
  const size = linear.length;
  const set = emptyWorkingSet(hessian, size);
  const point = new Float64Array(size);
  for (const vector of set.basis) addScaled(point, -dot(vector, linear, size), vector, size);
  const step = { normal: new Float64Array(size), primal: new Float64Array(size), dual: new Float64Array(size) };
  return { point, set, step, equalities: 0 };
}

function infeasible({ point, set, step }: Search, constraint: Constraint): QuadraticSolution {
  const opposed = set.constraints.filter((_, position) => Math.abs(step.dual[position]) > ROUNDING);
  return { point, status: "infeasible", conflict: [...opposed, constraint] };
}

/** Goldfarb and Idnani's dual active-set method (1983), with sparse constraints. */
export function solveQuadratic(program: QuadraticProgram): QuadraticSolution {
  const { equalities = [], inequalities = [], separate } = program;
  const search = unconstrainedStart(program);
  const { point } = search;
  for (const equality of equalities) {
    if (enforce(search, equality) > ROUNDING) return infeasible(search, equality);
    search.equalities = search.set.constraints.length;
  }
  let candidates = inequalities;
  let tolerance = FEASIBLE;
  for (let steps = STEPS_FOR_EACH_UNKNOWN * (point.length + 10); steps > 0; steps--) {
    let broken = mostBroken(candidates, point, tolerance);
    if (!broken && separate) {
      candidates = inequalities.concat(separate(point));
      broken = mostBroken(candidates, point, tolerance);
    }
    if (!broken) return { point, status: point.every(Number.isFinite) ? "optimal" : "stalled", conflict: [] };
    const shortfall = enforce(search, broken);
    if (shortfall > ROUNDING) return infeasible(search, broken);
    tolerance = Math.max(tolerance, 2 * shortfall);
  }
  return { point, status: "stalled", conflict: [] };
}
