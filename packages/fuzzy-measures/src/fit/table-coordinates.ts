import type { Constraint, SparseVector } from "@sureword/numeric";
import { bitmaskOf, countMembers, removeRounding } from "../forms/subsets.js";
import { capacity } from "../forms/table.js";
import { stepChances } from "../indices/behaviour.js";
import type { Coordinates } from "./coordinates.js";
import { chainFinder, chainGram } from "./gram.js";

function listRises(count: number, bound: number): Constraint[] {
  const rises: Constraint[] = [];
  for (let subset = 1; subset <= count; subset++) {
    for (let rest = subset; rest !== 0; rest &= rest - 1) {
      const smaller = subset ^ (rest & -rest);
      if (smaller === 0) rises.push({ indices: [subset - 1], values: [1], bound });
      else rises.push({ indices: [subset - 1, smaller - 1], values: [1, -1], bound });
    }
  }
  return rises;
}

/** Visits each product of two unknowns in the mean sum of squared weights, with its factor. */
function forEachProduct(size: number, visit: (left: number, right: number, factor: number) => void): void {
  const chances = stepChances(size);
  for (const { indices, values } of listRises(2 ** size - 1, 0)) {
    const chance = chances[countMembers(indices[0] + 1) - 1];
    for (const [first, left] of indices.entries()) {
      for (const [second, right] of indices.entries()) visit(left, right, chance * values[first] * values[second]);
    }
  }
}

/** The mean of the subset's finite differences, at sets of other criteria drawn as Shapley draws them. */
function interactionOf(size: number, members: readonly number[]): SparseVector {
  const own = bitmaskOf(members);
  const chances = stepChances(size - members.length + 1);
  const indices = Array.from({ length: 2 ** size - 1 }, (_, index) => index);
  const factorOf = (subset: number): number =>
    (-1) ** countMembers(own & ~subset) * chances[countMembers(subset & ~own)];
  return { indices, values: indices.map((index) => factorOf(index + 1)) };
}

/** Any capacity: unknown s − 1 is μ of subset s. */
export function tableCoordinates(size: number): Coordinates {
  const count = 2 ** size - 1;
  const chainOf = chainFinder(size);
  return {
    size,
    order: size,
    count,
    locate: (source) => source.values.slice(1),
    integral(row) {
      const { subsets, gaps } = chainOf(row);
      return { indices: Array.from(subsets, (subset) => subset - 1), values: Array.from(gaps) };
    },
    gram: chainGram,
    interaction: (members) => interactionOf(size, members),
    squaredWeights() {
      const matrix = new Float64Array(count * count);
      forEachProduct(size, (left, right, factor) => {
        matrix[left * count + right] += factor;
      });
      return matrix;
    },
    weightProducts({ values }) {
      const products = new Float64Array(count);
      forEachProduct(size, (left, right, factor) => {
        products[left] += factor * values[right + 1];
      });
      return products;
    },
    monotonicity: (least) => ({ inequalities: listRises(count, least) }),
    listMonotonicity: (least) => ({ constraints: listRises(count, least), extra: 0 }),
    capacity(point, naming) {
      const values = new Float64Array(count + 1).fill(1);
      values.set(point.subarray(0, count - 1), 1);
      return capacity(removeRounding(values), naming);
    },
  };
}
