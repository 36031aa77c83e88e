/** 2^24 values take 128 MiB. */
export const MOST_TABLE_CRITERIA = 24;

/** One zero for each subset. */
export function subsetTable(size: number): Float64Array {
  if (size > MOST_TABLE_CRITERIA) {
    throw new RangeError(
      `this needs a value for every subset, so at most ${MOST_TABLE_CRITERIA} criteria; got ${size}`,
    );
  }
  return new Float64Array(2 ** size);
}

export function countMembers(subset: number): number {
  let count = 0;
  for (let rest = subset; rest !== 0; rest &= rest - 1) count++;
  return count;
}

export function membersOf(subset: number): number[] {
  const members: number[] = [];
  for (let rest = subset; rest !== 0; rest &= rest - 1) members.push(31 - Math.clz32(rest & -rest));
  return members;
}

export function bitmaskOf(members: readonly number[]): number {
  return members.reduce((subset, member) => subset | (1 << member), 0);
}

export function binomial(count: number, chosen: number): number {
  let result = 1;
  for (let step = 1; step <= chosen; step++) result = (result * (count - step + 1)) / step;
  return result;
}

/** The subsets with 1 to `order` members, smaller ones first. */
export function smallSubsets(size: number, order: number): number[][] {
  const subsets = Array.from({ length: size }, (_, criterion) => [criterion]);
  for (let index = 0; index < subsets.length && subsets[index].length < order; index++) {
    const members = subsets[index];
    for (let next = members[members.length - 1] + 1; next < size; next++) subsets.push([...members, next]);
  }
  return subsets;
}

/** The largest value among the subsets with one member fewer, or 0. */
export function largestBelow(values: Float64Array, subset: number): number {
  let largest = 0;
  for (let rest = subset; rest !== 0; rest &= rest - 1) {
    const value = values[subset ^ (rest & -rest)];
    if (value > largest) largest = value;
  }
  return largest;
}

/** The smallest value among the subsets with one member more, and the whole set. */
export function smallestAbove(values: Float64Array, subset: number): number {
  const whole = values.length - 1;
  let smallest = values[whole];
  for (let rest = whole ^ subset; rest !== 0; rest &= rest - 1) {
    const value = values[subset | (rest & -rest)];
    if (value < smallest) smallest = value;
  }
  return smallest;
}

/** Yates's transform in place, in n 2^n steps: the zeta transform with sign 1, and the Möbius transform with -1. */
export function sumOverSubsets(values: Float64Array, sign: 1 | -1): Float64Array {
  for (let bit = 1; bit < values.length; bit *= 2) {
    for (let subset = bit; subset < values.length; subset = (subset + 1) | bit) {
      values[subset] += sign * values[subset ^ bit];
    }
  }
  return values;
}

/** In place, each value becomes the sum over its supersets, each times `factor` for every further member. */
export function sumOverSupersets(values: Float64Array, factor: number): Float64Array {
  for (let bit = 1; bit < values.length; bit *= 2) {
    for (let subset = bit; subset < values.length; subset = (subset + 1) | bit) {
      values[subset ^ bit] += factor * values[subset];
    }
  }
  return values;
}

/** Makes nearly monotone values exactly so, in place, keeping the whole set's value. */
export function removeRounding(values: Float64Array): Float64Array {
  const total = values[values.length - 1];
  values[0] = 0;
  for (let subset = 1; subset < values.length; subset++) {
    values[subset] = Math.min(total, Math.max(values[subset], largestBelow(values, subset)));
  }
  return values;
}
