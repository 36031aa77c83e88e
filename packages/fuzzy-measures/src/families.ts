import { cardinal } from "./forms/cardinal.js";
import { checkCount, finiteCopy, TOLERANCE } from "./forms/checks.js";
import { conjugate } from "./forms/derived.js";
import { kAdditive } from "./forms/k-additive.js";
import { smallSubsets, subsetTable } from "./forms/subsets.js";
import { capacity } from "./forms/table.js";
import type { Capacity, CardinalCapacity, KAdditiveCapacity, Naming, TableCapacity } from "./forms/types.js";

function checkWeights(weights: ArrayLike<number>, what: string): Float64Array {
  checkCount(weights.length, `the number of ${what}`);
  const copy = finiteCopy(weights, what);
  const negative = copy.find((weight) => weight < 0);
  if (negative !== undefined) throw new RangeError(`expected ${what} of 0 or more, got ${negative}`);
  return copy;
}

/** The table in which a criterion joins any subset by one rule. */
function decomposable(singles: Float64Array, join: (subset: number, single: number) => number): Float64Array {
  const values = subsetTable(singles.length);
  singles.forEach((single, criterion) => {
    const bit = 1 << criterion;
    for (let subset = 0; subset < bit; subset++) values[subset | bit] = join(values[subset], single);
  });
  return values;
}

/** The capacity whose Choquet integral is the weighted sum. */
export function additive(weights: ArrayLike<number>, options: Naming = {}): KAdditiveCapacity {
  const terms = Array.from(checkWeights(weights, "weights"), (coefficient, index) => ({
    members: [index],
    coefficient,
  }));
  return kAdditive(weights.length, terms, options);
}

/** The capacity whose Choquet integral is the ordered weighted average. The first weight goes to the largest value. */
export function owaCapacity(weights: ArrayLike<number>, options: Naming = {}): CardinalCapacity {
  const levels = [0];
  for (const weight of checkWeights(weights, "weights")) levels.push(levels[levels.length - 1] + weight);
  return cardinal(levels, options);
}

/** The capacity whose Choquet integral is the arithmetic mean. */
export function uniform(size: number, options: Naming = {}): CardinalCapacity {
  checkCount(size, "the number of criteria");
  return cardinal(
    Array.from({ length: size + 1 }, (_, count) => count / size),
    options,
  );
}

/** The 2-additive capacity that has these Shapley values and this symmetric matrix of interactions. */
export function twoAdditive(
  importance: ArrayLike<number>,
  interactions: readonly ArrayLike<number>[],
  options: Naming = {},
): KAdditiveCapacity {
  const singles = checkWeights(importance, "Shapley values");
  const size = singles.length;
  if (interactions.length !== size || interactions.some((row) => row.length !== size)) {
    throw new RangeError(`expected a ${size} by ${size} matrix of interactions`);
  }
  const subsets = smallSubsets(size, 2);
  for (const [left, right] of subsets.slice(size)) {
    if (!(Math.abs(interactions[left][right] - interactions[right][left]) <= TOLERANCE)) {
      throw new RangeError(`expected symmetric interactions, but those of criteria ${left} and ${right} differ`);
    }
    singles[left] -= interactions[left][right] / 2;
    singles[right] -= interactions[left][right] / 2;
  }
  const terms = subsets.map((members) => ({
    members,
    coefficient: members.length === 1 ? singles[members[0]] : interactions[members[0]][members[1]],
  }));
  return kAdditive(size, terms, options);
}

/** μ(A) is the largest degree of possibility in A. */
export function possibilityMeasure(distribution: ArrayLike<number>, options: Naming = {}): TableCapacity {
  return capacity(decomposable(checkWeights(distribution, "possibilities"), Math.max), options);
}

/** The conjugate of the possibility measure of the same distribution. */
export function necessityMeasure(distribution: ArrayLike<number>, options: Naming = {}): Capacity {
  return conjugate(possibilityMeasure(distribution, options));
}

function joinByLambda(lambda: number): (subset: number, single: number) => number {
  return (subset, single) => subset + single + lambda * subset * single;
}

/**
 * The λ > −1 at which the densities give μ(N) = 1 (or −1, when a density is 1). μ(N) rises with λ, and building it one
 * criterion at a time has neither the false root at 0 of 1 + λ = ∏(1 + λgᵢ) nor its cancellation, so bisection is safe.
 */
export function sugenoLambda(densities: ArrayLike<number>): number {
  const singles = checkWeights(densities, "densities");
  const tooLarge = singles.find((density) => density > 1);
  if (tooLarge !== undefined) throw new RangeError(`expected densities of at most 1, got ${tooLarge}`);
  const totalAt = (lambda: number): number => singles.reduce(joinByLambda(lambda), 0);
  if (Math.abs(totalAt(0) - 1) <= 2 * Number.EPSILON) return 0;
  if (singles.includes(1)) return -1;
  let low = -1;
  let high = 1;
  while (totalAt(high) < 1) high *= 2;
  if (!Number.isFinite(high))
    throw new RangeError("expected two densities above 0, or no λ makes the whole set weigh 1");
  for (let middle = (low + high) / 2; middle > low && middle < high; middle = (low + high) / 2) {
    if (totalAt(middle) < 1) low = middle;
    else high = middle;
  }
  return high;
}

/** Sugeno's λ-measure: μ(A ∪ B) = μ(A) + μ(B) + λ μ(A) μ(B) for disjoint sets, with μ(N) = 1. */
export function lambdaMeasure(densities: ArrayLike<number>, options: Naming = {}): TableCapacity {
  const values = decomposable(Float64Array.from(densities), joinByLambda(sugenoLambda(densities)));
  values[values.length - 1] = 1;
  return capacity(values, options);
}
