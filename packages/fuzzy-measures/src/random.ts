import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { mersenne } from "pure-rand/generator/mersenne";
import { additive, owaCapacity } from "./families.js";
import { checkCount } from "./forms/checks.js";
import { mixTwoAdditive } from "./forms/mixture.js";
import { countMembers, subsetTable, sumOverSubsets } from "./forms/subsets.js";
import { capacity } from "./forms/table.js";
import type { Capacity, Naming } from "./forms/types.js";

export interface RandomOptions extends Naming {
  /** A whole number, or a source of uniform numbers in [0, 1). */
  readonly seed: number | (() => number);
  /** "general" by default. A belief function has no negative Möbius term, and a balanced capacity rises with set size. */
  readonly family?: "general" | "additive" | "two-additive" | "cardinal" | "belief" | "balanced";
}

/** Uniform on the simplex. */
function randomShares(count: number, random: () => number): Float64Array {
  const draws = new Float64Array(count).map(() => -Math.log(1 - random()));
  const total = draws.reduce((sum, draw) => sum + draw, 0);
  return draws.map((draw) => draw / total);
}

/** Hands sorted uniform values to the subsets, taking next any subset whose own subsets all have theirs. */
function alongRandomExtension(size: number, random: () => number, isBySize: boolean): Float64Array {
  const values = subsetTable(size);
  const sorted = values.map((_, rank) => (rank === 0 ? 0 : rank === values.length - 1 ? 1 : random())).sort();
  const waitingFor = new Uint8Array(values.length).map((_, subset) => countMembers(subset));
  let ready = [0];
  let later: number[] = [];
  for (const value of sorted) {
    if (ready.length === 0) [ready, later] = [later, []];
    const position = Math.floor(random() * ready.length);
    const subset = ready[position];
    ready[position] = ready[ready.length - 1];
    ready.pop();
    values[subset] = value;
    for (let bit = 1; bit < values.length; bit *= 2) {
      if ((subset & bit) === 0 && --waitingFor[subset | bit] === 0) (isBySize ? later : ready).push(subset | bit);
    }
  }
  return values;
}

function randomBelief(size: number, random: () => number): Float64Array {
  const values = subsetTable(size);
  values.set(randomShares(values.length - 1, random), 1);
  sumOverSubsets(values, 1)[values.length - 1] = 1;
  return values;
}

function randomSource(seed: RandomOptions["seed"]): () => number {
  if (typeof seed === "function") return seed;
  if (!Number.isInteger(seed)) throw new RangeError(`expected a whole number or a function as the seed, got ${seed}`);
  const generator = mersenne(seed);
  return () => uniformFloat64(generator);
}

/** A normalised capacity. Every member of the family can come up; "general" and "two-additive" are not exactly uniform. */
export function randomCapacity(size: number, options: RandomOptions): Capacity {
  checkCount(size, "the number of criteria");
  const random = randomSource(options.seed);
  const { family = "general" } = options;
  switch (family) {
    case "additive":
      return additive(randomShares(size, random), options);
    case "two-additive":
      return mixTwoAdditive(size, randomShares(size * size, random), options);
    case "cardinal":
      return owaCapacity(randomShares(size, random), options);
    case "belief":
      return capacity(randomBelief(size, random), options);
    case "general":
    case "balanced":
      return capacity(alongRandomExtension(size, random, family === "balanced"), options);
    default:
      throw new RangeError(`expected general, additive, two-additive, cardinal, belief or balanced, got "${family}"`);
  }
}
