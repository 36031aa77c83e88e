import { type LazyGram, minimizeOnSimplex } from "@sureword/numeric";
import { additive, owaCapacity } from "../families.js";
import { emptyRanking, rankRow } from "../forms/chain.js";
import { resolveCriteria } from "../forms/checks.js";
import { mixTwoAdditive } from "../forms/mixture.js";
import type { Capacity, CardinalCapacity, Criterion } from "../forms/types.js";
import { type Bounded, boundConstraints } from "./bounds.js";
import { coordinatesFor } from "./family.js";
import { featureGram, quadraticForm } from "./gram.js";
import { checkOrder } from "./limits.js";
import { extremeGram, pairGram } from "./pair-gram.js";
import { minimizeQuadratic } from "./quadratic-program.js";
import { checkSamples, errorColumns, type Fit, type FitOptions, type Samples, withReport } from "./samples.js";

/** A pull toward the arithmetic mean, as a share of the Gram matrix's scale. It settles what the data leave open. */
const RIDGE = 2e-11;

/** For the families that are all mixtures of a few extreme capacities. */
function fitMixture<Form extends Capacity>(
  gram: Float64Array | LazyGram,
  mix: (shares: Float64Array) => Form,
): Fit<Form> {
  const { weights, value, converged } = minimizeOnSimplex(gram);
  return withReport(mix(weights), { error: value, converged });
}

function checkOverflow(gram: Float64Array): Float64Array {
  for (let cell = 0, stride = Math.sqrt(gram.length) + 1; cell < gram.length; cell += stride) {
    if (!Number.isFinite(gram[cell]))
      throw new RangeError("expected values small enough to square; scale the data down");
  }
  return gram;
}

function fitUnderConstraints(samples: Samples, order: number, options: Bounded): Fit {
  const size = samples.columns.length;
  const coordinates = coordinatesFor(size, order);
  const { count } = coordinates;
  const bounds = boundConstraints(coordinates, options);
  const gram = checkOverflow(coordinates.gram(samples));
  let scale = 0;
  for (let index = 0; index < count; index++) scale = Math.max(scale, gram[index * (count + 1)]);
  const hessian = gram.slice();
  if (scale > 0) for (let cell = 0; cell < hessian.length; cell++) hessian[cell] /= scale;
  for (let index = 0; index < count; index++) hessian[index * (count + 1)] += RIDGE;
  const mean = coordinates.locate(additive(new Float64Array(size).fill(1 / size)));
  const { point, converged } = minimizeQuadratic(
    { coordinates, bounds, demands: [], leastRise: 0 },
    hessian,
    mean.map((value) => -RIDGE * value),
  );
  const fitted = coordinates.capacity(point, options);
  return withReport(fitted, {
    error: quadraticForm(gram, coordinates.locate(fitted)),
    converged,
  });
}

/**
 * Gives a function that fits some of the columns, as `fitLeastSquares` would. The fits of order 2 share one pass over
 * the rows when each is on a subset of the first one's columns, as in backward selection. A fit's criteria are in the
 * order of the columns.
 */
export function leastSquaresFitter(
  columns: readonly ArrayLike<number>[],
  targets: ArrayLike<number>,
  options: Omit<FitOptions, "order"> = {},
): (criteria: readonly Criterion[], order?: number) => Fit {
  const all = checkSamples(columns, targets, options);
  let shared: { readonly members: readonly number[]; readonly gram: Float64Array } | undefined;
  return (criteria, askedOrder) => {
    const members = resolveCriteria(criteria, columns.length, options);
    const size = members.length;
    const order = checkOrder(size, askedOrder);
    const samples = { ...all, columns: members.map((member) => all.columns[member]) };
    const naming = { names: options.names?.filter((_, index) => members.includes(index)) };
    if (order === size || order > 2) return fitUnderConstraints(samples, order, naming);
    if (order === 1) {
      return fitMixture(checkOverflow(featureGram(errorColumns(samples), size, (row) => row)), (shares) =>
        additive(shares, naming),
      );
    }
    if (!shared || members.some((member) => !shared?.members.includes(member))) {
      shared = { members, gram: checkOverflow(pairGram(samples)) };
    }
    const { members: known, gram } = shared;
    const positions = members.map((member) => known.indexOf(member));
    return fitMixture(extremeGram(gram, positions), (shares) => mixTwoAdditive(size, shares, naming));
  };
}

/**
 * The normalised capacity whose Choquet integral has the least mean squared `error` on the rows. Below the full order
 * the result is in the compact k-additive form.
 */
export function fitLeastSquares(
  columns: readonly ArrayLike<number>[],
  targets: ArrayLike<number>,
  options: FitOptions & Bounded = {},
): Fit {
  const order = checkOrder(columns.length, options.order);
  if (options.bounds?.length) return fitUnderConstraints(checkSamples(columns, targets, options), order, options);
  return leastSquaresFitter(columns, targets, options)([...columns.keys()], order);
}

/** The ordered weighted average with the least mean squared `error`. `owaWeights` gives its weights. */
export function fitOwa(
  columns: readonly ArrayLike<number>[],
  targets: ArrayLike<number>,
  options: Omit<FitOptions, "order"> = {},
): Fit<CardinalCapacity> {
  const size = columns.length;
  checkOrder(size, 1);
  const ranking = emptyRanking(size);
  const sorted = new Float64Array(size);
  const gram = featureGram(errorColumns(checkSamples(columns, targets, options)), size, (row) => {
    rankRow(row, ranking);
    for (let rank = 0; rank < size; rank++) sorted[rank] = row[ranking.order[rank]];
    return sorted;
  });
  return fitMixture(checkOverflow(gram), (shares) => owaCapacity(shares, options));
}
