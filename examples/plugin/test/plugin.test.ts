import { checkAggregator, createRegistry, encodeText, makeSource, scoreTable, wordTexts } from "@sureword/core";
import { expect, it } from "vitest";
import plugin from "../index.js";

const { aggregators, measures, formats } = createRegistry(plugin);
const [geometricMean, powerMean] = aggregators;
const read = (text) => [...formats[0].read(makeSource("calls.txt", encodeText(text)), { role: "hypothesis" })];

it.each(aggregators)("$name obeys the laws", (aggregator) => {
  expect(() => checkAggregator(aggregator)).not.toThrow();
});

it("takes the geometric mean", () => {
  const table = scoreTable({ a: Float64Array.of(0.2), b: Float64Array.of(0.8) });
  expect(geometricMean.score(null, table)[0]).toBeCloseTo(0.4);
});

it("leans toward the minimum when one low measure marks an error", () => {
  const table = scoreTable({ a: Float64Array.of(0.1, 0.9, 0.9), b: Float64Array.of(0.9, 0.1, 0.9) });
  expect(powerMean.fit({ ...table, correct: Uint8Array.of(0, 0, 1) }, { reach: 3 })).toEqual({ exponent: -3 });
});

it("reads its format and marks a repeated word", () => {
  const [recording] = read("#slashes\ncall-1 the/0.9 the/0.4 end/1\n");
  expect(wordTexts(recording.words)).toEqual(["the", "the", "end"]);
  expect([...recording.scores.get("confidence")]).toEqual([0.9, 0.4, 1]);
  expect([...measures[0].compute(null, recording).columns[0]]).toEqual([1, 0, 1]);
});

it("names the line of a bad token", () => {
  expect(() => read("#slashes\ncall-1 the\n")).toThrow('calls.txt:2: expected WORD/CONFIDENCE, got "the"');
});
