import { seededRandom } from "@sureword/core";
import { expect, test } from "vitest";
import { alignTokens } from "../../src/align/align-tokens.js";
import { upperBound } from "../../src/align/upper-bound.js";
import { alignPlainTable, lettersOf } from "./full-table.js";

const align = (reference, hypothesis) =>
  lettersOf(alignTokens(Uint32Array.from(reference), Uint32Array.from(hypothesis)));

function randomPair(random, length) {
  const below = (count) => Math.floor(random() * count);
  const vocabulary = [2, 4, 30, 2000][below(4)];
  const errorRate = [0, 0.02, 0.2, 0.6, 1][below(5)];
  const words = (count) => Array.from({ length: count }, () => below(vocabulary));
  const one = words(below(length));
  const other = one.flatMap((word) => (random() < errorRate ? words(below(3)) : [word]));
  for (let cuts = below(3); cuts > 0; cuts--) {
    const at = [0, other.length, below(other.length)][below(3)];
    other.splice(at, below(2) * below(length / 2), ...words(below(2) * below(length / 2)));
  }
  return random() < 0.5 ? [one, other] : [other, one];
}

test("ties go to the diagonal, then the insertion, from the end", () => {
  expect(align([1, 1], [1])).toBe("DC");
  expect(align([1, 2], [2, 1])).toBe("DCI");
  expect(align([1, 2], [3])).toBe("DS");
});

test("an empty side is all gaps", () => {
  expect([align([], []), align([1, 2], []), align([], [1])]).toEqual(["", "DD", "I"]);
});

test("tokens may be any 32-bit numbers", () => {
  expect(align([4e9, 7, 3e9], [4e9, 8, 3e9])).toBe("CSC");
});

test("the bound stays tight across a long skipped stretch and a long added one", () => {
  const run = (from, to) => Array.from({ length: to - from }, (_, at) => from + at);
  const reference = Uint32Array.from(run(0, 20_000));
  const hypothesis = Uint32Array.from([
    ...run(0, 3000),
    ...run(5000, 9000),
    ...run(30_000, 31_500),
    ...run(9000, 20_000),
  ]);
  const steps = ["C".repeat(3000), "D".repeat(2000), "C".repeat(4000), "I".repeat(1500), "C".repeat(11_000)];
  expect(align(reference, hypothesis)).toBe(steps.join(""));
  expect(upperBound(reference, hypothesis)).toBe(3 * (2000 + 1500));
});

test.each([
  [3000, 12],
  [500, 150],
  [Number(process.env.ALIGN_ROUNDS ?? 80), 1800],
])("agrees with the whole table on %i random pairs of up to %i tokens", { timeout: 600_000 }, (rounds, length) => {
  const random = seededRandom(length);
  for (let round = 0; round < rounds; round++) {
    const [reference, hypothesis] = randomPair(random, length);
    expect(align(reference, hypothesis)).toBe(alignPlainTable(reference, hypothesis));
  }
});
