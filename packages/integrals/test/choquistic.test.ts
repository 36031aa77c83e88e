import { checkAggregator, type Labelled, rowsWhere, seededRandom } from "@sureword/core";
import { describe, expect, it } from "vitest";
import { choquistic } from "../src/choquistic/index.js";
import { addLossGradient, logLoss, pairsAt } from "../src/choquistic/objective.js";
import { addPenalty } from "../src/choquistic/penalty.js";
import { knotOffsets, locateRows } from "../src/choquistic/sample.js";

const sigmoid = (odds: number) => 1 / (1 + Math.exp(-odds));
const logit = (chance: number) => Math.log(chance / (1 - chance));

/** Three uniform inputs, and labels drawn from the given log-odds. */
function tableOf(rows: number, odds: (row: number[], group: number) => number, groupSize = 250): Labelled {
  const random = seededRandom(rows);
  const columns = [0, 1, 2].map(() => new Float64Array(rows).map(random));
  const groups = new Uint32Array(rows).map((_, row) => row / groupSize);
  const correct = Uint8Array.from(groups, (group, row) =>
    Number(
      random() <
        sigmoid(
          odds(
            columns.map((column) => column[row]),
            group,
          ),
        ),
    ),
  );
  return { names: ["a", "b", "c"], columns, rows, correct, groups };
}

const fitted = (table: Labelled, options = {}) =>
  choquistic.fit(table, choquistic.parseOptions(options), { random: seededRandom(1), warn() {} });
const oneRow = (...values: number[]) => ({
  names: ["a", "b", "c"],
  columns: values.map((value) => Float64Array.of(value)),
  rows: 1,
});

it("obeys the laws of an aggregator", () => {
  expect(() => checkAggregator(choquistic)).not.toThrow();
});

it("has the gradient that finite differences give, for loss and penalty together", () => {
  const knots = [
    [0, 0.3, 0.6, 1],
    [0, 0.5, 1],
    [0, 1],
  ];
  const sample = locateRows(
    tableOf(600, ([a]) => 4 * a - 2),
    knots,
  );
  const random = seededRandom(3);
  sample.weights.set(sample.weights.map(() => 0.5 + random()));
  const layout = {
    inputs: 3,
    offsets: knotOffsets(knots),
    pairs: Int32Array.of(0, 1, 1, 2),
    anchor: 0,
    shifts: sample.largeGroups + 1,
  };
  const point = new Float64Array(pairsAt(layout) + 4).map(random);
  const rows = rowsWhere(600, () => true);
  const valueAt = (at: Float64Array) =>
    logLoss(layout, at, sample, rows) + addPenalty(layout, at, 3, new Float64Array(at.length));
  const gradient = new Float64Array(point.length);
  addLossGradient(layout, point, sample, rows, 1, gradient);
  addPenalty(layout, point, 3, gradient);
  for (const [at, value] of point.entries()) {
    expect(gradient[at]).toBeCloseTo(
      (valueAt(point.with(at, value + 1e-7)) - valueAt(point.with(at, value - 1e-7))) / 2e-7,
      3,
    );
  }
});

describe("a state worked by hand", () => {
  const line = { x: [0, 1], y: [0, 1] };
  const saved = {
    bias: -1,
    scale: 4,
    shapley: [0.5, 0.3, 0.2],
    interactions: [{ first: 0, second: 1, index: 0.4 }],
    utilities: [line, line, { x: [0, 0.5, 1], y: [0, 1, 0] }],
    typical: [0.5, 0.5, 0.5],
    penalty: 1,
  };
  const state = choquistic.parseState(saved, 3);
  const row = oneRow(0.9, 0.4, 0.75);

  it("scores by the 2-additive Choquet integral of its utilities", () => {
    // 0.45 + 0.12 + 0.1 − 0.2 × 0.5 = 0.57.
    expect(logit(choquistic.score(state, row)[0])).toBeCloseTo(-1 + 4 * 0.57, 9);
  });

  it("shares a row's log-odds among the inputs as Shapley does", () => {
    // The pair takes 0.8 × (0.4, 0.1, 0.5) when a, b or both have moved: a bears 0.32, and b 0.08.
    const shares = choquistic.contributions(state, row).map(([share]) => Number(share.toFixed(9)));
    expect(shares).toEqual([0.48, -0.2, 0]);
  });

  it("is refused when its capacity is not monotone", () => {
    expect(() => choquistic.parseState({ ...saved, interactions: [{ first: 0, second: 1, index: 0.7 }] }, 3)).toThrow(
      "monotone",
    );
  });
});

describe("a fit", () => {
  it.each([
    ["complement each other", Math.min, 1],
    ["stand in for each other", Math.max, -1],
  ])("finds two inputs that %s, and leaves out the noise", (_, join, sign) => {
    const { importance, interaction } = choquistic.explain(fitted(tableOf(8000, ([a, b]) => 7 * join(a, b) - 3.5)));
    expect(sign * interaction[0][1]).toBeGreaterThan(0.4);
    expect(importance[2]).toBeLessThan(0.15);
  });

  it("learns a utility that rises and falls", () => {
    const odds = ([a]: number[]) => 2 - 8 * Math.abs(a - 0.5);
    const state = fitted(tableOf(8000, odds));
    for (const a of [0.1, 0.3, 0.5, 0.7, 0.9]) {
      expect(Math.abs(choquistic.score(state, oneRow(a, 0.5, 0.5))[0] - sigmoid(odds([a])))).toBeLessThan(0.07);
    }
  });

  it("gives less credit to an input that merely tells groups apart, once it knows the groups", () => {
    const table = tableOf(8000, ([a], group) => 4 * a - 2 + (group % 2 ? 1 : -1), 2000);
    table.columns[2].set(Float64Array.from(table.groups, (group) => group / 3));
    const creditWith = (groups: Uint32Array) => {
      const state = fitted({ ...table, groups }, { penalty: 10 });
      const [lenient, strict] = [1 / 3, 2 / 3].map((c) => logit(choquistic.score(state, oneRow(0.5, 0.5, c))[0]));
      return lenient - strict;
    };
    expect(creditWith(table.groups)).toBeLessThan(creditWith(table.groups.map((_, row) => row)) - 0.1);
  });
});
