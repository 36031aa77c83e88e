// Slow, literal definitions that the library is checked against, and seeded inputs.
import fc from "fast-check";
import { expect } from "vitest";
import { seededRandom } from "../../core/src/random.js";
import { randomCapacity } from "../src/index.js";

export const range = (count) => [...Array(count).keys()];
export const sum = (values) => [...values].reduce((total, value) => total + value, 0);
export const columnsOf = (rows) => rows[0].map((_, index) => Float64Array.from(rows, (row) => row[index]));

/** Compares numbers or nested lists of them, relative to the expected value where that is above 1. */
export function expectClose(got, expected, what = "", tolerance = 1e-10) {
  const flat = (value) => (typeof value === "number" ? [value] : [...value].flatMap(flat));
  const [left, right] = [flat(got), flat(expected)];
  expect(left.length, what).toBe(right.length);
  const gaps = left.map((value, index) => Math.abs(value - right[index]) / Math.max(1, Math.abs(right[index])));
  expect(Math.max(...gaps), what).toBeLessThanOrEqual(tolerance);
}

export function expectMonotone({ values, size }, leastRise = 0) {
  expect([values[0], values.at(-1)]).toEqual([0, 1]);
  const rises = [...values.keys()].flatMap((set) =>
    range(size).map((bit) => (set & (1 << bit) ? 1 : values[set | (1 << bit)] - values[set])),
  );
  expect(Math.min(...rises)).toBeGreaterThanOrEqual(leastRise);
}

/** Each drop between the sorted values, times the weight of the criteria at or above it. */
export function choquetByLevels(values, row) {
  const levels = [...new Set<number>(row)].sort((left, right) => left - right);
  const atOrAbove = (level) => sum(row.map((value, index) => (value >= level ? 2 ** index : 0)));
  return sum(levels.map((level, index) => (level - (levels[index - 1] ?? 0)) * values[atOrAbove(level)]));
}

export function randomRows(count, size, seed) {
  const random = seededRandom(seed);
  return range(count).map(() => range(size).map(random));
}

export const anyCapacity = fc
  .tuple(
    fc.integer({ min: 2, max: 6 }),
    fc.nat(),
    fc.constantFrom("general", "additive", "two-additive", "cardinal", "belief", "balanced"),
  )
  .map(([size, seed, family]) => randomCapacity(size, { seed, family }));

export const holds = (property) => fc.assert(property, { seed: 7, numRuns: 100 });
