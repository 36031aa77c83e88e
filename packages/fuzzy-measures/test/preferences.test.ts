import loadHighs from "highs";
import { describe, expect, test, vi } from "vitest";
import * as measures from "../src/index.js";
import { choquetByLevels, columnsOf, expectClose, expectMonotone, randomRows, range } from "./definitions.js";

const { fitLeastSquares, fitMaximumMargin, fitMinimumVariance, fitNearest, interaction, shapley } = measures;
const firstOverSecond = { better: [1, 0], worse: [0, 1], margin: 0.2 };

test("minimum variance moves from the mean only as far as it must", () => {
  const fitted = fitMinimumVariance([firstOverSecond]);
  expectClose([...fitted.values, fitted.variance, fitted.error], [0, 0.6, 0.4, 1, 0.04, 0]);
});

test("maximum margin goes as far as the least rise allows, in the scores' unit", async () => {
  const fitted = await fitMaximumMargin([{ better: [20, 0], worse: [0, 20], margin: 4 }], { leastRise: 0.1 });
  expectClose([...fitted.values, fitted.extraMargin], [0, 0.9, 0.1, 1, 12]);
});

test("a linear program runs on the solver that it is given", async () => {
  const solver = await loadHighs();
  const withModel = vi.fn(solver.withModel.bind(solver));
  await fitMaximumMargin([firstOverSecond], { solver: { ...solver, withModel } });
  expect(withModel).toHaveBeenCalledOnce();
});

describe.each([
  ["minimum variance", async (...input) => fitMinimumVariance(...input)],
  ["maximum margin", fitMaximumMargin],
])("%s", (_, fit) => {
  test.each([2, 3, 4])("meets preferences that a 2-additive capacity gave, at order %d", async (order) => {
    const { values } = measures.randomCapacity(4, { seed: 1, family: "two-additive" });
    const ranked = randomRows(20, 4, order).sort((a, b) => choquetByLevels(values, b) - choquetByLevels(values, a));
    const preferences = ranked.slice(1).map((worse, index) => ({ better: ranked[index], worse }));
    const fitted = await fit(preferences, { order });
    expectMonotone(fitted);
    for (const { better, worse } of preferences) {
      expect(choquetByLevels(fitted.values, better) - choquetByLevels(fitted.values, worse)).toBeGreaterThan(-1e-10);
    }
  });

  test("takes better to mean strictly better, unless the margin is 0", async () => {
    const [over, under] = [
      [1, 0],
      [0, 1],
    ].map((better) => ({ better, worse: better.toReversed() }));
    const { values } = await fit([over]);
    expect(values[1]).toBeGreaterThan(values[2]);
    await expect(fit([over, under])).rejects.toMatchObject({ conflicting: [0, 1] });
    const tied = await fit([over, under].map((preference) => ({ ...preference, margin: 0 })));
    expectClose([tied.values[1]], [tied.values[2]]);
  });

  test("names the preferences that contradict each other", async () => {
    const preferences = [firstOverSecond, { better: [1, 1], worse: [0, 0] }, { better: [0, 1], worse: [1, 0] }];
    await expect(fit(preferences)).rejects.toMatchObject({
      message: "contradictory preferences (at 0, 2): no capacity meets them",
      conflicting: [0, 2],
    });
  });

  test("says when a higher order may help", async () => {
    // No weighted mean puts the balanced option above both extremes.
    const preferences = [
      [1, 0],
      [0, 1],
    ].map((worse) => ({ better: [0.5, 0.5], worse, margin: 0.1 }));
    await expect(fit(preferences, { order: 1 })).rejects.toThrow(/no 1-additive capacity.*a higher order may/);
    expect(interaction(await fit(preferences))[0][1]).toBeGreaterThan(0.199);
  });

  test("names the bounds in a contradiction", async () => {
    const harmless = { of: [0, 1], atMost: 1 };
    await expect(fit([firstOverSecond], { bounds: [harmless, { of: [0], atMost: 0.5 }] })).rejects.toMatchObject({
      conflicting: [0],
      conflictingBounds: [1],
    });
    const bounds = [{ of: [0], atLeast: 0.7 }, harmless, { of: [1], atLeast: 0.35 }];
    await expect(fit([firstOverSecond], { bounds })).rejects.toMatchObject({
      conflictingBounds: expect.arrayContaining([2]),
    });
  });

  test("works at order 2 on 50 criteria", async () => {
    const only = (criterion) => range(50).map((index) => +(index === criterion));
    const fitted = await fit([{ better: only(7), worse: only(30), margin: 0.01 }], { order: 2 });
    expect(measures.weightOf(fitted, [7]) - measures.weightOf(fitted, [30])).toBeGreaterThan(0.01 - 1e-10);
  });

  test("refuses uneven options, and none", async () => {
    await expect(fit([{ better: [1, 0], worse: [1] }])).rejects.toThrow(/each side of preference 0, got 2 and 1/);
    await expect(fit([])).rejects.toThrow(/number of preferences/);
  });
});

describe("bounds", () => {
  const rows = randomRows(60, 4, 1);
  const sample = [columnsOf(rows), rows.map((row) => Math.max(row[0], row[1]))];

  test.each([2, 3, 4])("hold least squares back at order %d", (order) => {
    const bounds = [
      { of: ["d"], atLeast: 0.2 },
      { of: ["a", "b"], atLeast: -0.25, atMost: -0.25 },
      { of: ["a"], minus: ["b"], atLeast: 0.1 },
    ];
    const fitted = fitLeastSquares(...sample, { order, names: [..."abcd"], bounds });
    const [a, b, , d] = shapley(fitted);
    expectClose([d, interaction(fitted)[0][1], a - b], [0.2, -0.25, 0.1], "indices", 1e-9);
    expect(fitted.converged).toBe(true);
  });

  test("that cannot hold, or say nothing, are refused", () => {
    const greedy = [0, 1].map((criterion) => ({ of: [criterion], atLeast: 0.6 }));
    expect(() => fitLeastSquares(...sample, { bounds: greedy })).toThrow("contradictory bounds (at 0, 1)");
    expect(() => fitLeastSquares(...sample, { bounds: [{ of: [0] }] })).toThrow(/bound 0.*"atLeast" or "atMost"/);
  });
});

describe("the nearest capacity", () => {
  const source = measures.randomCapacity(4, { seed: 3, names: [..."abcd"] });

  test("is the target itself when nothing stands in the way", () => {
    expectClose(fitNearest(source).values, source.values);
    expect(fitNearest(source).names).toEqual(source.names);
  });

  test("of order 1 has the target's Shapley values, which are its mean weights", () => {
    expectClose(shapley(fitNearest(source, [], { order: 1 })), shapley(source));
  });

  test("gives way to a preference", () => {
    expectClose(fitNearest(measures.capacity([0, 0.3, 0.3, 1]), [firstOverSecond]).values, [0, 0.4, 0.2, 1]);
  });
});
