import { type Constraint, sparseDot } from "@sureword/numeric";
import { forEachTerm } from "../forms/access.js";
import { kAdditive, risesBelow, sumOfTerms } from "../forms/k-additive.js";
import { bitmaskOf, smallSubsets } from "../forms/subsets.js";
import type { Capacity, Naming, Term } from "../forms/types.js";
import { overlap } from "../indices/behaviour.js";
import type { Coordinates } from "./coordinates.js";
import { featureGram } from "./gram.js";
import { errorColumns } from "./samples.js";

type Subsets = readonly (readonly number[])[];

/** A solver's coefficient below this is a zero with rounding in it. */
const NEGLIGIBLE = 1e-13;

function sumAtLeast(indices: number[], bound: number): Constraint {
  return { indices, values: indices.map(() => 1), bound };
}

function termsWith(subsets: Subsets, criterion: number): number[] {
  return [...subsets.keys()].filter((index) => subsets[index].includes(criterion));
}

/** What a criterion adds to a set is the sum of its terms within their union. */
function listEveryRise(size: number, subsets: Subsets, least: number): Constraint[] {
  const masks = subsets.map(bitmaskOf);
  const rises: Constraint[] = [];
  for (let criterion = 0; criterion < size; criterion++) {
    const own = termsWith(subsets, criterion);
    const bit = 1 << criterion;
    for (let union = bit; union < 2 ** size; union = (union + 1) | bit) {
      const within = own.filter((index) => (masks[index] & union) === masks[index]);
      rises.push(sumAtLeast(within, least));
    }
  }
  return rises;
}

/** Up to order 2, a criterion adds least to the set of its negative partners. */
function worstPairRises(size: number, subsets: Subsets, least: number): (point: Float64Array) => Constraint[] {
  const owned = Array.from({ length: size }, (_, criterion) => termsWith(subsets, criterion));
  return (point) =>
    owned.map((own) =>
      sumAtLeast(
        own.filter((index) => index < size || point[index] < 0),
        least,
      ),
    );
}

/** The same as a short list, with one extra unknown for each pair: at most 0, and at most the pair's term. */
function listPairRises(size: number, subsets: Subsets, least: number): Constraint[] {
  const extra = subsets.length - size;
  const rises = Array.from({ length: size }, (_, criterion) => {
    const indices = termsWith(subsets, criterion).map((index) => (index < size ? index : index + extra));
    return sumAtLeast(indices, least);
  });
  for (let pair = size; pair < subsets.length; pair++) {
    rises.push({ indices: [pair + extra], values: [-1], bound: 0 });
    rises.push({ indices: [pair, pair + extra], values: [1, -1], bound: 0 });
  }
  return rises;
}

/** Raises each single criterion's term by whatever its least rise lacks, and scales the total to 1. */
function repairedCapacity(size: number, subsets: Subsets, point: Float64Array, naming: Naming): Capacity {
  const terms = subsets.map((members, index) => ({
    members,
    coefficient: Math.abs(point[index]) < NEGLIGIBLE ? 0 : point[index],
  }));
  for (const { criterion, amount } of risesBelow(size, terms, 0)) terms[criterion].coefficient -= amount;
  const total = sumOfTerms(terms);
  const scaled: Term[] = terms.map(({ members, coefficient }) => ({ members, coefficient: coefficient / total }));
  return kAdditive(size, scaled, naming);
}

/** Gives a function that finds the least value of a row in each subset, always in the same array. */
function minimaFinder(
  subsets: Subsets,
  positions: ReadonlyMap<string, number>,
): (row: ArrayLike<number>) => Float64Array {
  const parents = Int32Array.from(subsets, (members) => positions.get(members.slice(0, -1).join()) ?? -1);
  const lasts = Int32Array.from(subsets, (members) => members[members.length - 1]);
  const minima = new Float64Array(subsets.length);
  return (row) => {
    for (let index = 0; index < minima.length; index++) {
      minima[index] = parents[index] < 0 ? row[lasts[index]] : Math.min(minima[parents[index]], row[lasts[index]]);
    }
    return minima;
  };
}

/** The k-additive capacities: the unknowns are the Möbius terms, in the order of `smallSubsets`. */
export function termCoordinates(size: number, order: number): Coordinates {
  const subsets = smallSubsets(size, order);
  const count = subsets.length;
  const indices = [...subsets.keys()];
  const positions = new Map(subsets.map((members, index) => [members.join(), index]));
  const minimaOf = minimaFinder(subsets, positions);
  return {
    size,
    order,
    count,
    locate(source) {
      const point = new Float64Array(count);
      forEachTerm(source, (members, coefficient) => {
        const position = positions.get(members.join());
        if (position !== undefined) point[position] = coefficient;
      });
      return point;
    },
    integral: (row) => ({ indices, values: Array.from(minimaOf(row)) }),
    interaction(members) {
      const supersets = indices.filter((index) => members.every((member) => subsets[index].includes(member)));
      return { indices: supersets, values: supersets.map((index) => 1 / (subsets[index].length - members.length + 1)) };
    },
    gram: (samples) => featureGram(errorColumns(samples), count, minimaOf),
    squaredWeights: () =>
      new Float64Array(count * count).map((_, cell) =>
        overlap(subsets[Math.floor(cell / count)], subsets[cell % count]),
      ),
    weightProducts(source) {
      const products = new Float64Array(count);
      forEachTerm(source, (members, coefficient) => {
        for (let index = 0; index < count; index++) products[index] += coefficient * overlap(subsets[index], members);
      });
      return products;
    },
    monotonicity(least) {
      if (order <= 2) return { separate: worstPairRises(size, subsets, least) };
      const rises = listEveryRise(size, subsets, least);
      return { separate: (point) => mostBroken(rises, point, count) };
    },
    listMonotonicity: (least) =>
      order <= 2
        ? { constraints: listPairRises(size, subsets, least), extra: count - size }
        : { constraints: listEveryRise(size, subsets, least), extra: 0 },
    capacity: (point, naming) => repairedCapacity(size, subsets, point, naming),
  };
}

/** The solver scans its candidates at every step, so it gets only the worst few. */
function mostBroken(rises: readonly Constraint[], point: Float64Array, most: number): Constraint[] {
  const slacks = new Float64Array(rises.length).map((_, index) => sparseDot(rises[index], point) - rises[index].bound);
  const cut = slacks.filter((slack) => slack < 0).sort()[most] ?? 0;
  return rises.filter((_, index) => slacks[index] < 0 && slacks[index] <= cut);
}
