import { forEachTerm } from "../forms/access.js";
import { owaWeights } from "../forms/cardinal.js";
import { countMembers, membersOf, sumOverSubsets, sumOverSupersets } from "../forms/subsets.js";
import { mobius, toCapacity } from "../forms/table.js";
import type { AnyCapacity } from "../forms/types.js";

/** For each criterion, the sum of its Möbius terms, each weighted by its number of members. */
export function sumTermsByCriterion(measure: AnyCapacity, weight: (members: number) => number): Float64Array {
  const sums = new Float64Array(measure.size);
  forEachTerm(measure, (members, coefficient) => {
    const share = coefficient * weight(members.length);
    for (const member of members) sums[member] += share;
  });
  return sums;
}

/** What each criterion adds, on average over all orders of joining. The values sum to μ(N). */
export function shapley(measure: AnyCapacity): Float64Array {
  const source = toCapacity(measure);
  const { size } = source;
  if (source.form === "cardinal") return new Float64Array(size).fill(source.levels[size] / size);
  // Terms that cancel can leave a criterion that adds nothing a rounding error below zero.
  return sumTermsByCriterion(measure, (members) => 1 / members).map((value) => Math.max(0, value));
}

/** What each criterion adds, on average over all subsets. Not rescaled. */
export function banzhaf(measure: AnyCapacity): Float64Array {
  const source = toCapacity(measure);
  if (source.form !== "cardinal") return sumTermsByCriterion(measure, (members) => 2 ** (1 - members));
  // Averaging neighbours n − 1 times gives the binomial weights with no large number.
  const rises = owaWeights(source);
  for (let last = source.size - 1; last > 0; last--) {
    for (let count = 0; count < last; count++) rises[count] = (rises[count] + rises[count + 1]) / 2;
  }
  return rises.fill(rises[0]);
}

/** Murofushi and Soneda's index of each pair: positive for complements, negative for substitutes, 0 on the diagonal. */
export function interaction(measure: AnyCapacity): Float64Array[] {
  const source = toCapacity(measure);
  const { size } = source;
  const matrix = Array.from({ length: size }, () => new Float64Array(size));
  if (source.form === "cardinal") {
    const rises = owaWeights(source);
    for (const row of matrix) row.fill((rises[size - 1] - rises[0]) / (size - 1));
  } else if (source.form === "table") {
    // One transform gives every pair's sum over its supersets.
    const shares = mobius(source).values.map((term, subset) => term / Math.max(1, countMembers(subset) - 1));
    const sums = sumOverSupersets(shares, 1);
    for (const [left, row] of matrix.entries()) row.set(row.map((_, right) => sums[(1 << left) | (1 << right)]));
  } else {
    forEachTerm(measure, (members, coefficient) => {
      for (const left of members)
        for (const right of members) matrix[left][right] += coefficient / (members.length - 1);
    });
  }
  for (let criterion = 0; criterion < size; criterion++) matrix[criterion][criterion] = 0;
  return matrix;
}

/** Grabisch's interaction index of every subset, in bitmask order: the sum over B ⊇ A of m(B) / (|B| − |A| + 1). */
export function subsetInteractions(measure: AnyCapacity): Float64Array {
  const { values, size } = mobius(measure);
  const sizes = new Uint8Array(values.length).map((_, subset) => countMembers(subset));
  const indices = new Float64Array(values.length);
  for (let members = 1; members <= size; members++) {
    const layer = values.map((coefficient, subset) => (sizes[subset] === members ? coefficient : 0));
    sumOverSupersets(layer, 1).forEach((sum, subset) => {
      if (sizes[subset] <= members) indices[subset] += sum / (members - sizes[subset] + 1);
    });
  }
  return indices;
}

/** Banzhaf's interaction index of every subset, in bitmask order. */
export function banzhafInteractions(measure: AnyCapacity): Float64Array {
  return sumOverSupersets(mobius(measure).values, 1 / 2);
}

/** Wu and Beliakov's index of every subset: μ(A) less the mean of μ(B) + μ(A \ B) over all ways to split A in two. */
export function nonadditivity(measure: AnyCapacity): Float64Array {
  const { values } = toCapacity(measure);
  return sumOverSubsets(values.slice(), 1).map((sum, subset) => {
    const splits = 2 ** (countMembers(subset) - 1) - 1;
    return splits < 1 ? values[subset] : values[subset] - (sum - values[subset]) / splits;
  });
}

/** The same over only the splits that take one criterion off. For a single criterion, both indices are its weight. */
export function nonmodularity(measure: AnyCapacity): Float64Array {
  const { values } = toCapacity(measure);
  return values.map((value, subset) => {
    const members = membersOf(subset);
    const parts = members.reduce((sum, member) => sum + values[1 << member] + values[subset ^ (1 << member)], 0);
    return members.length < 2 ? value : value - parts / members.length;
  });
}
