import { checkAggregator, seededRandom } from "@sureword/core";
import { additive, capacity, interaction, shapley, twoAdditive } from "@sureword/fuzzy-measures";
import { describe, expect, test } from "vitest";
import { expectClose, randomRows, range } from "../../fuzzy-measures/test/definitions.js";
import plugin, { mostRedundant } from "../src/index.js";
import { table, trained } from "./fitting.js";

const names = [
  "choquet",
  "choquet-heuristic",
  "choquet-selected",
  "sugeno",
  "shapley-mean",
  "min",
  "max",
  "median",
  "owa",
];

test.each(names)("%s obeys the laws", (name) => {
  expect(() => checkAggregator(plugin.aggregators.find((one) => one.name === name))).not.toThrow();
});

describe("when the first measure alone is right 1 time in 4, and the second 2 in 4", () => {
  // So μ = (0, 0.25, 0.5, 1), and the Shapley values are 0.375 and 0.625.
  const train = table([...Array(4).fill([1, 0]), ...Array(4).fill([0, 1])], [1, 0, 0, 0, 1, 1, 0, 0]);

  test.each([
    ["choquet", {}, 0.1 + 0.8 * 0.25],
    ["choquet", { order: 1 }, 0.9 * 0.375 + 0.1 * 0.625],
    ["sugeno", {}, 0.25],
    ["shapley-mean", {}, 0.9 * 0.375 + 0.1 * 0.625],
    ["owa", {}, (0.9 * 3) / 8 + (0.1 * 5) / 8],
    ["owa", { weights: [3, 1] }, 0.7],
  ])("%s with %j scores (0.9, 0.1)", (name, options, expected) => {
    expectClose(trained(plugin, name, train, { options }).score([0.9, 0.1]), [expected], name, 1e-9);
  });

  test("choquet-heuristic comes near the exact fit", () => {
    const options = { rate: 0.1, passes: 100 };
    expect(trained(plugin, "choquet-heuristic", train, { options }).score([1, 0])[0]).toBeCloseTo(0.25, 0.7);
  });

  test("choquet explains itself, and each measure's part in a score", () => {
    const { explain, contributions } = trained(plugin, "choquet", train);
    expectClose([explain().importance, explain().interaction], [0.375, 0.625, 0, 0.25, 0.25, 0], "indices", 1e-9);
    // From the typical row (0.5, 0.5): (1, 0.5) scores 0.625, (0.5, 0) scores 0.125, and (1, 0) scores 0.25.
    expectClose(contributions([1, 0]), [0.125, -0.375], "contributions", 1e-9);
  });

  test.each([
    ["choquet", { order: 0 }, /option order: expected a whole number/],
    ["choquet", { oder: 2 }, /oder/],
    ["choquet-heuristic", { rate: 2 }, /"rate"/],
    ["owa", { weights: [1, 2, 1] }, /expected 2 owa weights/],
  ])("%s refuses %j", (name, options, message) => {
    expect(() => trained(plugin, name, train, { options })).toThrow(message);
  });

  test("a saved capacity must suit the inputs", () => {
    const { aggregator, state } = trained(plugin, "choquet", train);
    const saved = (values) => ({ ...state, capacity: { form: "table", values } });
    expect(() => aggregator.parseState(saved([0, 1]), 2)).toThrow(/on 2 inputs/);
    expect(() => aggregator.parseState(saved([0, 1, 1, 2]), 2)).toThrow(/weigh 1/);
  });
});

test.each([
  ["min", 0.1],
  ["max", 0.9],
  ["median", 0.3],
])("%s of four measures", (name, expected) => {
  const row = [0.4, 0.9, 0.1, 0.2];
  expectClose(trained(plugin, name, table([row])).score(row), [expected]);
});

describe("the paper's capacity over WP, MAP, AC and LMBB", () => {
  const paper = capacity([
    0, 0.264951, 0.778734, 0.887959, 0.163252, 0.470612, 0.796224, 0.98251, 0.53729, 0.55478, 0.838088, 0.905448,
    0.723583, 0.741073, 0.98251, 1,
  ]);
  const timesFour = (values) => values.map((value) => 4 * value);

  test("gives Tables III and IV, which are scaled by 4", () => {
    expectClose(timesFour(shapley(paper)), [0.517512, 1.930417, 0.536041, 1.01603], "Table III", 5e-6);
    const tableFour = [
      [0, -0.255104, 0.041425, -0.776167],
      [-0.255104, 0, -0.418659, -1.405465],
      [0.041425, -0.418659, 0, 0.102432],
      [-0.776167, -1.405465, 0.102432, 0],
    ];
    expectClose(interaction(paper).map(timesFour), tableFour, "Table IV", 5e-6);
  });

  test("loses WP first", () => {
    expect(mostRedundant(paper)).toBe(0);
  });
});

describe("selection", () => {
  test("drops a measure that another stands in for before a weaker one that is alone", () => {
    const substitutes = [
      [0, 0, 0],
      [0, 0, -0.4],
      [0, -0.4, 0],
    ];
    expect(mostRedundant(twoAdditive([0.1, 0.5, 0.4], substitutes))).toBe(2);
    expect(mostRedundant(additive([0.5, 0.1, 0.4]))).toBe(1);
  });

  const corners = range(160).map((index) => range(4).map((bit) => (index >> bit) & 1));

  test.each([true, false])("keeps the two measures that decide, with a dev part: %s", (hasDev) => {
    const train = table(
      corners,
      corners.map((row) => row[1] & row[3]),
    );
    const { aggregator, state, explain, score } = trained(plugin, "choquet-selected", train, {
      dev: hasDev ? train : undefined,
    });
    const { importance, selection } = explain();
    expect(selection.map(({ inputs }) => inputs.length)).toEqual([4, 3, 2]);
    expect(selection.find((step) => step.chosen).inputs).toEqual([1, 3]);
    expectClose([importance, score([0, 0.8, 1, 0.3])], [0, 0.5, 0, 0.5, 0.3], "fit", 1e-8);
    expect(aggregator.variants(state).map(({ label }) => label)).toEqual(["4 measures", "3 measures", "2 measures"]);
  });

  test("keeps all the measures when the dev part needs them", () => {
    const train = table(
      corners,
      corners.map((row) => Math.max(...row)),
    );
    expect(trained(plugin, "choquet-selected", train, { dev: train }).explain().selection[0].chosen).toBe(true);
  });
});

test("above 8 measures the default order is 2, and an order too large names one that works", () => {
  const train = table(
    randomRows(50, 30, 1),
    range(50).map((row) => row % 2),
  );
  expect(trained(plugin, "choquet", train).state.capacity.form).toBe("k-additive");
  expect(() => trained(plugin, "choquet", train, { options: { order: 3 } })).toThrow(/order 2 would work/);
});

test("the aggregators that start from one fit share it through the host, and give the same states", () => {
  const rows = randomRows(300, 10, 1);
  const train = table(
    rows,
    rows.map((row) => Number(row[0] + row[1] > 0.8)),
  );
  const done = new Map();
  const once = (key, work) => done.get(key) ?? done.set(key, work()).get(key);
  const sizes = ["sugeno", "choquet", "shapley-mean", "choquet-selected"].map((name) => {
    const { aggregator, state } = trained(plugin, name, train);
    expect(aggregator.fit(train, {}, { random: seededRandom(1), warn() {}, once })).toEqual(state);
    return done.size;
  });
  // The pass over the rows and one fit; then selection's sizes from 9 down to 2.
  expect(sizes).toEqual([2, 2, 2, 10]);
});
