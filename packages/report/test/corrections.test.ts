import fc from "fast-check";
import { expect, test } from "vitest";
import { plainText, subRip, webVtt } from "../browser/review/captions.js";
import { correctedRecordings } from "../browser/review/corrected.js";
import { correction, repeatCorrection } from "../browser/review/correction.js";
import { applyPatch } from "../browser/review/edits.js";
import { mergeWork } from "../browser/review/saving.js";

/** One line of words a second apart, each lasting 0.6 s, with an item for each flagged word. */
function pageOf(
  text: string,
  flagged: number[],
  { repeatedWord = undefined, speaker = undefined, attached = {} } = {},
) {
  const words = text.split(" ");
  const start = words.map((_, word) => 3600 + word);
  const end = start.map((time) => time + 0.6);
  const lines = [{ from: 0, to: words.length, start: start[0], end: end.at(-1), speaker }];
  const items = flagged.map((word) => {
    const context = { from: Math.max(0, word - 3), to: Math.min(words.length, word + 4) };
    return { kind: "doubt", recording: 0, from: word, to: word + 1, flagged: [word], context, repeatedWord };
  });
  return { order: "doubt", recordings: [{ id: "talk", words, attached, start, end, lines }], items };
}

function typed(data, text: string) {
  const entries = new Map();
  applyPatch(entries, correction(data, data.items[0], text));
  return entries;
}

const exportedWords = (data, entries) => correctedRecordings(data, entries)[0].segments.flatMap(({ words }) => words);

test.each([
  ["a replaced word keeps its time", "we saw four cats", ["four", 3602, 3602.6]],
  ["joined words take the time of both", "we saw forecasts", ["forecasts", 3602, 3603.6]],
  ["a split word shares its time", "we saw for a cats", ["a", 3602.3, 3602.6]],
  ["an added word goes into the pause", "we saw big fore cats", ["big", 3601.6, 3602]],
])("%s", (_, text, [word, start, end]) => {
  const data = pageOf("we saw fore cats", [2]);
  const words = exportedWords(data, typed(data, text));
  expect(words).toContainEqual({ word, start, end });
  expect(words[0]).toEqual({ word: "we", start: 3600, end: 3600.6 });
});

test("whatever is typed is exported, in order of time, and undo takes it back", () => {
  const words = (minLength: number) =>
    fc.array(fc.constantFrom("a", "A,", "b", "c", "?", "語"), { minLength, maxLength: 4 });
  const property = fc.property(words(1), words(0), (before, after) => {
    const data = pageOf(before.join(" "), [0]);
    const entries = new Map();
    const inverse = applyPatch(entries, correction(data, data.items[0], after.join("\n ")));
    const exported = exportedWords(data, entries);
    expect(exported.map(({ word }) => word)).toEqual(after);
    const times = exported.flatMap(({ start, end }) => [start, end]);
    expect(times).toEqual(times.toSorted((first, second) => first - second));
    applyPatch(entries, JSON.parse(JSON.stringify(inverse)));
    expect(entries.size).toBe(0);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a fix of repeats joins the same words elsewhere, keeps their punctuation, and leaves other phrases", () => {
  const data = pageOf("use sure word, and so on (sure word) or sure thing", [1, 6, 9], { repeatedWord: "sure" });
  const entries = typed(data, "use Sureword, and so");
  applyPatch(entries, repeatCorrection(data, entries, data.items[0]).patch);
  expect(plainText(data, entries)).toBe("use Sureword, and so on (Sureword) or sure thing\n");
});

test.each(["C#", "50%", "U.S."])("a fix of repeats carries %s whole, but not a comma typed after it", (fix) => {
  const data = pageOf("use sea and so on, sea too", [1, 5], { repeatedWord: "sea" });
  const entries = typed(data, `use ${fix}, and so on,`);
  applyPatch(entries, repeatCorrection(data, entries, data.items[0]).patch);
  expect(plainText(data, entries)).toBe(`use ${fix}, and so on, ${fix} too\n`);
});

test("a loaded correction replaces the whole of one made here, and a loaded skip leaves it", () => {
  const data = pageOf("use sure word now", [1]);
  const entries = typed(data, "use Sureword now");
  applyPatch(entries, mergeWork(entries, new Map([["doubt 0 1 2", "skipped"]])).patch);
  expect(entries.get("doubt 0 1 2")).toBe("edited");
  const { patch, replaced } = mergeWork(entries, typed(data, "use sure ward now"));
  applyPatch(entries, patch);
  expect([plainText(data, entries), replaced]).toEqual(["use sure ward now\n", 1]);
});

test("a word that the recogniser gave in pieces stays whole, and is corrected whole", () => {
  const data = pageOf("up 3 .5 % now", [2], { attached: { 2: true, 3: true } });
  expect(typed(data, "up 3.5% now")).toEqual(new Map([["doubt 0 2 3", "accepted"]]));
  expect(plainText(data, typed(data, "down 3.5% now"))).toBe("down 3.5% now\n");
  expect(exportedWords(data, typed(data, "up 3.6% now"))[1]).toEqual({ word: "3.6%", start: 3601, end: 3603.6 });
});

test("captions keep the line's times and speaker, and no word becomes a tag", () => {
  const data = pageOf("x & y", [2], { speaker: "Ann" });
  const entries = typed(data, "x & <b>");
  expect(subRip(data, entries, "talk")).toBe("1\n01:00:00,000 --> 01:00:02,600\nx & <\u2060b>\n\n");
  expect(webVtt(data, entries, "talk")).toBe("WEBVTT\n\n01:00:00.000 --> 01:00:02.600\n<v Ann>x &amp; &lt;b&gt;\n\n");
});

test("Japanese is exported without spaces between its words", () => {
  expect(plainText(pageOf("今日 は OK です 。", []), new Map())).toBe("今日は OK です。\n");
});
