import { expect, it } from "vitest";
import { checkAggregator, fromRowFunction } from "../src/index.js";

const sound = fromRowFunction("sample", (row) => Math.min(...row), { traits: { monotone: true, idempotent: true } });
const loose = { ...sound, traits: { monotone: false, idempotent: false } };

function refuseConstant({ columns }) {
  if (columns.some((column) => new Set(column).size === 1)) throw new Error("singular");
  return null;
}

it("passes a sound aggregator", () => {
  expect(() => checkAggregator(sound)).not.toThrow();
});

it.each([
  ["each row gets a score", { score: (_, { rows }) => new Float64Array(rows).fill(NaN) }],
  ["each row gets a score", { score: () => new Float64Array(3) }],
  ["inputs are left untouched", { fit: ({ columns }) => columns[0].sort().length }],
  ["one seed gives one state", { fit: () => Math.random() }],
  ["a JSON round trip", { fit: () => 0.5, score: (state, { rows }) => new Float64Array(rows).fill(state ?? 0) }],
  ["rows score independently", { score: (_, { columns }) => columns[0].toSorted() }],
  ["a monotone", { traits: { monotone: true }, score: (_, { columns }) => columns[0].map((value) => 1 - value) }],
  ["an idempotent", { traits: { idempotent: true }, score: (_, { columns }) => columns[0].map(Math.sqrt) }],
  ["constant and duplicate columns", { fit: refuseConstant }],
  ["a dev part", { fit: (_train, _options, { dev }) => dev?.absent.field ?? null }],
  ["explanations", { explain: () => ({}) }],
  ["explanations", { explain: () => ({ importance: [1, 1, 1, 1] }) }],
])("catches a breach of: %s", (law, fault) => {
  expect(() => checkAggregator({ ...loose, ...fault })).toThrow(`aggregator sample: breaks the law "${law}`);
});
