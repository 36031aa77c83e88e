import { seededRandom } from "@sureword/core";
import { expect, test } from "vitest";
import { recordingsOf } from "../../../test/support/registry.js";
import { evaluate, judgeRecordings } from "../src/index.js";

const judged = (ctm, references) =>
  judgeRecordings(recordingsOf("hyp.ctm", ctm), references, { normalize: "none", warn() {} });
const fromText = (ctm, text) => judged(ctm, recordingsOf("text", text, "kaldi-text"));

/** Words that are right with a known probability, which `scoreOf` turns into their score. */
function scoredBy(scoreOf) {
  const random = seededRandom(3);
  let [ctm, text] = ["", "u1"];
  for (let at = 0; at < 2000; at++) {
    const probability = 1 - 0.9 * random() ** 2;
    ctm += `u1 A ${at}.0 0.5 ${random() < probability ? `w${at}` : "x"} ${scoreOf(probability, random, at)}\n`;
    text += ` w${at}`;
  }
  return evaluate(fromText(ctm, text));
}

test.each([
  ["sound", (p) => p],
  ["constant", () => 1],
  ["missing", () => ""],
  ["reversed", (p) => 1 - p],
  ["uninformative", (_, random) => random()],
  ["piled-up", (p) => (p > 0.2 ? 1 : p)],
  ["piled-up", (_, random) => (random() < 0.95 ? 1 : 0.5)],
  ["worse-than-base-rate", (p) => 0.98 + p / 100],
  ["miscalibrated", (p) => 0.85 * p],
  ["not-probabilities", (p) => Math.log(p).toFixed(4)],
])("scores that are %s are called so first, with advice", (kind, scoreOf) => {
  expect(scoredBy(scoreOf).diagnosis[0]).toMatchObject({ kind, advice: expect.stringContaining("sureword") });
});

test("missing scores are counted, and are no part of AUC", () => {
  const { confidence, diagnosis } = scoredBy((p, _, at) => (at % 4 === 0 ? "" : p));
  expect(confidence).toMatchObject({ words: 1500, missing: 500 });
  expect(diagnosis.map(({ kind }) => kind)).toContain("partly-missing");
});

test("two words are too few to call the scores reversed", () => {
  const { diagnosis } = evaluate(fromText("u1 A 0.0 1 a 0.1\nu1 A 1.0 1 x 0.9\n", "u1 a b"));
  expect(diagnosis.map(({ kind }) => kind)).not.toContain("reversed");
});

test("with recordings of one length, the error rate's interval is Student's on their rates", () => {
  const errors = [1, 2, 3, 4, 5];
  const line = (wrong) => Array.from({ length: 10 }, (_, at) => `u${wrong} A ${at}.0 1 ${at < wrong ? "x" : "a"}\n`);
  const text = errors.map((wrong) => `u${wrong}${" a".repeat(10)}\n`).join("");
  const { wer, werInterval } = evaluate(fromText(errors.flatMap(line).join(""), text));
  // The rates have a variance of 0.025, and t with 4 degrees of freedom is 2.7764.
  const reach = 2.7764 * Math.sqrt(0.025 / 5);
  expect([wer, ...werInterval]).toEqual([0.3, expect.closeTo(0.3 - reach, 3), expect.closeTo(0.3 + reach, 3)]);
});

test("an STM's speakers get the words said in their segments, insertions included", () => {
  const stm = "call A ann 0.0 2.0 a b\ncall A bob 2.0 5.0 c d\n";
  const ctm = ["a", "b", "x", "c", "d"].map((word, at) => `call A ${at}.0 0.5 ${word} 0.5\n`).join("");
  expect(evaluate(judged(ctm, recordingsOf("ref.stm", stm))).speakers).toMatchObject([
    { name: "ann", wer: 0 },
    { name: "bob", wer: 0.5, counts: { insertions: 1 } },
  ]);
});

test("frequent errors come most frequent first, and a reference with no hypothesis is reported", () => {
  const ctm = ["y", "k", "x", "k", "x"].map((word, at) => `u1 A ${at}.0 0.5 ${word}\n`).join("");
  const { errors, diagnosis, unpaired } = evaluate(fromText(ctm, "u1 b k a k a\nu2 c c c c c\n"));
  expect(errors.substitutions).toEqual([
    { reference: "a", hypothesis: "x", count: 2 },
    { reference: "b", hypothesis: "y", count: 1 },
  ]);
  expect(unpaired.references).toEqual(["u2"]);
  expect(diagnosis.find(({ kind }) => kind === "left-out").advice).toContain("80.0%");
});
