import fc from "fast-check";
import { expect, it } from "vitest";
import { chooseThreshold, confidenceCurves, confidenceMetrics } from "../src/index.js";
import { rank } from "../src/ranking.js";
import { drawScores } from "./tables.js";

const scores = Float64Array.of(0.9, 0.2, 0.6, 0.6, 0.8);
const correct = Uint8Array.of(1, 0, 1, 0, 1);

it("gives the figures worked by hand", () => {
  const metrics = confidenceMetrics(scores, correct);
  const entropy = -3 * Math.log(0.6) - 2 * Math.log(0.4);
  const expected = {
    cer: 1 / 5,
    auc: 5.5 / 6,
    nce: 1 + Math.log(0.9 * 0.8 * 0.6 * 0.4 * 0.8) / entropy,
    brier: (0.01 + 0.04 + 0.16 + 0.36 + 0.04) / 5,
    ece: (0.1 + 0.2 + 2 * 0.1 + 0.2) / 5,
    // Between the points (0, 1/2) and (1/3, 0).
    eer: 0.2,
    averagePrecisionWrong: (1 + 2 / 3) / 2,
    averagePrecisionRight: (1 + 1 + 3 / 4) / 3,
    errorsInLowestTenth: 0.25,
  };
  for (const [name, value] of Object.entries(expected)) expect(metrics[name], name).toBeCloseTo(value, 12);
});

it("leaves undefined what the words do not define", () => {
  expect(confidenceMetrics(Float64Array.of(0.5, 0.7), Uint8Array.of(1, 1))).toMatchObject({
    auc: NaN,
    nce: NaN,
    cer: 0,
  });
  expect(confidenceMetrics(new Float64Array(), new Uint8Array())).toMatchObject({ words: 0, auc: NaN });
});

it("refuses NaN", () => {
  expect(() => confidenceMetrics(Float64Array.of(0.5, NaN), Uint8Array.of(1, 0))).toThrow("NaN");
});

it("sorts any doubles as the engine does", () => {
  const property = fc.property(fc.float64Array({ noNaN: true, maxLength: 60 }), (values) => {
    const { order } = rank(values, new Uint8Array(values.length));
    expect(Float64Array.from(order, (row) => values[row])).toEqual(values.toSorted());
  });
  fc.assert(property, { seed: 1 });
});

it("chooses a threshold that no other beats", () => {
  const words = fc.array(fc.tuple(fc.integer({ min: 0, max: 5 }), fc.integer({ min: 0, max: 1 })), { minLength: 1 });
  const property = fc.property(words, (pairs) => {
    const mistakes = (cut) => pairs.filter(([score, label]) => Number(score / 5 >= cut) !== label).length;
    const chosen = chooseThreshold(
      Float64Array.from(pairs, ([score]) => score / 5),
      Uint8Array.from(pairs, ([, label]) => label),
    );
    expect(mistakes(chosen)).toBe(Math.min(...[0, 0.1, 0.3, 0.5, 0.7, 0.9, 1.1].map(mistakes)));
  });
  fc.assert(property, { seed: 1 });
});

it("draws the curves worked by hand", () => {
  const { det, effort, reliability } = confidenceCurves(scores, correct);
  expect(det).toEqual({ x: [0, 0, 0, 0.5, 1], y: [1, 2 / 3, 1 / 3, 0, 0] });
  expect([0, 20, 40, 60, 100].map((percent) => effort.y[percent])).toEqual([0, 0.5, 0.75, 1, 1]);
  expect(reliability[1]).toEqual({ words: 2, confidence: 0.6, rightShare: 0.5 });
});

it("keeps a DET curve small on many words", () => {
  const many = drawScores({ rows: 50_000 });
  expect(confidenceCurves(many.scores, many.correct).det.x.length).toBeLessThan(300);
});

it.each([100, 1e9])("ranks many rows as a plain sort does, with up to %d distinct scores", (levels) => {
  const values = Float64Array.from({ length: 40_000 }, (_, row) => (((row * 7919) ** 2 % levels) - 50) / levels);
  const { order } = rank(values, new Uint8Array(values.length));
  expect(Float64Array.from(order, (row) => values[row])).toEqual(values.toSorted());
  expect(new Set(order).size).toBe(values.length);
});
