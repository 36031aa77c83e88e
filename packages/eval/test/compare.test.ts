import { fromRowFunction, rowsWhere, seededRandom } from "@sureword/core";
import { expect, it } from "vitest";
import { compareAggregators } from "../src/index.js";
import { labelled } from "./tables.js";

const ROWS = 6000;
const random = seededRandom(5);
const [a, b] = [0, 1].map(() => Array.from({ length: ROWS }, random));
const correct = a.map((value, row) => Number(random() < 1 / (1 + Math.exp(4 - 6 * value - 4 * b[row]))));
const table = labelled({ a, b, cubed: a.map((value) => value ** 3) }, correct);
const span = (from, to) => rowsWhere(ROWS, (row) => row >= from && row < to);
const split = { train: span(0, 2500), dev: span(2500, 3500), test: span(3500, ROWS) };

const both = fromRowFunction("both", ([first, second]) => 0.6 * first + 0.4 * second);
/** Knows the label of each word that it was trained on, and nothing else. */
const memory = {
  ...fromRowFunction("memory", () => 0),
  parseState: (raw) => raw,
  fit: (train) => Object.fromEntries(Array.from(train.columns[0], (value, row) => [value, train.correct[row]])),
  score: (seen, { columns }) => columns[0].map((value) => seen[value] ?? 0.5),
};
const compare = (aggregators, protocol = split, options = {}, words = table) => {
  const { comparison } = compareAggregators(words, aggregators, protocol, options);
  return { ...comparison, rows: Object.fromEntries(comparison.results.map((result) => [result.name, result])) };
};

it("says which differences are beyond the noise", () => {
  const { rows, best, baseline, findings, parts } = compare([both], split, { against: "a" });
  expect([best, baseline, parts.test.groups]).toEqual(["both", "a", 25]);
  expect(["both", "b", "cubed"].map((name) => rows[name].difference.auc.verdict)).toEqual(["better", "worse", "noise"]);
  expect(rows.both.difference.cer.verdict).toBe("better");
  expect(findings).toContain("Better than a in AUC, beyond the noise: both.");
  expect(findings).toContain("Worse than a in AUC, beyond the noise: b.");
  expect(findings.at(-1)).toContain("25 test groups, at the 5% level, allowing for 3 comparisons");
});

it("gives measures that rank alike one error rate", () => {
  const { rows, baseline } = compare([]);
  expect(rows.cubed.test.cer).toBe(rows.a.test.cer);
  expect(["a", "cubed"]).toContain(baseline);
});

it("takes nothing from the test labels", () => {
  const flipped = { ...table, correct: table.correct.map((label, row) => (row < 3500 ? label : 1 - label)) };
  const [first, second] = [table, flipped].map((words) => compareAggregators(words, [both, memory], split));
  expect(second.probabilities).toEqual(first.probabilities);
  expect(second.comparison.results[3].test.cer).toBeCloseTo(1 - first.comparison.results[3].test.cer, 12);
});

it.each([
  ["a dev part", split],
  ["no dev part", { train: split.train, test: split.test }],
  ["folds", { folds: 4 }],
])("does not reward memory, with %s", (_, protocol) => {
  const { train, test } = compare([memory], protocol).rows.memory;
  expect(train.cer).toBe(0);
  expect(Math.abs(test.nce)).toBeLessThan(0.01);
  expect(Math.abs(test.auc - 0.5)).toBeLessThan(0.04);
});

it("tests every word once under cross-validation", () => {
  expect(compare([both], { folds: 4 })).toMatchObject({ folds: 4, best: "both", parts: { test: { words: ROWS } } });
});

it("names each aggregator that fails, and finishes the rest unharmed", () => {
  const broken = [
    { ...both, name: "throws", fit: () => JSON.parse("{") },
    fromRowFunction("nan", () => NaN),
    { ...both, name: "short", score: () => new Float64Array(2) },
    { ...both, name: "narrow", traits: { maxInputs: 2 } },
    { ...both, name: "vandal", score: (_, { columns }) => columns[0].fill(0.5) },
  ];
  const { failures, rows } = compare([...broken, both]);
  expect(failures.map(({ name, reason }) => `${name}: ${reason}`)).toEqual([
    expect.stringMatching(/^throws: .*JSON/),
    "nan: expected a score in [0, 1], got NaN for row 1",
    "short: expected 1000 scores, got 2",
    expect.stringContaining("narrow: takes at most 2 measures, got 3"),
  ]);
  expect(rows.both.test).toEqual(compare([both]).rows.both.test);
});

it("shows variants as rows, and can compare against one", () => {
  const picks = {
    ...memory,
    name: "pick",
    fit: () => 0,
    score: (input, { columns }) => columns[input],
    variants: () => [{ label: "second", state: 1 }],
  };
  const { rows, baseline } = compare([picks], split, { against: "pick:second" });
  expect(rows[baseline]).toMatchObject({ variantOf: "pick", test: rows.b.test });
});

it("counts a long list of measures, and points out one that runs backward", () => {
  const noise = Object.fromEntries([1, 2, 3, 4, 5].map((index) => [`noise${index}`, a.map(random)]));
  const { findings } = compare([], split, {}, labelled({ a, doubt: a.map((value) => 1 - value), ...noise }, correct));
  expect(findings).toContain("Worse than a in AUC, beyond the noise: 6 single measures.");
  expect(findings[1]).toContain("Higher for wrong words than for right ones: doubt.");
});

it("promises nothing from few groups, and refuses what cannot be compared", () => {
  expect(compare([both], { ...split, test: span(3500, 3900) }).findings.at(-1)).toContain("nothing is promised");
  expect(compare([], { ...split, test: span(3500, 3600) }).findings[1]).toContain("--folds 5");
  expect(compare([], split, { groupedBy: "stretch" }).findings.at(-1)).toContain("nothing is promised");
  expect(() => compare([both], { ...split, test: span(0, 0) })).toThrow("the test part needs both");
  expect(() => compare([both], split, { against: "bath" })).toThrow('did you mean "both"?');
  expect(() => compare([{ ...both, name: "a" }])).toThrow("has the name of an aggregator");
});

it("runs shared work once for each training table, and never across tables", () => {
  const seen = [];
  const fit = (train, _options, { once }) => {
    expect(once("rows", () => seen.push(train.rows) && train.rows)).toBe(train.rows);
    return null;
  };
  const sharers = ["first", "second"].map((name) => ({ ...both, name, fit }));
  expect(compare(sharers, { train: split.train, test: split.test }).failures).toEqual([]);
  // The train part, and its three calibration folds.
  expect(seen).toHaveLength(4);
});

it("keeps the groups from an aggregator that writes to them", () => {
  const vandal = { ...both, name: "vandal", fit: ({ groups }) => groups.fill(0).length };
  const counter = { ...both, name: "counter", fit: ({ groups }) => expect(new Set(groups).size).toBe(25) && null };
  expect(compare([vandal, counter]).failures).toEqual([]);
});

it("names an aggregator with a faulty state, explanation or need of options, and takes typed arrays", () => {
  const typed = {
    ...memory,
    name: "typed",
    fit: () => Float64Array.of(0.5),
    score: (state, { columns }) => columns[0].map((value) => value * state.at(0)),
    explain: () => ({ importance: Float64Array.of(1, 0, 0) }),
  };
  const { failures, rows } = compare([
    typed,
    { ...memory, name: "diverged", fit: () => ({ slope: NaN }) },
    { ...both, name: "vague", explain: () => ({ importance: [1] }) },
    { ...both, name: "needy", parseOptions: () => JSON.parse("{") },
  ]);
  expect(rows.typed.explanation).toEqual({ importance: [1, 0, 0] });
  expect(failures.map(({ reason }) => reason)).toEqual([
    'expected finite numbers in the state, got NaN under "slope"',
    'expected the "importance" of its explanation to describe 3 input(s)',
    expect.stringContaining("JSON"),
  ]);
});

it("says why the inputs outnumber the measures", () => {
  const gappy = labelled({ a, b: b.with(0, NaN) }, correct);
  const [{ reason }] = compare([{ ...both, traits: { maxInputs: 2 } }], split, {}, gappy).failures;
  expect(reason).toContain("got 3, counting 1 added for missing values");
});

it("points out a constant measure, a lone one, and a lead too small to show", () => {
  const level = compare([], split, {}, labelled({ a, level: a.map(() => 1) }, correct));
  expect(level.findings[1]).toContain("The same for every training word: level.");
  const nudged = [0.9999, 1.0001].map((power) => fromRowFunction(`power ${power}`, ([value]) => value ** power));
  const lone = compare(nudged, split, {}, labelled({ a }, correct));
  expect(lone.findings.slice(0, 2)).toEqual([
    expect.stringContaining("Nothing did better"),
    expect.stringContaining("nothing to fuse"),
  ]);
});

it("does not call untested differences noise", () => {
  const oneWrongGroup = { ...table, correct: table.correct.map((label, row) => (row < 3600 ? label : 1)) };
  const { findings } = compare([both], split, {}, oneWrongGroup);
  expect(findings).toContainEqual(expect.stringContaining("Differences in AUC could not be tested"));
  expect(findings).not.toContainEqual(expect.stringMatching(/No difference .* in AUC/));
});
