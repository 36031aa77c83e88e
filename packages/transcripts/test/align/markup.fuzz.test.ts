import { makeWords, UNJUDGED } from "@sureword/core";
import { expect, test } from "vitest";
import { FUZZ_TIMEOUT, fuzz } from "../../../../test/support/fuzz.js";
import { Step } from "../../src/judge/judgement.js";
import { judgeVerbatim } from "../../src/judge/verbatim.js";

const SAMPLES = [
  "a { b / c d / @ } (uh) fi- { { e / @ } f / -ing } {g/h} i;tag j*",
  "a <ALT_BEGIN> b <ALT> @ <ALT> <ALT_BEGIN> c <ALT> d <ALT_END> <ALT_END> (e) f",
  "{ / } { } { @ / @ } () - -- (-) \\; and/or",
];
const segments = (words) => [0, 1].map((at) => ({ from: at * words, to: words, start: 3 * at, end: 3 * at + 3 }));

function transcript(text, timeOf) {
  const texts = text.split(/\s+/).filter(Boolean);
  const times = texts.map((_, at) => timeOf(at));
  return { words: makeWords(texts, times, times), scores: new Map(), segments: [], nistMarkup: true };
}

test("mutated alternations are judged whole, or refused", { timeout: FUZZ_TIMEOUT }, async () => {
  let run = 0;
  const { read, refused } = await fuzz(SAMPLES, (bytes) => {
    const flag = (bit) => ((run >> bit) & 1) === 1;
    run++;
    const options = { normalize: "none", optionalWords: flag(0), fragments: flag(1), characters: flag(2) };
    const text = new TextDecoder().decode(bytes);
    const mutated = transcript(text, (at) => (flag(3) ? at : (7 * at) % 5));
    const plain = transcript("a b e f g", () => Number.NaN);
    const timed = { ...plain, segments: segments(5), segmentedByTime: true };
    const asHypothesis = judgeVerbatim(mutated, flag(4) ? timed : plain, options);
    const { correct, substitutions, deletions } = asHypothesis.counts;
    const skipped = asHypothesis.alignment.steps.filter((step) => step === Step.skippedHypothesis).length;
    expect(correct - skipped + substitutions + deletions).toBe(5);
    expect(asHypothesis.labels.length).toBe(mutated.words.length);
    expect(judgeVerbatim(plain, mutated, options).labels).not.toContain(UNJUDGED);
    const itself = judgeVerbatim(mutated, mutated, options).counts;
    expect(itself).toMatchObject({ substitutions: 0, deletions: 0, insertions: 0 });
  });
  expect(Math.min(read, refused)).toBeGreaterThan(20);
});
