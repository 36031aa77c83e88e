import { type Constraint, sparseDot } from "@sureword/numeric";
import { checkCount, checkNames, finiteCopy, TOLERANCE } from "../forms/checks.js";
import { normalize } from "../forms/derived.js";
import type { AnyCapacity, Capacity, Naming } from "../forms/types.js";
import { variance } from "../indices/behaviour.js";
import { type Bounded, boundConstraints, contradiction } from "./bounds.js";
import { difference, normalization } from "./coordinates.js";
import { coordinatesFor } from "./family.js";
import { checkOrder } from "./limits.js";
import { FREE, type SolverOptions, solveLinear } from "./linear-program.js";
import { minimizeQuadratic, type Region } from "./quadratic-program.js";
import { type Fit, withReport } from "./samples.js";

/** Demands Choquet(better) − Choquet(worse) ≥ margin. */
export interface Preference {
  readonly better: ArrayLike<number>;
  readonly worse: ArrayLike<number>;
  /** By default a trace, so that `better` is strictly better. With 0 the two may tie. */
  readonly margin?: number;
}

export interface PreferenceOptions extends Bounded {
  /** Fit a k-additive capacity. By default the order is the number of criteria. */
  readonly order?: number;
  /** The least that any criterion must add to any set, from 0 (the default) to 1/n. */
  readonly leastRise?: number;
}

interface Problem extends Region {
  /** The demands are divided by this, so that the solvers' tolerances suit any scale of scores. */
  readonly unit: number;
}

/** The default margin, as a share of the largest score. It is well above the solvers' tolerances. */
const STRICTLY = 1e-5;

function countCriteria(preferences: readonly Preference[]): number {
  checkCount(preferences.length, "the number of preferences");
  return preferences[0].better.length;
}

function setUp(size: number, preferences: readonly Preference[], options: PreferenceOptions): Problem {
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
  const demands = checked.map((sides, index) => {
    const [better, worse, [margin]] = sides.map((side) => side.map((value) => value / unit));
    const bound = preferences[index].margin === undefined ? STRICTLY : margin;
    return { ...difference(coordinates.integral(better), coordinates.integral(worse)), bound };
  });
  return { coordinates, demands, bounds: boundConstraints(coordinates, options), leastRise, unit };
}

/** The least slack of any preference, in the scores' unit. It is negative where one is missed. */
function leastSlack({ demands, unit }: Problem, point: Float64Array): number {
  return unit * demands.reduce((least, demand) => Math.min(least, sparseDot(demand, point) - demand.bound), FREE.upper);
}

/** Without a target, the arithmetic mean is meant: its weights have the same products with those of every capacity. */
function nearestIn(problem: Problem, naming: Naming, target?: Capacity): Fit {
  const { coordinates } = problem;
  const linear = target
    ? coordinates.weightProducts(target).map((product) => -product)
    : new Float64Array(coordinates.count);
  const { point, converged } = minimizeQuadratic(problem, coordinates.squaredWeights(), linear);
  const fitted = coordinates.capacity(point, naming);
  return withReport(fitted, { error: Math.max(0, -leastSlack(problem, coordinates.locate(fitted))), converged });
}

/**
 * The capacity nearest the arithmetic mean that meets the preferences (Kojadinovic, 2007). `error` is the most by which
 * it misses a margin, which is rounding. Throws a `Contradiction` if there is none.
 */
export function fitMinimumVariance(
  preferences: readonly Preference[],
  options: PreferenceOptions = {},
): Fit & { readonly variance: number } {
  const fitted = nearestIn(setUp(countCriteria(preferences), preferences, options), options);
  const { error, converged } = fitted;
  return withReport(fitted, { error, converged, variance: fitted.size > 1 ? variance(fitted) : 0 });
}

/**
 * As `fitMinimumVariance`, but nearest to any capacity, by the mean squared difference between the weights that the two
 * give a row. With no preferences, it approximates the normalised target at a lower order or within bounds.
 */
export function fitNearest(
  target: AnyCapacity,
  preferences: readonly Preference[] = [],
  options: PreferenceOptions = {},
): Fit {
  const source = normalize(target);
  const named = { names: source.names, ...options };
  return nearestIn(setUp(source.size, preferences, named), named, source);
}

/**
 * The capacity that exceeds every preference's margin by the most, `extraMargin` (Marichal and Roubens, 2000). `error`
 * is the most by which it misses a margin, which is rounding. Rejects with a `Contradiction` if there is none.
 */
export async function fitMaximumMargin(
  preferences: readonly Preference[],
  options: PreferenceOptions & SolverOptions = {},
): Promise<Fit & { readonly extraMargin: number }> {
  const problem = setUp(countCriteria(preferences), preferences, options);
  const { coordinates, demands, bounds } = problem;
  const { constraints, extra } = coordinates.listMonotonicity(problem.leastRise);
  const slack = coordinates.count + extra;
  const inequalities = demands
    .map(({ indices, values, bound }): Constraint => ({ indices: [...indices, slack], values: [...values, -1], bound }))
    .concat(bounds.flat(), constraints);
  const { point, prices, converged } = await solveLinear(
    {
      layout: "csr",
      vectors: [...inequalities, normalization(coordinates)],
      rows: [...inequalities.map(({ bound }) => ({ ...FREE, lower: bound })), { lower: 1, upper: 1 }],
      unknowns: Array.from({ length: slack + 1 }, (_, index) => ({ ...FREE, gain: index === slack ? 1 : 0 })),
    },
    options,
  );
  if (converged && point[slack] < -TOLERANCE) {
    const conflict = [...demands, ...bounds.flat()].filter((_, row) => Math.abs(prices[row]) > TOLERANCE);
    throw contradiction(coordinates, conflict, demands, bounds);
  }
  // Bounds that contradict each other leave no prices to read, and the quadratic solver names them.
  const solution = converged ? point : coordinates.locate(nearestIn(problem, options));
  const fitted = coordinates.capacity(solution, options);
  const extraMargin = leastSlack(problem, coordinates.locate(fitted));
  return withReport(fitted, { error: Math.max(0, -extraMargin), converged, extraMargin });
}
