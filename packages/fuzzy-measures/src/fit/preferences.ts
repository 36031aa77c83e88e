import { type Constraint, solveQuadratic, sparseDot } from "@sureword/numeric";
import { checkCount, checkNames, finiteCopy, TOLERANCE } from "../forms/checks.js";
import type { Naming } from "../forms/types.js";
import { variance } from "../indices/behaviour.js";
import { type Coordinates, normalization } from "./coordinates.js";
import { coordinatesFor } from "./family.js";
import { checkOrder } from "./limits.js";
import { FREE, type SolverOptions, solveLinear } from "./linear-program.js";
import { type Fit, withReport } from "./samples.js";

/** Demands Choquet(better) − Choquet(worse) ≥ margin. */
export interface Preference {
  readonly better: ArrayLike<number>;
  readonly worse: ArrayLike<number>;
  /** Default 0. */
  readonly margin?: number;
}

export interface PreferenceOptions extends Naming {
  /** Fit a k-additive capacity. By default the order is the number of criteria. */
  readonly order?: number;
  /** The least that any criterion must add to any set, from 0 (the default) to 1/n. */
  readonly leastRise?: number;
}

/** What a fit throws when no capacity of the order meets every preference. */
export type Contradiction = RangeError & {
  /** The positions of some preferences that cannot all hold. */
  readonly conflicting: readonly number[];
};

interface Problem {
  readonly coordinates: Coordinates;
  readonly size: number;
  readonly order: number;
  readonly leastRise: number;
  /** One for each preference, divided by `unit` so that the solvers' tolerances suit any scale of scores. */
  readonly demands: readonly Constraint[];
  readonly unit: number;
}

function toDemand(coordinates: Coordinates, better: Float64Array, worse: Float64Array, bound: number): Constraint {
  const entries = new Map<number, number>();
  for (const [row, sign] of [
    [better, 1],
    [worse, -1],
  ] as const) {
    const { indices, values } = coordinates.integral(row);
    for (const [entry, index] of indices.entries())
      entries.set(index, (entries.get(index) ?? 0) + sign * values[entry]);
  }
  return { indices: [...entries.keys()], values: [...entries.values()], bound };
}

function setUp(preferences: readonly Preference[], options: PreferenceOptions): Problem {
  checkCount(preferences.length, "the number of preferences");
  const size = preferences[0].better.length;
  const order = checkOrder(size, options.order);
  checkNames(size, options);
  const { leastRise = 0 } = options;
  if (!(leastRise >= 0 && leastRise <= 1 / size)) {
    throw new RangeError(`expected leastRise to be from 0 to 1/${size}, got ${leastRise}`);
  }
  let unit = Number.MIN_VALUE;
  const checked = preferences.map(({ better, worse, margin = 0 }, index) => {
    if (better.length !== size || worse.length !== size) {
      throw new RangeError(
        `expected ${size} scores on each side of preference ${index}, got ${better.length} and ${worse.length}`,
      );
    }
    const sides = [better, worse, [margin]].map((side) =>
      finiteCopy(side, `the scores and margin of preference ${index}`),
    );
    for (const side of sides) for (const value of side) unit = Math.max(unit, Math.abs(value));
    return sides;
  });
  const coordinates = coordinatesFor(size, order);
  const demands = checked.map((sides) => {
    const [better, worse, [margin]] = sides.map((side) => side.map((value) => value / unit));
    return toDemand(coordinates, better, worse, margin);
  });
  return { coordinates, size, order, leastRise, demands, unit };
}

function contradiction({ size, order }: Problem, conflicting: readonly number[]): Contradiction {
  const family = order === size ? "capacity" : `${order}-additive capacity`;
  const advice = order === size ? "" : "; a higher order may";
  const message = `contradictory preferences: no ${family} meets those at positions ${conflicting.join(", ")}${advice}`;
  return Object.assign(new RangeError(message), { conflicting });
}

/** The least slack of any preference, in the scores' unit. It is negative where one is missed. */
function leastSlack({ demands, unit }: Problem, point: Float64Array): number {
  return unit * demands.reduce((least, demand) => Math.min(least, sparseDot(demand, point) - demand.bound), FREE.upper);
}

/**
 * The capacity nearest the arithmetic mean that meets the preferences (Kojadinovic, 2007). `error` is the most by which
 * it misses a margin, which is rounding. Throws a `Contradiction` if there is none.
 */
export function fitMinimumVariance(
  preferences: readonly Preference[],
  options: PreferenceOptions = {},
): Fit & { readonly variance: number } {
  const problem = setUp(preferences, options);
  const { coordinates, size, demands } = problem;
  const { inequalities = [], separate } = coordinates.monotonicity(problem.leastRise);
  const { point, status, conflict } = solveQuadratic({
    hessian: coordinates.squaredWeights(),
    linear: new Float64Array(coordinates.count),
    equalities: [normalization(coordinates, size)],
    inequalities: [...demands, ...inequalities],
    separate,
  });
  if (status === "infeasible") {
    throw contradiction(
      problem,
      [...demands.keys()].filter((index) => conflict.includes(demands[index])),
    );
  }
  const fitted = coordinates.capacity(point, options);
  const error = Math.max(0, -leastSlack(problem, coordinates.locate(fitted)));
  return withReport(fitted, { error, converged: status === "optimal", variance: size > 1 ? variance(fitted) : 0 });
}

/**
 * The capacity that exceeds every preference's margin by the most, `extraMargin` (Marichal and Roubens, 2000). `error`
 * is the most by which it misses a margin, which is rounding. Rejects with a `Contradiction` if there is none.
 */
export async function fitMaximumMargin(
  preferences: readonly Preference[],
  options: PreferenceOptions & SolverOptions = {},
): Promise<Fit & { readonly extraMargin: number }> {
  const problem = setUp(preferences, options);
  const { coordinates, size, demands } = problem;
  const { constraints, extra } = coordinates.listMonotonicity(problem.leastRise);
  const slack = coordinates.count + extra;
  const inequalities = demands
    .map(({ indices, values, bound }): Constraint => ({ indices: [...indices, slack], values: [...values, -1], bound }))
    .concat(constraints);
  const { point, prices, converged } = await solveLinear(
    {
      layout: "csr",
      vectors: [...inequalities, normalization(coordinates, size)],
      rows: [...inequalities.map(({ bound }) => ({ ...FREE, lower: bound })), { lower: 1, upper: 1 }],
      unknowns: Array.from({ length: slack + 1 }, (_, index) => ({ ...FREE, gain: index === slack ? 1 : 0 })),
    },
    options,
  );
  if (point[slack] < -TOLERANCE) {
    throw contradiction(
      problem,
      [...demands.keys()].filter((index) => Math.abs(prices[index]) > TOLERANCE),
    );
  }
  const fitted = coordinates.capacity(point, options);
  const extraMargin = leastSlack(problem, coordinates.locate(fitted));
  return withReport(fitted, { error: Math.max(0, -extraMargin), converged, extraMargin });
}
