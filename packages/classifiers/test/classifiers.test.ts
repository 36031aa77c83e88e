import { scoreTable } from "@sureword/core";
import { describe, expect, it } from "vitest";
import plugin, { anfis, boostedTrees, linear, logistic, mean, mlp } from "../src/index.js";
import { drawTable, fit } from "./tables.js";

const meanGap = (scores, truth) =>
  scores.reduce((sum, score, row) => sum + Math.abs(score - truth[row]), 0) / truth.length;

describe.each(plugin.aggregators)("$name", (aggregator) => {
  it.each([
    ["one word", 1, () => 0.5],
    ["no wrong word", 100, () => 1],
    ["labels that one input decides", 200, ([first]) => Number(first > 0.5)],
  ])("survives %s", (_, rows, chance) => {
    const table = drawTable(rows, 2, 1, chance);
    const state = aggregator.parseState(JSON.parse(JSON.stringify(fit(aggregator, table))), 2);
    expect(aggregator.score(state, table).every((score) => score >= 0 && score <= 1)).toBe(true);
  });

  it("refuses an unknown option", () => {
    expect(() => aggregator.parseOptions({ colour: 1 })).toThrow('unknown option "colour"');
  });
});

it("mean averages each row", () => {
  const table = scoreTable({ a: Float64Array.of(0.25, 1), b: Float64Array.of(0.75, 0.5) });
  expect([...mean.score(null, table)]).toEqual([0.5, 0.75]);
});

it("linear gives the least-squares line, and keeps the order of words beyond [0, 1]", () => {
  // By hand: the slope is cov / var = 0.1 / 0.05 = 2, through the means (0.5, 0.5).
  const table = { ...scoreTable({ a: Float64Array.of(0.2, 0.4, 0.6, 0.8) }), correct: Uint8Array.of(0, 0, 1, 1) };
  const state = fit(linear, table);
  expect(state.weights[0]).toBeCloseTo(2, 6);
  expect(state.intercept).toBeCloseTo(-0.5, 6);
  const [middle, high, higher] = linear.score(state, scoreTable({ a: Float64Array.of(0.6, 0.9, 1) }));
  expect(middle).toBeCloseTo(0.7, 6);
  expect(higher).toBeGreaterThan(high);
});

it("logistic recovers the weights that made the labels", () => {
  const table = drawTable(30_000, 2, 2, ([a, b]) => 1 / (1 + Math.exp(1 - 4 * a + 2 * b)));
  const { intercept, weights } = fit(logistic, table);
  expect(meanGap([intercept, ...weights], [-1, 4, -2])).toBeLessThan(0.08);
});

it.each([mlp, anfis, boostedTrees])("$name learns an interaction that no line can", (aggregator) => {
  const saddle = ([a, b]) => 0.5 + 1.8 * (a - 0.5) * (b - 0.5);
  const [train, test] = [drawTable(6000, 3, 3, saddle), drawTable(1000, 3, 4, saddle)];
  expect(meanGap(linear.score(fit(linear, train), test), test.truth)).toBeGreaterThan(0.1);
  expect(meanGap(aggregator.score(fit(aggregator, train), test), test.truth)).toBeLessThan(0.06);
});

it("anfis has 16 rules for four measures", () => {
  expect(
    fit(
      anfis,
      drawTable(300, 4, 5, ([a]) => a),
    ).consequents,
  ).toHaveLength(16 * 5);
});

it("boosted-trees stops on the dev part", () => {
  const train = drawTable(2000, 2, 6, ([a]) => a);
  const grown = (chance) => fit(boostedTrees, train, {}, drawTable(2000, 2, 7, chance)).trees.length;
  expect(grown(([a]) => 1 - a)).toBe(1);
  expect(grown(([a]) => a)).toBeGreaterThan(20);
});

it("refuses a saved tree that loops, and weights of the wrong number", () => {
  const loop = { inputs: [0], cuts: [0.5], children: [0, -1], leaves: [0, 0] };
  expect(() => boostedTrees.parseState({ bias: 0, trees: [loop], importance: [1] }, 1)).toThrow("later splits");
  expect(() => logistic.parseState({ intercept: 0, weights: [1] }, 2)).toThrow('"weights" to be a list of 2');
});

it("says what an option may be", () => {
  expect(() => mlp.parseOptions({ first: 2.5 })).toThrow('"first" to be a whole number from 1 to 512, got 2.5');
});
