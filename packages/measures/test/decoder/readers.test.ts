import { makeSource } from "@sureword/core";
import { describe, expect, test } from "vitest";
import { attach, compute, posteriors, recording } from "./evidence.js";
import { ARPA, HTK, LATTICES, PHONE_LOOP, SYMBOLS, WORD_PASS } from "./samples.js";

const settings = { acousticScale: 1, symbols: SYMBOLS };
const THE_CAT = [expect.closeTo(1, 6), expect.closeTo(0.75, 6)];
const asWindowsSaves = (text: string) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;

describe.each(Object.entries(LATTICES))("%s", (_format, text) => {
  test("gives the odds that it holds", async () => {
    expect(await posteriors("the cat", { "u.txt": text }, settings)).toEqual(THE_CAT);
  });

  test("reads alike with a byte-order mark and CRLF", async () => {
    expect(await posteriors("the cat", { "u.txt": asWindowsSaves(text) }, settings)).toEqual(THE_CAT);
  });
});

test("HTK's scales and word penalty weigh paths as HTK does, and !NULL alone is spared the penalty", async () => {
  const lattice = `UTTERANCE=u\nlmscale=10 wdpenalty=-5 acscale=0.5\nN=4 L=5
I=0\nI=1\nI=2\nI=3
J=0 S=0 E=1 W=cat a=-20 l=-1
J=1 S=1 E=3 W=!NULL
J=2 S=0 E=2 W=cap a=-10 l=-2
J=3 S=2 E=3 W=sil
J=4 S=0 E=3 W=cab a=-1e4 l=-1\n`;
  const [cat, cap] = [0.5 * -20 + 10 * -1 - 5, 0.5 * -10 + 10 * -2 - 5 - 5];
  expect(await posteriors("cat", lattice)).toEqual([expect.closeTo(1 / (1 + Math.exp((cap - cat) / 10)), 6)]);
});

test("HTK's octal escapes spell the same word as UTF-8", async () => {
  expect(await posteriors("the café", HTK.replace("W=cat", String.raw`W=caf\303\251`))).toEqual(THE_CAT);
});

test("Kaldi's segments place utterances in a long recording", async () => {
  const segments = makeSource("segments", "second talk 5 9\nfirst talk 0 2\n");
  const talk = recording("talk", "cat um cat", [
    [1, 2],
    [3, 4],
    [6, 7],
  ]);
  const lattices = "first [ cat 0.9 cap 0.1 ]\nsecond [ cat 0.6 cap 0.4 ]\n";
  const [target] = await attach([talk], { lattices }, { segments });
  expect(compute("wp", target).wp).toEqual([0.9, Number.NaN, 0.6]);
});

test("a CTM's channel 1 is not taken for the first hypothesis of a Kaldi n-best list", async () => {
  const hypothesis = { ...recording("u", "the cat"), channel: "1" };
  const [target] = await attach([hypothesis], { lattices: LATTICES["Kaldi n-best"] }, settings);
  expect(compute("wp", target).wp).toEqual(THE_CAT);
});

test("lattices whose ids end in -1 and -2 are no n-best list if one has several paths", async () => {
  const lattices = `u-1\n0 1 2\n1\n\n${LATTICES["Kaldi, with transitions"].replace("u", "u-2")}`;
  const targets = await attach([recording("u-1", "cat"), recording("u-2", "the cat")], { lattices }, settings);
  expect(targets.map((target) => compute("wp", target).wp)).toEqual([[1], THE_CAT]);
});

test("integer words need no symbol table when the transcript has integers too", async () => {
  expect(await posteriors("1 2", LATTICES["Kaldi sausages"])).toEqual(THE_CAT);
});

test.each(["__proto__", "constructor"])("%s is an ordinary word and id", async (name) => {
  const rename = (text: string) => text.replaceAll("cat", name).replace(/^(UTTERANCE=)?u\b/m, `$1${name}`);
  const files = { lattices: HTK, lm: ARPA, acoustic: WORD_PASS, "phone-loop": PHONE_LOOP };
  const renamed = Object.fromEntries(Object.entries(files).map(([kind, text]) => [kind, rename(text)]));
  const [plain] = await attach([recording("u", "the cat")], files);
  const [odd] = await attach([recording(name, `the ${name}`)], renamed);
  for (const measure of ["wp", "lm", "fit"]) expect(compute(measure, odd)).toEqual(compute(measure, plain));
});

test("a language model reads alike with a byte-order mark, CRLF and other spacing", async () => {
  const read = async (lm: string) => compute("lm", (await attach([recording("u", "the cat sat")], { lm }))[0]);
  expect(await read(asWindowsSaves(ARPA.replaceAll("\t", "  ").replaceAll("\n-", "\n\n -")))).toEqual(await read(ARPA));
});

test("a recording that the files lack is counted in a warning", async () => {
  const told = [];
  await attach([recording("u", "the"), recording("v", "the")], { lattices: HTK }, { warn: (text) => told.push(text) });
  expect(told).toEqual(['1 of 2 recordings have no lattices, such as "v"']);
});
