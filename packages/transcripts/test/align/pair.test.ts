import { makeWords, wordTexts } from "@sureword/core";
import { expect, test } from "vitest";
import { pairRecordings } from "../../src/judge/pair.js";

const recording = (id, channel, origin = { file: "all.ctm" }, words = makeWords(["a"])) => ({
  id,
  channel,
  origin,
  words,
  scores: new Map(),
  segments: [],
});
const file = (path) => recording(path.replace(/.*\/|\.\w+$/g, ""), undefined, { file: path, idFromFileName: true });
const pairFiles = (hypotheses, references) =>
  pairRecordings(hypotheses.map(file), references.map(file)).pairs.map(({ reference }) => reference.origin.file);

test("pairs by id in the hypotheses' order, and lists the rest", () => {
  const ids = (hypotheses, references) => {
    const pairing = pairRecordings(
      [...hypotheses].map((id) => recording(id)),
      [...references].map((id) => recording(id)),
    );
    const paired = pairing.pairs.map(({ reference }) => reference);
    return [paired, pairing.unpairedHypotheses, pairing.unpairedReferences].map((some) =>
      some.map(({ id }) => id).join(""),
    );
  };
  expect(ids("ba", "abc")).toEqual(["ba", "", "c"]);
  expect(ids("bda", "aBc")).toEqual(["Ba", "d", "c"]);
});

test("channel A is channel 1, and is not channel B", () => {
  const paired = (channel) => pairRecordings([recording("u", "A")], [recording("u", channel)]).pairs.length;
  expect(["A", "1", undefined, "B"].map(paired)).toEqual([1, 1, 1, 0]);
});

test("files pair in spite of extensions, tags, letter case and Unicode form", () => {
  const references = ["r/two_ref.txt", "r/cafe\u0301.en.srt", "r/ONE.txt"];
  expect(pairFiles(["h/one.wav.json", "h/café.json", "h/two.json"], references)).toEqual(references.toReversed());
});

test("files of one name pair by their folders, or are refused", () => {
  expect(pairFiles(["h/x/a.json", "h/y/a.json"], ["r/y/a.txt", "r/x/a.txt"])).toEqual(["r/x/a.txt", "r/y/a.txt"]);
  expect(() => pairFiles(["h/x/a.json", "h/y/a.json"], ["r/a.txt"])).toThrow('a second hypothesis for "a"');
  expect(() => pairFiles(["h/a.json"], ["r/a.txt", "r/a.srt"])).toThrow('a second reference for "a"');
});

test("channels are merged turn by turn against a reference that has none", () => {
  const caller = recording("u", "A", undefined, makeWords(["hello", "bye"], [0, 9], [1, 10]));
  const agent = recording("u", "B", undefined, makeWords(["hi"], [4], [5]));
  const [{ hypothesis }] = pairRecordings([caller, agent], [recording("u")]).pairs;
  expect(wordTexts(hypothesis.words)).toEqual(["hello", "hi", "bye"]);
});

test("merged channels keep each word's marks on that word", () => {
  const caller = recording("u", "A", undefined, makeWords(["a", "co", "-op"], [0, 9, 10], [1, 10, 11]));
  const agent = recording("u", "B", undefined, makeWords(["ten"], [4], [5]));
  const channels = [
    { ...caller, attached: new Set([2]), punctuated: new Map([[1, "Co"]]) },
    { ...agent, percentAfter: [0] },
  ];
  expect(pairRecordings(channels, [recording("u")]).pairs[0].hypothesis).toMatchObject({
    attached: new Set([3]),
    punctuated: new Map([[2, "Co"]]),
    percentAfter: [1],
  });
});
