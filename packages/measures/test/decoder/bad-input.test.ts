import { makeSource } from "@sureword/core";
import { expect, test } from "vitest";
import { attach, recording } from "./evidence.js";
import { ARPA, HTK, LATTICES, PHONE_LOOP, SYMBOLS, WORD_PASS } from "./samples.js";

const read = (kind: string, content, settings = {}) =>
  attach([recording("u", "the cat")], { [kind]: content }, settings);
const latin1 = (text: string) => Uint8Array.from(text, (character) => character.charCodeAt(0));

test.each([
  ["a cycle", "u\n0 1 the\n1 0 cat\n1\n", /^lattices:1: .*cycle/],
  ["a loop", HTK.replace("S=1 E=2 W=cap", "S=1 E=1 W=cap"), /^lattices:1: .*cycle/],
  ["no final state", "u\n0 1 the\n1 2 cat\n", /^lattices:1: .*no path/],
  ["no path", "UTTERANCE=u\nstart=0 end=2\nI=0\nI=1\nI=2\nJ=0 S=0 E=1\n", /no path/],
  ["lost lines", HTK.slice(0, HTK.indexOf("J=2")), /3 nodes and 2 links, but its header says 3 and 3/],
  ["an undefined node", HTK.replace("E=1", "E=9"), /uses node 9/],
  ["a score that is no number", HTK.replace("a=-10", "a=NaN"), /^lattices:8: expected an acoustic score, got "NaN"/],
  ["a huge node number", HTK.replace("I=2", "I=99999999999"), /^lattices:7: expected a node's number/],
  ["one id twice", "u [ the 1 ]\nu [ cat 1 ]\n", /^lattices:2: "u" is given twice/],
  ["an open slot", "u [ the 1 ] [ cat 0.5", /"\]" to close a slot/],
  ["a posterior above 1", "u [ the 2 ]\n", /a posterior from 0 to 1/],
  ["integers for words", LATTICES["Kaldi sausages"], /--symbols/],
  ["other ids", HTK.replace("=u", "=other"), /no lattices for any recording, such as "u": it has ids such as "other"/],
  ["CR for line ends", "u -1 the cat\ru -2 the cap\r", /end in CR alone/],
  ["nothing", "", /the file is empty/],
  ["binary lattices", latin1("u \xd6\xfd\xb2\x7e\x06"), /lattice-copy ark:lattices ark,t:lattices.txt/],
  ["binary sausages", latin1("u \0B\x04"), /copy-post ark:lattices ark,t:sausages.txt/],
])("lattices with %s are refused", async (_fault, content, message) => {
  await expect(read("lattices", content)).rejects.toThrow(message);
});

test("a word that the symbol table lacks is named", async () => {
  await expect(read("lattices", "u [ 7 1 ]\n", { symbols: SYMBOLS })).rejects.toThrow(/word 7 is not in the symbol/);
});

test("lattices of other audio are refused", async () => {
  const other = recording("u", "dog ".repeat(20));
  await expect(attach([other], { lattices: HTK })).rejects.toThrow(/only 0 of the transcripts' first 20 words/);
});

test.each([
  ["no end", ARPA.slice(0, ARPA.indexOf("\\3-grams")), /cut short/],
  ["a lost line", ARPA.replace("-3\tsat sat\n", ""), /^lm:20: the header promises 5 2-grams, but there are 4/],
  ["too few words", ARPA.replace("the cat\t-0.0625", "the"), /^lm:17: expected a probability and 2 words/],
  ["a bad number", ARPA.replace("-1.5\t", "x\t"), /^lm:17: expected a log-probability, got "x"/],
  ["none of the words", ARPA.replaceAll("the", "le").replaceAll("cat", "chat"), /none of the 2 words/],
  ["33 orders", `\\data\\\n${Array.from({ length: 33 }, (_, at) => `ngram ${at + 1}=1\n`).join("")}`, /more than 32/],
])("a language model with %s is refused", async (_fault, content, message) => {
  await expect(read("lm", content)).rejects.toThrow(message);
});

const STRANGERS = {
  CTM: "u 1 0.00 0.20 the 0.9\nu 1 0.20 0.40 cat 0.8\n",
  "Kaldi text": "u the cat\n",
  "Kaldi text of integers": "u 1 2\nv 3 4 5\n",
  segments: "u talk 0.0 1.5\n",
  symbols: "<eps> 0\nthe 1\ncat 2\n",
  JSON: '{"text": "the cat"}',
  audio: "RIFF$\0\0\0WAVEfmt \x10\0\0\0",
};

test.each([
  ["lattices", { ARPA, WORD_PASS }, /expected HTK or Kaldi lattices/],
  ["lm", { HTK, WORD_PASS }, /expected an ARPA language model/],
  ["acoustic", { ARPA, HTK }, /hypseg/],
  ["phone-loop", { ARPA, HTK }, /hypseg/],
])("--%s says what it expects of any other file", async (kind, others, message) => {
  for (const [name, content] of Object.entries({ ...STRANGERS, ...others })) {
    await expect(read(kind, content), name).rejects.toThrow(message);
  }
});

test("--segments refuses a CTM", async () => {
  const segments = makeSource("segments", STRANGERS.CTM);
  await expect(read("lattices", HTK, { segments })).rejects.toThrow(/^segments:1: expected a channel's number/);
});

test("swapped hypseg files are noticed", async () => {
  const ids = [..."abcdefghij"];
  const recordings = ids.map((id) => recording(id, "the cat"));
  const forAll = (line: string) => ids.map((id) => id + line.slice(1)).join("");
  await expect(attach(recordings, { acoustic: forAll(PHONE_LOOP) })).rejects.toThrow(/of the word pass/);
  await expect(attach(recordings, { "phone-loop": forAll(WORD_PASS) })).rejects.toThrow(/this one holds words/);
});

test("a hypseg line that is cut short is refused", async () => {
  await expect(read("acoustic", WORD_PASS.slice(0, -4))).rejects.toThrow(/^acoustic:1: expected a frame's number/);
});

test("a confusion network too large to align is refused", async () => {
  const long = recording("u", "a ".repeat(20_000));
  await expect(attach([long], { lattices: `u${" [ a 1 ]".repeat(20_000)}` })).rejects.toThrow(/cut it into utterances/);
});
