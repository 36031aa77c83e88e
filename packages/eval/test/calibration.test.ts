import fc from "fast-check";
import { expect, it } from "vitest";
import { calibrate, confidenceMetrics, fitCalibration, parseCalibration } from "../src/index.js";
import { drawScores } from "./tables.js";

const sigmoid = (logit) => 1 / (1 + Math.exp(-logit));
const SHAPES = {
  "calibrated probabilities": { draw: (random) => sigmoid(8 * random() - 1) },
  "overconfident scores": {
    draw: (random) => sigmoid(16 * random() - 3),
    chance: (s) => sigmoid(Math.log(s / (1 - s)) / 3),
  },
  "a pile at 1.00": {
    draw: (random) => (random() < 0.75 ? 1 : Math.round(30 + 69 * random()) / 100),
    chance: (score) => (score === 1 ? 0.97 : 0.2 + 0.55 * score),
  },
  "a narrow range": { draw: (random) => 0.7 + 0.01 * random(), chance: (score) => sigmoid(500 * (score - 0.702)) },
  "log-likelihoods": { draw: (random) => -20 * random(), chance: (score) => sigmoid(4 + score / 4) },
  "scores that say nothing": { chance: () => 0.8 },
};

function nceLost(shape, rows, seed) {
  const [train, test] = [drawScores({ ...shape, rows, seed }), drawScores({ ...shape, rows: 20_000, seed: 99 })];
  const probabilities = calibrate(fitCalibration(train.scores, train.correct), test.scores);
  return confidenceMetrics(test.truth, test.correct).nce - confidenceMetrics(probabilities, test.correct).nce;
}

it.each(Object.entries(SHAPES))("comes near the true probabilities of %s", (_, shape) => {
  expect(nceLost(shape, 30_000, 1)).toBeLessThan(0.002);
  for (const seed of [1, 2, 3]) expect(nceLost(shape, 1500, seed)).toBeLessThan(0.02);
});

it("rises strictly inside (0, 1), and survives JSON, whatever the words", () => {
  const score = fc.oneof(fc.double({ min: 0, max: 1, noNaN: true }), fc.constantFrom(0, 0.5, 1));
  const grid = Float64Array.from({ length: 1001 }, (_, step) => step / 1000);
  const words = fc.array(fc.tuple(score, fc.integer({ min: 0, max: 1 })), { maxLength: 80, size: "max" });
  const property = fc.property(words, (pairs) => {
    const fitted = fitCalibration(
      Float64Array.from(pairs, ([value]) => value),
      Uint8Array.from(pairs, ([, label]) => label),
    );
    const heights = [0, ...calibrate(parseCalibration(JSON.parse(JSON.stringify(fitted))), grid), 1];
    expect(heights.every((height, at) => at === 0 || height > heights[at - 1])).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

it("reads straight lines between its points", () => {
  const curve = { x: [0, 0.5, 0.5001, 1], y: [0.1, 0.2, 0.6, 0.9] };
  const got = calibrate(curve, Float64Array.of(-1, 0.25, 0.50005, 1, 2, NaN));
  expect([...got].map((value) => value.toFixed(6)).join()).toBe("0.100000,0.150000,0.400000,0.900000,0.900000,NaN");
});

it.each([null, { x: [0, 1], y: [0.6, 0.4] }, { x: [0, 1], y: [0, 0.5] }, { x: [1, 0], y: [0.1, 0.5] }])(
  "refuses the damaged calibration %j",
  (raw) => expect(() => parseCalibration(raw)).toThrow("rising curve"),
);
