import { type Correction, descentDirection } from "./curvature.js";

/** Gives the value at `point`, and writes its gradient into `gradient`, which comes filled with zeros. */
export type Objective = (point: Float64Array, gradient: Float64Array) => number;

export interface MinimizeOptions {
  /** One bound a variable; infinite or absent where there is none. */
  readonly lower?: ArrayLike<number>;
  readonly upper?: ArrayLike<number>;
  /** Default 200. */
  readonly maxIterations?: number;
  /** Stops once a step lowers the value by less than this share of it (or of 1, if that is more). Default 1e-9. */
  readonly tolerance?: number;
}

export interface Minimum {
  readonly point: Float64Array;
  readonly value: number;
  readonly iterations: number;
  readonly converged: boolean;
}

interface Visit {
  readonly point: Float64Array;
  readonly gradient: Float64Array;
  readonly value: number;
}

const CORRECTIONS_KEPT = 12;
const SUFFICIENT_DECREASE = 1e-4;
const MOST_BACKTRACKS = 30;

/** Backtracks along the projected path until Armijo's condition holds. */
function searchLine(from: Visit, direction: Float64Array, visit: (point: Float64Array) => Visit): Visit | undefined {
  let length = 1;
  for (let tries = 0; tries < MOST_BACKTRACKS; tries++) {
    const to = visit(from.point.map((value, index) => value + length * direction[index]));
    const promised = from.gradient.reduce(
      (sum, slope, index) => sum + slope * (to.point[index] - from.point[index]),
      0,
    );
    if (promised < 0 && to.value <= from.value + SUFFICIENT_DECREASE * promised) return to;
    const parabolaMinimum = -promised / (2 * (to.value - from.value - promised));
    length *= parabolaMinimum > 0.1 ? Math.min(parabolaMinimum, 0.5) : 0.1;
  }
  return undefined;
}

/**
 * A local minimum within a box, by projected L-BFGS: variables that the gradient presses against a bound stay there,
 * and the rest take a quasi-Newton step (Kim, Sra and Dhillon, 2010).
 */
export function minimizeBounded(
  objective: Objective,
  start: ArrayLike<number>,
  options: MinimizeOptions = {},
): Minimum {
  const { maxIterations = 200, tolerance = 1e-9 } = options;
  const lower = options.lower ?? new Float64Array(start.length).fill(-Infinity);
  const upper = options.upper ?? new Float64Array(start.length).fill(Infinity);
  const visit = (wanted: Float64Array): Visit => {
    const point = wanted.map((value, index) => Math.min(Math.max(value, lower[index]), upper[index]));
    const gradient = new Float64Array(point.length);
    return { point, gradient, value: objective(point, gradient) };
  };
  const everyIndex = new Uint32Array(start.length).map((_, index) => index);
  let here = visit(Float64Array.from(start));
  if (!Number.isFinite(here.value)) throw new Error(`expected a finite value at the start, got ${here.value}`);
  let corrections: Correction[] = [];
  let converged = false;
  let iterations = 0;
  for (; iterations < maxIterations && !converged; iterations++) {
    const { point, gradient, value } = here;
    const free = everyIndex.filter((index) => point[index] !== (gradient[index] > 0 ? lower[index] : upper[index]));
    const isStationary = free.every((index) => gradient[index] === 0);
    const next = isStationary ? undefined : searchLine(here, descentDirection(gradient, corrections, free), visit);
    if (!next) {
      converged = isStationary || corrections.length === 0;
      corrections = [];
      continue;
    }
    const step = next.point.map((moved, index) => moved - point[index]);
    const change = next.gradient.map((slope, index) => slope - gradient[index]);
    corrections = [...corrections.slice(1 - CORRECTIONS_KEPT), { step, change }];
    converged = value - next.value <= tolerance * Math.max(1, Math.abs(value));
    here = next;
  }
  return { point: here.point, value: here.value, iterations, converged };
}
