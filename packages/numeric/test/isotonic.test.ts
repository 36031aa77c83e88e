import fc from "fast-check";
import { expect, it } from "vitest";
import { choleskySolver, isotonicRegression } from "../src/index.js";

it("isotonic regression equals the max-min formula of Barlow and others", () => {
  const points = fc.array(fc.tuple(fc.integer({ min: -9, max: 9 }), fc.integer({ min: 1, max: 5 })));
  const property = fc.property(points, (pairs) => {
    const mean = (from, to) => {
      const stretch = pairs.slice(from, to + 1);
      return stretch.reduce((sum, [v, w]) => sum + v * w, 0) / stretch.reduce((sum, [, w]) => sum + w, 0);
    };
    const all = [...pairs.keys()];
    const fitted = isotonicRegression(
      pairs.map(([value]) => value),
      pairs.map(([, weight]) => weight),
    );
    for (const at of all) {
      const lows = all.slice(0, at + 1).map((from) => Math.min(...all.slice(at).map((to) => mean(from, to))));
      expect(fitted[at]).toBeCloseTo(Math.max(...lows), 10);
    }
  });
  fc.assert(property, { seed: 1 });
});

it("the Cholesky solver passes over a duplicate unknown", () => {
  const solve = choleskySolver(Float64Array.of(4, 4, 2, 4, 4, 2, 2, 2, 10), 3);
  expect([...solve([8, 8, 22])].map((value) => value.toFixed(9))).toEqual([
    "1.000000000",
    "0.000000000",
    "2.000000000",
  ]);
});
