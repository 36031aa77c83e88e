import type { Constraint } from "@sureword/numeric";
import { countMembers, removeRounding } from "../forms/subsets.js";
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

function squaredRises(size: number, count: number): Float64Array {
  const matrix = new Float64Array(count * count);
  const chances = stepChances(size);
  for (const { indices, values } of listRises(count, 0)) {
    const chance = chances[countMembers(indices[0] + 1) - 1];
    for (const [left, row] of indices.entries()) {
      for (const [right, column] of indices.entries())
        matrix[row * count + column] += chance * values[left] * values[right];
    }
  }
  return matrix;
}

/** Any capacity: unknown s − 1 is μ of subset s. */
export function tableCoordinates(size: number): Coordinates {
  const count = 2 ** size - 1;
  const chainOf = chainFinder(size);
  return {
    count,
    locate: (source) => source.values.slice(1),
    integral(row) {
      const { subsets, gaps } = chainOf(row);
      return { indices: Array.from(subsets, (subset) => subset - 1), values: Array.from(gaps) };
    },
    gram: chainGram,
    squaredWeights: () => squaredRises(size, count),
    monotonicity: (least) => ({ inequalities: listRises(count, least) }),
    listMonotonicity: (least) => ({ constraints: listRises(count, least), extra: 0 }),
    capacity(point, naming) {
      const values = new Float64Array(count + 1).fill(1);
      values.set(point.subarray(0, count - 1), 1);
      return capacity(removeRounding(values), naming);
    },
  };
}
