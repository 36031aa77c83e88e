import { describe, expect, it } from "vitest";
import { createRegistry, findByName, fromRowFunction, scoreTable, seededRandom } from "../src/index.js";

const first = fromRowFunction("first", (row) => row[0]);

describe("the registry", () => {
  it("refuses a name given twice, and names the plugin that gave it second", () => {
    const plugin = (name: string) => ({ apiVersion: 1 as const, name, aggregators: [first] });
    expect(() => createRegistry(plugin("one"), plugin("two"))).toThrow(/plugin two.*"first" is already used/);
  });

  it("refuses a plugin for another version of the interface", () => {
    expect(() => createRegistry({ apiVersion: 2 as never })).toThrow("expected apiVersion 1, got 2");
  });

  it("cannot be changed once made", () => {
    const { aggregators } = createRegistry({ apiVersion: 1, aggregators: [first] });
    expect(() => (aggregators as unknown[]).push(first)).toThrow(TypeError);
  });

  it("answers a mistyped name with the nearest", () => {
    expect(() => findByName([first], "aggregator", "frist")).toThrow('did you mean "first"?');
  });
});

it("applies a row function to each row", () => {
  const table = scoreTable({ a: Float64Array.of(0.5, 1), b: Float64Array.of(0.5, 0.25) });
  const product = fromRowFunction("product", ([a, b]) => a * b);
  expect([...product.score(null, table)]).toEqual([0.25, 0.25]);
});

it("draws unrelated first numbers from neighbouring seeds", () => {
  const draws = [1, 2, 3, 4, 5, 6].map((seed) => seededRandom(seed)());
  expect(Math.max(...draws) - Math.min(...draws)).toBeGreaterThan(0.3);
});
