import { seededRandom } from "@sureword/core";
import { expect, it } from "vitest";
import {
  compareByGroup,
  confidenceMetrics,
  groupFolds,
  metricsWithIntervals,
  rateInterval,
  splitGroups,
} from "../src/index.js";
import { criticalValue } from "../src/student.js";
import { holm, judgeDifferences } from "../src/verdicts.js";
import { drawScores } from "./tables.js";

it.each([
  [1, 12.706],
  [2, 4.303],
  [5, 2.571],
  [30, 2.042],
  [5000, 1.96],
])("has the tabulated t for %i degrees of freedom", (freedom, t) => {
  expect(criticalValue(0.05, freedom)).toBeCloseTo(t, 2);
});

it("equals the jackknife done the slow way, ties included", () => {
  const words = drawScores({ rows: 600, draw: (random) => Math.ceil(random() * 9) / 10 });
  const { intervals } = metricsWithIntervals(words, words.scores);
  const without = [0, 1, 2, 3, 4, 5].map((group) => {
    const isKept = (_, row) => words.groups[row] !== group;
    return confidenceMetrics(words.scores.filter(isKept), words.correct.filter(isKept));
  });
  for (const figure of ["cer", "nce", "auc"]) {
    const mean = without.reduce((sum, metrics) => sum + metrics[figure], 0) / 6;
    const error = Math.sqrt((5 / 6) * without.reduce((sum, metrics) => sum + (metrics[figure] - mean) ** 2, 0));
    expect(intervals[figure].high - intervals[figure].value).toBeCloseTo(2.570582 * error, 6);
  }
});

it("covers the true error rate about 95 times in 100 with six unlike groups", () => {
  let covered = 0;
  for (let seed = 0; seed < 300; seed++) {
    const rates = Array.from({ length: 6 }, seededRandom(1000 + seed)).map((draw) => 0.6 + 0.3 * draw);
    const words = drawScores({ rows: 600, seed, chance: (_, group) => rates[group] });
    const { low, high } = metricsWithIntervals(words, words.scores, 0).intervals.cer;
    covered += Number(low <= 0.25 && 0.25 <= high);
  }
  expect(covered / 300).toBeGreaterThan(0.91);
  expect(covered / 300).toBeLessThan(0.985);
});

it("keeps that coverage when a few groups hold most of the words", () => {
  const sizes = Float64Array.of(900, 700, 500, ...Array(20).fill(10));
  let covered = 0;
  for (let seed = 0; seed < 1000; seed++) {
    const random = seededRandom(seed);
    const counts = sizes.map((size) => size * (0.1 + 0.1 * (random() + random() + random())));
    const { low, high } = rateInterval(counts, sizes);
    covered += Number(low <= 0.25 && 0.25 <= high);
  }
  expect(covered / 1000).toBeGreaterThan(0.92);
});

it("pairs its differences, and gives no interval from one group", () => {
  const words = drawScores({ rows: 3000 });
  const contenders = [words.scores, words.scores.map((score) => score ** 4)].map((probabilities) => ({
    probabilities,
  }));
  const [, { auc, nce }] = compareByGroup(words, contenders).differences;
  expect(auc).toEqual({ value: 0, low: 0, high: 0, p: 1 });
  expect(nce.high).toBeLessThan(0);
  expect(compareByGroup({ ...words, groups: new Uint32Array(3000) }, contenders).intervals[0].auc.low).toBeNaN();
});

it("lets a rate pass 1", () => {
  // With equal totals it is the t interval of the mean of 1.1, 1.2 and 1.3.
  const { high } = rateInterval(Float64Array.of(11, 12, 13), Float64Array.of(10, 10, 10));
  expect(high).toBeCloseTo(1.2 + (4.302653 * 0.1) / Math.sqrt(3), 5);
});

it("adjusts as Holm does", () => {
  expect(holm([0.04, 0.01, 0.03, 0.5]).map((p) => p.toFixed(2))).toEqual(["0.09", "0.04", "0.09", "0.50"]);
});

it("deals whole groups into parts of the sizes asked for", () => {
  const groups = Uint32Array.from({ length: 10_000 }, (_, row) => 7 * Math.floor(Math.sqrt(row)));
  const parts = splitGroups(groups, [0.6, 0.3, 0.1], seededRandom(1));
  expect(new Set(Array.from(groups, (group, row) => `${group} ${parts[row]}`)).size).toBe(100);
  for (const [part, share] of [0.6, 0.3, 0.1].entries()) {
    expect(Math.abs(parts.filter((one) => one === part).length / 10_000 - share)).toBeLessThan(0.02);
  }
  expect(groupFolds(groups, 5, seededRandom(1))).not.toEqual(groupFolds(groups, 5, seededRandom(2)));
  expect(new Set(groupFolds(Uint32Array.of(4, 4, 4, 4, 9, 2), 3, seededRandom(1))).size).toBe(3);
});

it("asks more of a loss to a baseline that was picked on the same words, and marks nothing too small to show", () => {
  const verdict = (value, candidates) => {
    const difference = { value, low: value, high: value, p: 0.002 };
    return judgeDifferences([{ cer: difference, nce: difference, auc: difference }], candidates)[0].nce.verdict;
  };
  // Ten candidates make 45 pairs, and 45 × 0.002 is above 0.05.
  expect([verdict(-0.1, 1), verdict(-0.1, 10), verdict(0.1, 10)]).toEqual(["worse", "noise", "better"]);
  expect(verdict(1e-4, 1)).toBe("noise");
});
