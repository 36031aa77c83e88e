import { CORRECT, makeWords, seededRandom, UNJUDGED, WRONG } from "@sureword/core";
import { expect, test } from "vitest";
import { judgeVerbatim } from "../../src/judge/verbatim.js";
import { alignFullTable, lettersOf, networkOf } from "./full-table.js";

const transcript = (text, more = {}) => ({
  words: makeWords(text.split(" ").filter(Boolean)),
  scores: new Map(),
  segments: [],
  nistMarkup: true,
  ...more,
});
const judge = (reference, hypothesis, options = {}) =>
  judgeVerbatim(transcript(hypothesis), transcript(reference), { normalize: "none", ...options });
const path = (...given) => lettersOf(judge(...given).alignment.steps);

test("labels each written word, and says where words were dropped", () => {
  const { labels, deletionsBefore, counts } = judge("The cat sat on the mat today", "the hat sat the mat");
  expect([...labels]).toEqual([CORRECT, WRONG, CORRECT, CORRECT, CORRECT]);
  expect([...deletionsBefore]).toEqual([0, 0, 0, 1, 0, 1]);
  expect(counts).toEqual({ correct: 4, substitutions: 1, deletions: 2, insertions: 0 });
});

test("folds ASCII letters only, and drops tags and a final star", () => {
  expect(path("Été HELLO a;tag b* * __proto__", "été hello a b * __proto__")).toBe("SCCCCC");
});

test("marks and the branches not taken are unjudged", () => {
  expect([...judge("a c", "a <ALT_BEGIN> b <ALT> c <ALT_END>").labels]).toEqual([
    CORRECT,
    UNJUDGED,
    UNJUDGED,
    UNJUDGED,
    CORRECT,
    UNJUDGED,
  ]);
  expect(path("{a/b c} and/or {@/d}", "b c and/or")).toBe("CCC");
  expect(path("a { b / @ } d", "a { c / @ } d")).toBe("CC");
});

test("braces are ordinary outside NIST's formats", () => {
  const plain = transcript("{ a / b }", { nistMarkup: false });
  expect(judgeVerbatim(transcript("a"), plain, { normalize: "none" }).counts.deletions).toBe(4);
});

test("optional words, fragments and characters need their options", () => {
  expect([path("a (uh) b", "a b"), path("a (uh) b", "a b", { optionalWords: true })]).toEqual(["CDC", "COC"]);
  expect([path("fi- -ing", "fish going"), path("fi- -ing", "fish going", { fragments: true })]).toEqual(["SS", "CC"]);
  const { alignment, labels } = judge("ab 𑄱d", "a b𑄱 x", { characters: true });
  expect([lettersOf(alignment.steps), ...labels]).toEqual(["CCCS", CORRECT, CORRECT, WRONG]);
});

test("broken alternations are refused", () => {
  expect(() => judge("a { b / c", "a")).toThrow("never closes");
  expect(() => judge("a", "a <ALT> b")).toThrow("no <ALT_BEGIN>");
  expect(() => judge("{ ".repeat(101), "a")).toThrow("nested more than 100");
});

test("an STM's segments claim words by time, in whatever order the lines come", () => {
  const segments = [
    { from: 0, to: 1, start: 4, end: 6 },
    { from: 1, to: 1, start: 2, end: 4, ignored: true },
    { from: 1, to: 3, start: 0, end: 2 },
  ];
  const reference = transcript("c a b", { segments, segmentedByTime: true });
  const words = makeWords(["c", "a", "b", "noise"], [9, 0, 1, 1.5], [10, 1, 1.5, 2.5]);
  const { labels } = judgeVerbatim(transcript("", { words }), reference, { normalize: "none" });
  expect([...labels]).toEqual([CORRECT, CORRECT, CORRECT, UNJUDGED]);
});

function randomItems(random, words, markupRate, depth = 0) {
  const below = (count) => Math.floor(random() * count);
  const word = () => "abcdefgh"[below(8)];
  const branch = () =>
    random() < 0.3 ? ["@"] : randomItems(random, Array.from({ length: 1 + below(3) }, word), 0.2, depth + 1);
  return words.flatMap((text) => {
    if (random() < 0.15) return depth > 0 ? [word()] : Array.from({ length: below(3) }, word);
    if (random() > markupRate || depth > 2) return [text];
    return random() < 0.4 ? [`(${text})`] : [[branch(), [text], branch()].slice(below(2))];
  });
}
const written = (items) =>
  items.map((item) => (Array.isArray(item) ? `{ ${item.map(written).join(" / ")} }` : item)).join(" ");

test.each([
  [1000, 8],
  [Number(process.env.ALIGN_ROUNDS ?? 2), 450],
])("agrees with the whole table on %i random networks of up to %i words", { timeout: 600_000 }, (rounds, length) => {
  const random = seededRandom(length);
  for (let round = 0; round < rounds; round++) {
    const words = Array.from(
      { length: Math.floor((0.4 + 0.6 * random()) * length) },
      () => "abcdefgh"[Math.floor(random() * 8)],
    );
    const reference = randomItems(random, words, 0.2);
    const hypothesis = randomItems(random, words.slice(round % 3 ? 0 : length / 4), round % 2 ? 0.1 : 0);
    expect(path(written(reference), written(hypothesis), { optionalWords: true })).toBe(
      alignFullTable(networkOf(reference), networkOf(hypothesis)),
    );
  }
});

test("agrees with the whole table where long networks have few marks, and the lower bound rules out the most", {
  timeout: 600_000,
}, () => {
  const random = seededRandom(7);
  for (let round = 0; round < Number(process.env.ALIGN_ROUNDS ?? 1); round++) {
    const words = Array.from({ length: 620 + round }, () => "abcdefgh"[Math.floor(random() * 8)]);
    const sides = [
      randomItems(random, words, 0.01),
      randomItems(random, words.toSpliced(200, 30 * (round % 3)), 0.005),
    ];
    const [reference, hypothesis] = round % 2 ? sides : sides.reverse();
    expect(path(written(reference), written(hypothesis), { optionalWords: true })).toBe(
      alignFullTable(networkOf(reference), networkOf(hypothesis)),
    );
  }
});

test("a table too large to fill a cell at a time is refused", () => {
  const words = (text) => `${text} `.repeat(120_000);
  expect(() => judge(words("(a)"), words("(a) (b)"), { optionalWords: true })).toThrow("limit of 5 billion cells");
}, 60_000);
