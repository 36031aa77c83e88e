import { describe, expect, test } from "vitest";
import { asCtm, madeUpRecordings } from "../../../../test/support/corpus.js";
import { recordingsOf, registryWith } from "../../../../test/support/registry.js";
import { doubtQueue, sampleQueue, splitQueue, summarizeQueue } from "../../src/index.js";

/** Words half a second apart, unless `at` moves one and all that follow it. Each is trusted unless `doubts` has it. */
function talk(
  length: number,
  doubts: Record<number, number>,
  { texts = {}, at = {}, id = "talk", channel = "A" } = {},
) {
  let start = -0.5;
  const line = (_: unknown, word: number) => {
    start = at[word] ?? start + 0.5;
    return `${id} ${channel} ${start} 0.5 ${texts[word] ?? `w${word}`} ${1 - (doubts[word] ?? 0)}\n`;
  };
  return Array.from({ length }, line).join("");
}

/** Takes the file's confidences as a model's. */
function queueOf(ctm: string, budget: number) {
  const recordings = recordingsOf("hyp.ctm", ctm);
  const confidence = recordings.map(({ scores }) => scores.get("confidence"));
  return doubtQueue(recordings, { budget, confidence, registry: registryWith() });
}

describe("the queue by doubt", () => {
  test("merges near words, adds three words of context, and orders by errors for each second", () => {
    const queue = queueOf(talk(100, { 10: 0.5, 13: 0.5, 50: 0.9, 70: 0.2, 90: 0.1 }), 0.04);
    expect(queue.items).toMatchObject([
      { flagged: [50], context: { from: 47, to: 54 }, start: 23.5, end: 27 },
      { flagged: [10, 13], context: { from: 7, to: 17 }, seconds: 5 },
      { flagged: [70] },
    ]);
    expect(summarizeQueue(queue)).toMatchObject({
      flaggedWords: 4,
      listeningSeconds: 12,
      expectedErrors: { flagged: expect.closeTo(2.1), unflagged: expect.closeTo(0.1) },
    });
  });

  test.each([0, 0.001, 0.29, 1])("spends exactly a budget of %d on tied words, in short stretches", (budget) => {
    const { items } = queueOf(talk(100, Array(100).fill(0.5)), budget);
    expect(items.flatMap(({ flagged }) => flagged)).toHaveLength(Math.round(100 * budget));
    expect(items.filter(({ from, to }) => to - from > 16)).toEqual([]);
  });

  test("keeps the repeats of a doubted name together, but not those of a common word", () => {
    const texts = { 10: "Shaw,", 90: "shaw", 30: "the", 70: "the", 1: "the", 3: "the", 5: "the" };
    const { items } = queueOf(talk(100, { 10: 0.9, 30: 0.8, 50: 0.7, 70: 0.3, 90: 0.2 }, { texts }), 0.05);
    expect(items.map(({ from, repeatedWord }) => [from, repeatedWord])).toEqual([
      [30, undefined],
      [50, undefined],
      [10, "shaw"],
      [90, "shaw"],
      [70, undefined],
    ]);
  });

  test("lists a long silence, unless a tag or the other channel explains it", () => {
    const at = { 10: 20, 20: 40, 30: 60 };
    const other = talk(4, {}, { channel: "B", at: { 0: 50 } });
    const { items } = queueOf(talk(40, {}, { at, texts: { 19: "[music]" } }) + other, 0.1);
    expect(items).toMatchObject([{ kind: "gap", from: 10, to: 10, reason: "Nothing is written for 15 seconds" }]);
  });

  test("gives a loop an item of its own however sure the recogniser is, and lets a stammer pass", () => {
    const texts = { 60: "the", 61: "the", 62: "the" };
    for (let word = 20; word < 32; word++) texts[word] = ["over", "and"][word % 2];
    expect(queueOf(talk(200, {}, { texts }), 0.1).items).toMatchObject([{ kind: "invention", to: 32 }]);
  });

  test("splits by recording, the worst first", () => {
    const queue = queueOf(talk(20, { 5: 0.2 }, { id: "good" }) + talk(20, { 5: 0.9 }, { id: "bad" }), 0.1);
    const parts = splitQueue(queue).map(({ recordings, items }) => [
      recordings[items[0].recording].recording.id,
      items.length,
    ]);
    expect(parts).toEqual([
      ["bad", 1],
      ["good", 1],
    ]);
  });

  test("without a model, lets neighbours break a tie, and expects no number of errors", () => {
    const queue = doubtQueue(recordingsOf("hyp.ctm", talk(100, { 10: 0.5, 50: 0.5, 51: 0.1 })), { budget: 0.01 });
    expect(queue.items).toMatchObject([{ flagged: [50] }]);
    expect(summarizeQueue(queue).expectedErrors).toBeUndefined();
  });
});

describe("words with no times of their own", () => {
  const segment = (index: number, extra = {}) => ({
    start: 30 * index,
    end: 30 * index + 30,
    text: Array.from({ length: 20 }, (_, word) => ` w${index}x${word}`).join(""),
    avg_logprob: index === 2 ? -1 : -0.1,
    ...extra,
  });
  const whisper = (segments) => recordingsOf("talk.json", JSON.stringify({ segments }));
  const fiveSegments = () => whisper([0, 1, 2, 3, 4].map((index) => segment(index)));

  test("are shown and heard with all of their segment, and only once", () => {
    const confidence = [Float64Array.from({ length: 100 }, (_, word) => (word === 45 || word === 54 ? 0.1 : 1))];
    expect(doubtQueue(fiveSegments(), { confidence }).items).toMatchObject([
      { flagged: [45, 54], context: { from: 40, to: 60 }, start: 60, end: 90 },
    ]);
  });

  test("are sampled in whole segments", () => {
    const { items } = sampleQueue(fiveSegments(), { minutes: 10 });
    expect(items.flatMap(({ flagged }) => flagged)).toHaveLength(100);
    expect(items.filter(({ from, start }) => from % 20 !== 0 || start !== 1.5 * from)).toEqual([]);
  });

  test("lie between their timed neighbours, as WhisperX's numerals do", () => {
    const words = [{ word: "in", start: 20, end: 21, score: 1 }, { word: "2016" }, { word: "too", start: 22, end: 23 }];
    const confidence = [Float64Array.of(1, 0, 1)];
    const { items } = doubtQueue(whisper([segment(0, { text: "in 2016 too", words })]), { confidence, budget: 1 });
    expect(items).toMatchObject([{ start: 20, end: 23 }]);
  });
});

describe("a sample", () => {
  test("plays the pause after a stretch, where dropped words would be", () => {
    const { items } = sampleQueue(recordingsOf("hyp.ctm", talk(40, {}, { at: { 20: 13 } })), { minutes: 1 });
    expect(items.find(({ from }) => from === 0)).toMatchObject({ to: 20, end: expect.closeTo(12.7) });
  });

  const made = madeUpRecordings();
  const picked = (recordings, seed: number) => {
    const queue = sampleQueue(recordingsOf("hyp.ctm", asCtm(recordings)), { minutes: 3, seed });
    return queue.items.map(({ recording, from, seconds }) => ({
      id: queue.recordings[recording].recording.id,
      from,
      seconds,
    }));
  };

  test("stops with the stretch that fills its minutes", () => {
    const seconds = picked(made, 1).map((item) => item.seconds);
    const total = seconds.reduce((sum, each) => sum + each);
    expect(total).toBeGreaterThanOrEqual(180);
    expect(total - seconds.at(-1)).toBeLessThan(180);
  });

  test("depends on the seed and not on the confidences", () => {
    const reversed = made.map(({ id, words }) => ({
      id,
      words: words.map((word) => ({ ...word, confidence: 1 - word.confidence })),
    }));
    expect(picked(reversed, 1)).toEqual(picked(made, 1));
    expect(picked(made, 2)).not.toEqual(picked(made, 1));
  });
});
