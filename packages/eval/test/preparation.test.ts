import { expect, it } from "vitest";
import { fitPreparation, parsePreparation, prepare } from "../src/index.js";
import { labelled } from "./tables.js";

const train = labelled(
  {
    unit: [0.1, 0.3, 0.5, 0.7, 0.9],
    cost: [50, 40, 30, 20, 10],
    gappy: [NaN, 0.2, 0.4, 0.9, 0.5],
    never: Array(5).fill(NaN),
  },
  [0, 0, 1, 1, 1],
);
const preparation = parsePreparation(JSON.parse(JSON.stringify(fitPreparation(train))));
const byName = ({ names, columns }) => Object.fromEntries(names.map((name, at) => [name, [...columns[at]]]));

it("passes, maps, turns and fills as the contract says", () => {
  expect(byName(prepare(preparation, train))).toEqual({
    unit: [0.1, 0.3, 0.5, 0.7, 0.9],
    cost: [0, 0.25, 0.5, 0.75, 1],
    gappy: [0.45, 0.2, 0.4, 0.9, 0.5],
    never: [0.5, 0.5, 0.5, 0.5, 0.5],
    "gappy:missing": [0, 1, 1, 1, 1],
  });
  expect(train.columns[2][0]).toBeNaN();
});

it("matches columns by name, and bounds values that training never saw", () => {
  const later = labelled({ never: [3, 3], gappy: [0, 0], cost: [-Infinity, NaN], unit: [7, NaN] }, [1, 1]);
  expect(byName(prepare(preparation, later))).toMatchObject({ unit: [1, 0.5], cost: [1, 0.5], never: [0.5, 0.5] });
});

it("names a column that is not there", () => {
  expect(() => prepare(preparation, labelled({ unit: [1] }, [1]))).toThrow('a measure named "cost"');
});

it("refuses a damaged preparation", () => {
  expect(() => parsePreparation({ columns: [{ name: "a", map: null, fill: 2, whenMissing: null }] })).toThrow("fill");
});
