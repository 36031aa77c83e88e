import { describe, expect, test } from "vitest";
import * as measures from "../src/index.js";
import { expectClose, expectMonotone, range } from "./definitions.js";

const { lambdaMeasure, randomCapacity, sugenoLambda } = measures;

describe("Sugeno's λ", () => {
  test.each([
    [0.2, 0.3],
    [0.5, 0.5],
    [0.001, 0.002],
    [1e-7, 1e-6],
    [0.99999, 0.99999],
  ])("is (1 − a − b) / ab for the densities %d and %d", (first, second) => {
    expectClose(sugenoLambda([first, second]), (1 - first - second) / (first * second), "λ", 1e-14);
    expect([...lambdaMeasure([first, second]).values]).toEqual([0, first, second, 1]);
  });

  test("keeps its distance from −1 when that is 1e-8", () => {
    // 1 + λ = (1 + 0.9 λ)^8, which is 0.1^8 to six digits.
    const densities = Array(8).fill(0.9);
    expect((1 + sugenoLambda(densities)) / 1e-8).toBeCloseTo(1, 5);
    expectMonotone(lambdaMeasure(densities));
    expect(lambdaMeasure(densities).values[0b111]).toBeCloseTo(0.999, 7);
  });

  test("does not exist for one small density", () => {
    expect(() => sugenoLambda([0.4, 0])).toThrow(/two densities above 0/);
    expect(() => sugenoLambda([0.4, 1.5])).toThrow(/at most 1/);
  });
});

test("a set is as possible as its best member, and as necessary as its complement is impossible", () => {
  expectClose(measures.possibilityMeasure([1, 0.6, 0.2]).values, [0, 1, 0.6, 1, 0.2, 1, 0.6, 1]);
  expectClose(measures.necessityMeasure([1, 0.6, 0.2]).values, [0, 0.4, 0, 0.8, 0, 0.4, 0, 1]);
});

describe("random capacities", () => {
  test.each([
    ["general", (source) => measures.additivityOrder(source) === 5],
    ["additive", measures.isAdditive],
    ["two-additive", (source) => measures.additivityOrder(source) === 2],
    ["cardinal", measures.isSymmetric],
    ["belief", (source) => measures.mobius(source).values.every((term) => term >= 0)],
    ["balanced", measures.isBalanced],
  ])("of the %s family belong to it, and follow the seed", (family, belongs) => {
    const draw = (seed) => measures.capacity(randomCapacity(5, { seed, family }).values);
    for (const seed of range(10))
      expect([belongs(draw(seed)), measures.isNormalized(draw(seed))]).toEqual([true, true]);
    expect(draw(1).values).toEqual(draw(1).values);
    expect(draw(1).values).not.toEqual(draw(2).values);
  });
});
