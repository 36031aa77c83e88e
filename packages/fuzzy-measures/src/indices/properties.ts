import { forEachTerm, totalWeight } from "../forms/access.js";
import { owaWeights } from "../forms/cardinal.js";
import { TOLERANCE } from "../forms/checks.js";
import { binomial, countMembers, largestBelow } from "../forms/subsets.js";
import { toCapacity } from "../forms/table.js";
import type { AnyCapacity, Capacity } from "../forms/types.js";

/** Comparing every two disjoint sets takes 3^n steps. */
const MOST_CRITERIA_FOR_DISJOINT_PAIRS = 20;

function slackOf(measure: AnyCapacity): number {
  return TOLERANCE * totalWeight(measure);
}

export function isNormalized(measure: AnyCapacity): boolean {
  return Math.abs(totalWeight(measure) - 1) <= TOLERANCE;
}

/** The smallest k for which the capacity is k-additive. */
export function additivityOrder(measure: AnyCapacity): number {
  const source = toCapacity(measure);
  const slack = slackOf(source);
  let order = 1;
  if (source.form === "cardinal") {
    // The levels are a polynomial of degree k in the size of the set.
    for (let differences = owaWeights(source); ; order++) {
      const lower = differences;
      differences = lower.slice(1).map((next, count) => next - lower[count]);
      if (differences.every((difference) => Math.abs(difference) <= slack)) return order;
    }
  }
  forEachTerm(measure, (members, coefficient) => {
    if (Math.abs(coefficient) > slack) order = Math.max(order, members.length);
  });
  return order;
}

export function isAdditive(measure: AnyCapacity): boolean {
  return additivityOrder(measure) === 1;
}

/** The smallest k such that each larger set weighs as much as one of its subsets. */
export function maxitivityOrder(measure: AnyCapacity): number {
  const source = toCapacity(measure);
  const slack = slackOf(source);
  if (source.form === "cardinal") return owaWeights(source).findLastIndex((weight) => weight > slack) + 1;
  const { values } = source;
  return values.reduce(
    (order, value, subset) =>
      value > largestBelow(values, subset) + slack ? Math.max(order, countMembers(subset)) : order,
    1,
  );
}

/** Whether every set of one size weighs the same. */
export function isSymmetric(measure: AnyCapacity): boolean {
  const source = toCapacity(measure);
  if (source.form === "cardinal") return true;
  const slack = slackOf(source);
  if (source.form === "table") {
    const { values } = source;
    return values.every((value, subset) => Math.abs(value - values[2 ** countMembers(subset) - 1]) <= slack);
  }
  return Array.from({ length: source.order }, (_, index) => index + 1).every((members) => {
    const layer = source.terms.filter((term) => term.members.length === members);
    const common = layer.length < binomial(source.size, members) ? 0 : layer[0].coefficient;
    return layer.every((term) => Math.abs(term.coefficient - common) <= slack);
  });
}

/** Whether a larger set never weighs less than a smaller one. */
export function isBalanced(measure: AnyCapacity): boolean {
  if (isSymmetric(measure)) return true;
  const { values, size } = toCapacity(measure);
  const slack = slackOf(measure);
  const heaviest = new Float64Array(size + 1);
  values.forEach((value, subset) => {
    const members = countMembers(subset);
    heaviest[members] = Math.max(heaviest[members], value);
  });
  return values.every((value, subset) => subset === 0 || value >= heaviest[countMembers(subset) - 1] - slack);
}

/** Whether the capacity is its own conjugate. */
export function isSelfDual(measure: AnyCapacity): boolean {
  const source = toCapacity(measure);
  // Conjugation turns the sign of each pair's term.
  if (source.form === "k-additive" && source.order <= 2) return isAdditive(source);
  const values = source.form === "cardinal" ? source.levels : source.values;
  const last = values.length - 1;
  const slack = slackOf(source);
  return values.every((value, index) => Math.abs(value + values[last - index] - values[last]) <= slack);
}

/** Whether no second difference has the sign opposite to `sign`. */
function curves(source: Capacity, sign: 1 | -1): boolean {
  const slack = slackOf(source);
  const holds = (difference: number): boolean => sign * difference >= -slack;
  if (source.form === "cardinal") {
    return owaWeights(source).every((weight, count, weights) => count === 0 || holds(weight - weights[count - 1]));
  }
  if (source.form === "k-additive") {
    const termsHold = source.terms.every((term) => term.members.length === 1 || holds(term.coefficient));
    if (termsHold || source.order <= 2) return termsHold;
  }
  const { values } = source;
  for (let high = 2; high < values.length; high *= 2) {
    for (let low = 1; low < high; low *= 2) {
      const pair = high | low;
      for (let subset = pair; subset < values.length; subset = (subset + 1) | pair) {
        if (!holds(values[subset] - values[subset ^ high] - values[subset ^ low] + values[subset ^ pair])) return false;
      }
    }
  }
  return true;
}

/** Whether μ(A ∪ B) − μ(A) − μ(B), for disjoint sets, never has the sign opposite to `sign`. */
function joins(source: Capacity, sign: 1 | -1): boolean {
  if (curves(source, sign)) return true;
  if (source.form === "k-additive" && source.order <= 2) return false;
  const slack = slackOf(source);
  const holds = (values: Float64Array, union: number, part: number): boolean =>
    sign * (values[union] - values[part] - values[union - part]) >= -slack;
  if (source.form === "cardinal") {
    const { levels } = source;
    return levels.every((_, union) => levels.subarray(0, union).every((__, part) => holds(levels, union, part)));
  }
  if (source.size > MOST_CRITERIA_FOR_DISJOINT_PAIRS) {
    throw new RangeError(
      `comparing all disjoint sets allows at most ${MOST_CRITERIA_FOR_DISJOINT_PAIRS} criteria, got ${source.size}`,
    );
  }
  const { values } = source;
  for (let union = 3; union < values.length; union++) {
    const others = union & (union - 1);
    for (let part = others; part > 0; part = (part - 1) & others) if (!holds(values, union, part)) return false;
  }
  return true;
}

/** Convex: a criterion adds at least as much to a set as to any of its subsets. */
export function isSupermodular(measure: AnyCapacity): boolean {
  return curves(toCapacity(measure), 1);
}

/** Concave: a criterion adds at most as much to a set as to any of its subsets. */
export function isSubmodular(measure: AnyCapacity): boolean {
  return curves(toCapacity(measure), -1);
}

export function isSuperadditive(measure: AnyCapacity): boolean {
  return joins(toCapacity(measure), 1);
}

export function isSubadditive(measure: AnyCapacity): boolean {
  return joins(toCapacity(measure), -1);
}
