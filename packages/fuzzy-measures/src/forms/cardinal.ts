import { checkCount, checkEnds, checkNames, finiteCopy, seal, TOLERANCE } from "./checks.js";
import { countMembers, subsetTable } from "./subsets.js";
import type { CardinalCapacity, Naming } from "./types.js";

/** A capacity from the weights of a subset with 0, 1, … n members. */
export function cardinal(weightsBySize: ArrayLike<number>, options: Naming = {}): CardinalCapacity {
  const size = weightsBySize.length - 1;
  checkCount(size, "the number of criteria");
  const levels = finiteCopy(weightsBySize, "a cardinal capacity's levels");
  const total = levels[size];
  checkEnds(levels[0], total);
  const fall = levels.findIndex((level, count) => count > 0 && level < levels[count - 1] - TOLERANCE * total);
  if (fall >= 0) {
    throw new RangeError(`expected levels that never fall, got ${levels[fall - 1]} and then ${levels[fall]}`);
  }
  levels[0] = 0;
  for (let count = 1; count < size; count++)
    levels[count] = Math.min(total, Math.max(levels[count], levels[count - 1]));
  return seal<CardinalCapacity>({ form: "cardinal", size, ...checkNames(size, options), levels }, () =>
    subsetTable(size).map((_, subset) => levels[countMembers(subset)]),
  );
}

/** What the first, second, … member adds: the weights of the ordered weighted average, largest value first. */
export function owaWeights({ levels }: CardinalCapacity): Float64Array {
  return levels.slice(1).map((level, count) => level - levels[count]);
}
