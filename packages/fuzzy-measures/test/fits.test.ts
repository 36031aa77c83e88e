import { describe, expect, test } from "vitest";
import * as measures from "../src/index.js";
import { choquetByLevels, columnsOf, expectClose, expectMonotone, randomRows, range, sum } from "./definitions.js";

const { fitHeuristic, fitLeastAbsolute, fitLeastSquares, randomCapacity } = measures;

function exactSample(source, count) {
  const rows = randomRows(count, source.size, 1);
  return [columnsOf(rows), Float64Array.from(rows, (row) => choquetByLevels(source.values, row))];
}

/** The 166 capacities on 4 criteria that take only 0 and 1. Every other is a mixture of them. */
const corners = range(2 ** 14)
  .map((bits) => [0, ...range(14).map((set) => (bits >> set) & 1), 1])
  .filter((values) => values.every((value, set) => range(4).every((bit) => values[set | (1 << bit)] >= value)));

/** The mixtures of the minima and maxima of pairs are the 2-additive capacities. */
const pairCorners = range(16).map((index) => {
  const pair = (1 << (index >> 2)) | (1 << (index & 3));
  return range(16).map((set) => +(index >> 2 < (index & 3) ? (set & pair) === pair : (set & pair) !== 0));
});

/** The error is convex, so its steepest slope toward a corner bounds how far it is from the least possible. */
function gapToOptimum(fitted, rows, targets, towards) {
  const scores = rows.map((row) => choquetByLevels(fitted.values, row));
  const slope = (corner) =>
    sum(
      rows.map((row, index) => 2 * (scores[index] - targets[index]) * (scores[index] - choquetByLevels(corner, row))),
    );
  return Math.max(...towards.map(slope)) / rows.length;
}

describe("least squares", () => {
  test.each([
    ["plain scores", 41, (row) => row],
    ["a duplicate column", 41, ([a, b, c]) => [a, a, b, c]],
    ["a column that rises with another", 41, ([a, b, c]) => [a, a * a, b, c]],
    ["constant columns", 41, ([a, b]) => [0, a, 1, b]],
    ["equal columns", 41, ([a]) => [a, a, a, a]],
    ["many ties", 41, (row) => row.map((value) => Math.round(2 * value) / 2)],
    ["negative scores", 41, (row) => row.map((value) => 3 * value - 1)],
    ["fewer rows than unknowns", 3, (row) => row],
    ["one row", 1, (row) => row],
  ])("is monotone and within 1e-8 of the optimum on %s", (_, count, shape) => {
    const rows = randomRows(count, 4, 2).map(shape);
    const targets = randomRows(count, 1, 3).map(([chance], index) => +(chance < rows[index][1]));
    for (const [order, towards] of [
      [4, corners],
      [2, pairCorners],
    ]) {
      const fitted = fitLeastSquares(columnsOf(rows), targets, { order });
      const squares = rows.map((row, index) => (choquetByLevels(fitted.values, row) - targets[index]) ** 2);
      expectMonotone(fitted);
      expect(fitted.converged).toBe(true);
      expectClose(fitted.error, sum(squares) / count);
      expect(gapToOptimum(fitted, rows, targets, towards)).toBeLessThan(1e-8);
    }
  });

  test.each([1, 2, 3, 4, 5, 6, 7, 8, 9])("fits exact data on %d criteria at full order", (size) => {
    const fitted = fitLeastSquares(...exactSample(randomCapacity(size, { seed: size }), 300));
    expect(fitted.error).toBeLessThan(1e-12);
    expect([fitted.size, fitted.converged]).toEqual([size, true]);
  });

  test.each([
    [1, "additive"],
    [2, "two-additive"],
    [3, "two-additive"],
    [5, "general"],
  ])("recovers the capacity behind exact data at order %d", (order, family) => {
    const source = randomCapacity(5, { seed: 4, family });
    expectClose(fitLeastSquares(...exactSample(source, 403), { order }).values, source.values, "values", 1e-6);
  });

  test.each([1, 2, 3, 4])("counts a row of weight 3 three times at order %d", (order) => {
    const rows = randomRows(90, 5, 5);
    const weights = rows.map((_, index) => index % 4);
    const fit = (table, options) => fitLeastSquares(columnsOf(table).slice(1), columnsOf(table)[0], options);
    const weighted = fit(rows, { order, weights });
    const repeated = fit(
      rows.flatMap((row, index) => Array(weights[index]).fill(row)),
      { order },
    );
    expectClose([weighted.error, ...weighted.values], [repeated.error, ...repeated.values], "fit", 1e-8);
  });

  test("finds a 2-additive model among 50 criteria", () => {
    const rows = randomRows(200, 50, 6);
    const targets = rows.map((row) => 0.5 * Math.min(row[3], row[47]) + 0.3 * Math.max(row[8], row[20]) + 0.2 * row[0]);
    const fitted = fitLeastSquares(columnsOf(rows), targets, { order: 2 });
    const pairs = measures.interaction(fitted);
    expect([fitted.form, fitted.converged]).toEqual(["k-additive", true]);
    expectClose([pairs[3][47], pairs[8][20], measures.shapley(fitted)[0]], [0.5, -0.3, 0.2], "indices", 1e-7);
  });

  test("on some of the columns is the fit of those alone, with their names", () => {
    const [targets, ...columns] = columnsOf(randomRows(80, 6, 7));
    const fit = measures.leastSquaresFitter(columns, targets, { names: [..."abcde"] });
    fit([0, 1, 2, 3, 4], 2);
    const some = fit(["e", "a", "c"], 2);
    expect(some.names).toEqual(["a", "c", "e"]);
    expectClose(some.values, fitLeastSquares([columns[0], columns[2], columns[4]], targets, { order: 2 }).values);
  });

  test("recovers the weights of an ordered average", () => {
    const fitted = measures.fitOwa(...exactSample(measures.owaCapacity([0.1, 0.6, 0, 0.3]), 50));
    expectClose(measures.owaWeights(fitted), [0.1, 0.6, 0, 0.3]);
  });
});

test("least absolute deviation ignores an outlier, unless that outweighs the rest", async () => {
  // Every row is (1, 0), so the fit is the weighted median of the targets.
  const sample = [
    [
      [1, 1, 1],
      [0, 0, 0],
    ],
    [0.2, 0.3, 50],
  ];
  const fitted = await fitLeastAbsolute(...sample);
  expectClose([fitted.values[1], fitted.error], [0.3, (0.1 + 49.7) / 3]);
  expectClose((await fitLeastAbsolute(...sample, { weights: [1, 1, 3] })).values[1], 1);
});

test("the heuristic corrects its rate's share of a row's error, and says when it was cut short", () => {
  // From the mean, the row (1, 0) scores 0.5 and should score 0.9.
  const fitted = fitHeuristic([[1], [0]], [0.9], { rate: 0.25, passes: 1 });
  expectClose([...fitted.values, fitted.error], [0, 0.6, 0.5, 1, 0.09]);
  expect(fitted.converged).toBe(false);
  expect(fitHeuristic([[1], [0]], [0.9], { rate: 0.25 }).converged).toBe(true);
});

describe("refuses", () => {
  const table = (size) => [range(size).map(() => [0.5]), [1]];

  test.each([
    [12, undefined, /order 12 on 12 criteria is too large to fit; order 5 would work/],
    [50, undefined, /order 2 would work/],
    [50, 3, /order 2 would work/],
    [65, 2, /order 1 would work/],
    [3, 1.5, /the order to be a whole number/],
  ])("%d criteria at order %s", async (size, order, message) => {
    expect(() => fitLeastSquares(...table(size), { order })).toThrow(message);
    await expect(fitLeastAbsolute(...table(size), { order })).rejects.toThrow(message);
  });

  test("the heuristic above 16 criteria", () => {
    expect(() => fitHeuristic(...table(17))).toThrow(/at most 16 criteria.*order 2/);
  });

  test.each([
    [[[1, 2], [1]], [1, 2], {}, /2 rows in column 1, got 1/],
    [[Float64Array.of(1, Number.NaN)], [1, 2], { names: ["cost"] }, /column cost, got NaN at row 1/],
    [[[1, 2]], [1, null], {}, /targets.*got null/],
    [[[]], [], {}, /number of rows/],
    [[[1, 2]], [1, 2], { weights: [0, 0] }, /not all 0/],
    [[[1e200], [0]], [1], {}, /scale the data down/],
  ])("bad data: %#", (columns, targets, options, message) => {
    expect(() => fitLeastSquares(columns, targets, options)).toThrow(message);
  });
});
