import { describe, expect, it } from "vitest";
import { labelled, measured, measureNamed, recordingOf, stateOf, withOthers } from "./recording.js";

describe("history", () => {
  // 4 of 6 words are right, so rates start from (4 + 1) / (6 + 2) = 0.625.
  const training = labelled([recordingOf("the cat sat"), "101"], [recordingOf("The cat, ran"), "110"]);
  const columns = measured("history", recordingOf("the cat the"), training);

  it("gives each word's rate, drawn toward the overall one", () => {
    // (2 + 5 × 0.625) / 7 and (1 + 5 × 0.625) / 7.
    expect(columns["history:word"]).toEqual([0.732, 0.589, 0.732]);
  });

  it("gives each pair's rate, drawn toward the word's, and the word's own for an unknown pair", () => {
    // (1 + 5 × 0.5893) / 7 and (2 + 5 × 0.7321) / 7.
    expect(columns["history:pair-before"]).toEqual([0.732, 0.564, 0.732]);
    expect(columns["history:pair-after"][0]).toBeCloseTo(0.8087, 2);
    expect(columns["history:pair-after"].slice(1)).toEqual([0.589, 0.732]);
  });

  it("sets a pair's count against chance", () => {
    // Chance gives 2 × 1 / 5 = 0.4. "the cat" was wholly right once: 1.5 / 2.4. "cat the" never came: 0.5 / 1.4.
    expect(columns["history:fit-before"]).toEqual([0.5, 0.625, 0.357]);
    expect(columns["history:fit-after"]).toEqual([0.625, 0.357, 0.5]);
  });

  it("sets a word's other uses here against its frequency", () => {
    expect(columns["history:frequency"]).toEqual([0.4, 0.2, 0.4]);
    // One other "the" where 0.8 are expected: 1.5 / 2.8. No other "cat" where 0.4 are: 0.5 / 1.4.
    expect(columns["history:surge"]).toEqual([0.536, 0.357, 0.536]);
  });
});

it("duration: the logarithm of the time taken, less the word's usual one when it was right", () => {
  // Three letters suggest 0.225 s, and 0.01 s is added to each duration: 0.44 s is twice that, and 0.89 s four times.
  const lasting = (seconds: number) => recordingOf("the", { start: [1], end: [1 + seconds] });
  const training = labelled([lasting(0.44), "1"], [lasting(0.44), "1"], [lasting(3), "0"]);
  // ln 4 − (2 ln 2) / 3.
  expect(measured("duration", lasting(0.89), training)).toEqual({
    "duration:seconds": [0.89],
    "duration:against-usual": [0.924],
  });
});

describe("habits", () => {
  const spoken = (text: string, seconds: number[]) =>
    recordingOf(text, { start: seconds.map((_, word) => word), end: seconds.map((span, word) => word + span) });
  const often = <Item>(...items: Item[]) => Array.from({ length: 20 }, () => items).flat();

  it("learns that one word is wrong when long, and another when short", () => {
    const [short, long] = [spoken("in on", [0.1, 0.1]), spoken("in on", [0.5, 0.5])];
    const training = labelled(...often<Parameters<typeof labelled>[0]>([short, "10"], [long, "01"]));
    const isTrusted = (recording: typeof short) =>
      measured("habits", recording, training)["habits:timing"].map((value) => value > 0.5);
    expect([isTrusted(short), isTrusted(long)]).toEqual([
      [true, false],
      [false, true],
    ]);
  });

  it("learns from a word's company, and tells its neighbours", () => {
    const [sound, odd] = [recordingOf("so we are here"), recordingOf("so we our here")];
    const training = labelled(...often<Parameters<typeof labelled>[0]>([sound, "1111"], [odd, "1001"]));
    const [good, bad] = [sound, odd].map((recording) => measured("habits", recording, training));
    expect(bad["habits:context"][1]).toBeLessThan(0.5);
    expect(good["habits:context"][1]).toBeGreaterThan(0.5);
    expect(bad["habits:beside"][3]).toBeLessThan(0.5);
    expect(good["habits:beside"][3]).toBeGreaterThan(0.5);
  });
});

it("dispute: learns which rivals are to be believed", () => {
  const against = (rival: string) =>
    withOthers(recordingOf("profit and loss in may"), { other: `profit ${rival} loss in may` });
  const examples = Array.from({ length: 40 }, (_, index): Parameters<typeof labelled>[0] =>
    index % 2 ? [against("in"), "10111"] : [against("may"), "11111"],
  );
  const [believed, dismissed] = ["in", "may"].map(
    (rival) => measured("dispute", against(rival), labelled(...examples)).dispute[1],
  );
  expect(believed).toBeLessThan(0.4);
  expect(dismissed).toBeGreaterThan(0.6);
});

describe.each(["duration", "history", "habits", "dispute"])("the state of %s", (name) => {
  const heard = (text: string) => withOthers(recordingOf(text), { other: text });
  const training = labelled([heard("zebra apple secret secret hidden"), "11102"], [heard("apple zebra hidden"), "101"]);

  it("holds, in sorted order, only the words that are judged in two groups", () => {
    const state = stateOf(name, training);
    expect(state.words).toEqual(["apple", "zebra"]);
    expect(state.pairs?.seconds ?? []).toEqual([]);
  });

  it("holds no word when none is to be kept", () => {
    expect(JSON.stringify(stateOf(name, training, false))).not.toMatch(/apple|zebra|secret|hidden/);
  });

  it("takes any spelling for a word", () => {
    const odd = heard("__proto__ constructor ... apple");
    const columns = measured(
      name,
      { ...odd, words: { ...odd.words, start: new Float64Array(4), end: new Float64Array(4) } },
      training,
    );
    expect(Object.values(columns).flat().every(Number.isFinite)).toBe(true);
  });

  it("is refused when a part is missing or short", () => {
    const state = stateOf(name, training);
    for (const key of Object.keys(state)) {
      expect(() => measureNamed(name).parseState({ ...state, [key]: undefined })).toThrow("expected");
    }
    expect(() => measureNamed(name).parseState({ ...state, words: ["apple"] })).toThrow("expected");
  });
});
