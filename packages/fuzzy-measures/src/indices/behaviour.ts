import { forEachTerm, totalWeight } from "../forms/access.js";
import { owaWeights } from "../forms/cardinal.js";
import { binomial, countMembers } from "../forms/subsets.js";
import { toCapacity } from "../forms/table.js";
import type { AnyCapacity, Capacity, Term } from "../forms/types.js";
import { shapley, sumTermsByCriterion } from "./importance.js";

// Every index here is that of μ / μ(N), as Marichal and Kojadinovic define them.

/** n − 1, which these indices divide by. */
function otherCriteria(measure: AnyCapacity): number {
  const { size } = toCapacity(measure);
  if (size < 2) throw new RangeError("expected at least 2 criteria: with one, the minimum is also the maximum");
  return size - 1;
}

/** The mean of the normalised Choquet integral when the criteria are independent and uniform on [0, 1]. */
export function expectedChoquet(measure: AnyCapacity): number {
  const source = toCapacity(measure);
  let mean = 0;
  if (source.form === "cardinal") {
    for (const level of source.levels) mean += level / (source.size + 1);
  } else {
    forEachTerm(measure, (members, coefficient) => {
      mean += coefficient / (members.length + 1);
    });
  }
  return mean / totalWeight(source);
}

/** The same mean with each criterion in turn held at 0. */
function expectedWithout(measure: AnyCapacity): Float64Array {
  const source = toCapacity(measure);
  const { size } = source;
  const mean = expectedChoquet(measure);
  if (source.form === "cardinal") return new Float64Array(size).fill(((size + 1) * mean - 1) / size);
  const total = totalWeight(source);
  return sumTermsByCriterion(measure, (members) => 1 / (members + 1)).map((lost) => mean - lost / total);
}

/** 0 for the minimum, 1/2 for the mean and 1 for the maximum. */
export function orness(measure: AnyCapacity): number {
  return ((measure.size + 1) * expectedChoquet(measure) - 1) / otherCriteria(measure);
}

/** For each criterion, how far a low value of it forces a low result: 1 for a veto. */
export function veto(measure: AnyCapacity): Float64Array {
  const others = otherCriteria(measure);
  return expectedWithout(measure).map((mean) => 1 - (measure.size * mean) / others);
}

/** For each criterion, how far a high value of it forces a high result: 1 for a favour. */
export function favour(measure: AnyCapacity): Float64Array {
  const others = otherCriteria(measure);
  const importance = shapley(measure);
  const total = totalWeight(measure);
  return expectedWithout(measure).map(
    (mean, index) => (measure.size * (mean + importance[index] / total) - 1) / others,
  );
}

/** The chance that a random order of n criteria starts with a given set of each size, and then a given criterion. */
export function stepChances(size: number): Float64Array {
  return new Float64Array(size).map((_, members) => 1 / (size * binomial(size - 1, members)));
}

/** The sum of `cost` over the n normalised weights that a row gets, on average over all orders of its criteria. */
function meanOverChains(source: Capacity, cost: (weight: number) => number): number {
  const total = totalWeight(source);
  if (source.form === "cardinal") return owaWeights(source).reduce((sum, weight) => sum + cost(weight / total), 0);
  if (source.form === "k-additive" && source.order === 1) {
    return source.terms.reduce((sum, term) => sum + cost(term.coefficient / total), 0);
  }
  const { values } = source;
  const chances = stepChances(source.size);
  let mean = 0;
  for (let subset = 1; subset < values.length; subset++) {
    let sum = 0;
    for (let rest = subset; rest !== 0; rest &= rest - 1) {
      sum += cost((values[subset] - values[subset ^ (rest & -rest)]) / total);
    }
    mean += sum * chances[countMembers(subset) - 1];
  }
  return mean;
}

/** |A ∩ B| / |A ∪ B|, which is what the product of two Möbius terms adds to the mean sum of squared weights. */
export function overlap(left: readonly number[], right: readonly number[]): number {
  let shared = 0;
  for (const member of left) if (right.includes(member)) shared++;
  return shared / (left.length + right.length - shared);
}

function squaredWeightsOfTerms(terms: readonly Term[]): number {
  let sum = 0;
  for (const left of terms) {
    for (const right of terms) sum += left.coefficient * right.coefficient * overlap(left.members, right.members);
  }
  return sum;
}

/** How unevenly the integral uses its inputs: 0 for the mean and 1 for the minimum. */
export function variance(measure: AnyCapacity): number {
  const source = toCapacity(measure);
  const squares =
    source.form === "k-additive" && source.terms.length ** 2 < source.size * 2 ** source.size
      ? squaredWeightsOfTerms(source.terms) / totalWeight(source) ** 2
      : meanOverChains(source, (weight) => weight * weight);
  return Math.max(0, (source.size * squares - 1) / otherCriteria(source));
}

/** Marichal's entropy, in nats: ln n for the mean and 0 for the minimum. */
export function entropy(measure: AnyCapacity): number {
  return meanOverChains(toCapacity(measure), (weight) => (weight > 0 ? -weight * Math.log(weight) : 0));
}

/** The entropy over ln n. */
export function normalizedEntropy(measure: AnyCapacity): number {
  return entropy(measure) / Math.log1p(otherCriteria(measure));
}
