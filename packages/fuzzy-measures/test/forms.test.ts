import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as measures from "../src/index.js";
import { anyCapacity, expectClose, holds, range, sum } from "./definitions.js";

const { capacity, kAdditive, weightOf } = measures;
const names = ["price", "comfort"];

describe("identities", () => {
  test("the Möbius terms of a set's subsets sum to its weight, and give the capacity back", () => {
    holds(
      fc.property(anyCapacity, (source) => {
        const terms = measures.mobius(source).values;
        const sums = terms.map((_, set) => sum(terms.filter((__, subset) => (subset & set) === subset)));
        expectClose(sums, source.values);
        expectClose(measures.toCapacity(measures.mobiusCapacity(terms)).values, source.values);
      }),
    );
  });

  test("Shapley values sum to the weight of the whole set", () => {
    holds(
      fc.property(anyCapacity, fc.integer({ min: 1, max: 100 }), (source, total) => {
        expectClose(sum(measures.shapley(source)), 1);
        expectClose(sum(measures.shapley(capacity(source.values.map((value) => value * total)))), total);
      }),
    );
  });

  test("conjugation is its own inverse, keeps importance, and swaps veto with favour", () => {
    holds(
      fc.property(anyCapacity, (source) => {
        const dual = measures.conjugate(source);
        expectClose(measures.conjugate(dual).values, source.values);
        expectClose(measures.shapley(dual), measures.shapley(source));
        expectClose(measures.veto(dual), measures.favour(source));
        expectClose(measures.orness(dual), 1 - measures.orness(source));
      }),
    );
  });

  test("a saved capacity comes back in the same form", () => {
    holds(
      fc.property(anyCapacity, (source) => {
        const opened = measures.capacityFromJson(JSON.parse(JSON.stringify(measures.capacityToJson(source))));
        expect([opened.form, opened.values]).toEqual([source.form, source.values]);
      }),
    );
  });
});

test.each([
  [() => capacity([0, 0.5, 1]), /one value for each subset.*got 3/],
  [() => capacity([0.1, 0.5, 0.5, 1]), /empty set to weigh 0/],
  [() => capacity([0, 0, 0, 0]), /whole set to weigh more than 0/],
  [() => capacity([0, Number.NaN, 0.5, 1]), /got NaN at index 1/],
  [() => capacity([0, 0.3, 1.2, 1], { names }), /\{price, comfort\} weighs 1, less than its subset \{comfort\}/],
  [() => capacity([0, 0.3, 0.5, 1], { names: ["a", "a"] }), /2 different names/],
  [() => measures.mobiusCapacity([0, 0.9, 0.5, -0.6]), /monotone/],
  [() => measures.cardinal([0, 0.6, 0.5, 1]), /never fall/],
  [() => measures.additive([0.5, -0.1]), /0 or more/],
  [
    () =>
      measures.twoAdditive(
        [0.9, 0.1],
        [
          [0, 0.3],
          [0.3, 0],
        ],
        { names },
      ),
    /adding \{comfort\} to \{\}/,
  ],
  [() => measures.uniform(30).values, /at most 24 criteria/],
  [() => measures.capacityFromJson({ form: "table" }), /saved capacity/],
  [() => measures.shapley([0, 0.3, 0.5, 1]), /make one with capacity\(values\)/],
])("refuses what is not a capacity: %#", (make, message) => {
  expect(make).toThrow(message);
});

test("a capacity keeps its own copy of the values", () => {
  const values = Float64Array.of(0, 0.3, 0.5, 1);
  const source = capacity(values);
  values[1] = 9;
  expect(source.values[1]).toBe(0.3);
});

test("criteria can be named, and derived capacities keep the names", () => {
  const terms = [
    { members: ["price"], coefficient: 0.6 },
    { members: ["comfort", "price"], coefficient: 1.4 },
  ];
  const source = kAdditive(2, terms, { names });
  expect([["price"], ["comfort"], [0, "comfort"]].map((subset) => weightOf(source, subset))).toEqual([0.6, 0, 2]);
  expect(() => weightOf(source, ["speed"])).toThrow(/one of price, comfort.*got "speed"/);
  const derived = [
    measures.conjugate(source),
    measures.normalize(source),
    measures.mobius(source),
    measures.truncate(source, 1).capacity,
    measures.capacityFromJson(measures.capacityToJson(source)),
  ];
  for (const one of derived) expect(one.names).toEqual(names);
});

test("a 2-additive capacity on 50 criteria has its indices with no table", () => {
  const importance = range(50).map((index) => (index < 25 ? 0.03 : 0.01));
  const pairs = range(50).map((left) => range(50).map((right) => (left + right === 49 ? -0.02 : 0)));
  const source = measures.twoAdditive(importance, pairs);
  expectClose(measures.shapley(source), importance);
  expectClose(measures.banzhaf(source), importance);
  expectClose(measures.interaction(source), pairs);
  expectClose(measures.shapley(measures.conjugate(source)), importance);
  expectClose(weightOf(source, [0, 49]), 0.04 + 0.02 - 0.02);
  // Half of the weight is on maxima of two, whose mean is 2/3, and half on single criteria.
  expectClose(measures.expectedChoquet(source), (2 / 3 + 1 / 2) / 2);
  expect([measures.isSubmodular(source), measures.isSuperadditive(source)]).toEqual([true, false]);
});

test("the indices of non-additivity compare a set with its splits", () => {
  // Of all four criteria: 4 splits into sizes 1 and 3 that weigh 0.8, and 3 into sizes 2 and 2 that weigh 0.6.
  const source = measures.cardinal([0, 0.1, 0.3, 0.7, 1]);
  const atSizes = (indices) => [0, 1, 3, 7, 15].map((set) => indices[set]);
  expectClose(atSizes(measures.nonadditivity(source)), [0, 0.1, 0.1, 0.3, 1 - (4 * 0.8 + 3 * 0.6) / 7]);
  expectClose(atSizes(measures.nonmodularity(source)), [0, 0.1, 0.1, 0.3, 0.2]);
});
