import assert from "node:assert/strict";
import { makeSource } from "@sureword/core";
import { expect, it } from "vitest";
import { FUZZ_TIMEOUT, fuzz } from "../../../../test/support/fuzz.js";
import { formats, readIdMap, readTable, wholeRecordings, writeWords } from "../../src/index.js";
import { JSON_SAMPLES } from "./json-samples.js";
import { keeping, open, scoring } from "./reading.js";
import * as samples from "./text-samples.js";

const knownIds = new Set(["a_1", "a_2"]);
const isSound = (value: number) => Number.isNaN(value) || Number.isFinite(value);

/** What is read has sound numbers and segments, is written whole, and can be filtered and scored. */
const readsSoundly = (name: string) => (bytes: Uint8Array) => {
  const file = open(bytes, name, { knownIds });
  for (const { words, scores, segments } of file.recordings) {
    for (const column of [words.start, words.end, ...scores.values()])
      assert(column.length === words.length && column.every(isSound));
    segments.forEach(({ from, to }, place) => {
      assert(from >= (segments[place - 1]?.to ?? 0) && from <= to && to <= words.length);
    });
  }
  const scored = file.recordings.map((recording) => ({
    recording,
    confidence: new Float64Array(recording.words.length),
  }));
  const lines = Buffer.from(writeWords("jsonl", scored))
    .toString()
    .split("\n")
    .slice(0, -1)
    .map((line) => JSON.parse(line));
  assert(lines.length === file.words.length || file.recordings.some(({ nistMarkup }) => nistMarkup), "a word was lost");
  if (!file.canWriteBack) return;
  file.bytesBack(keeping((_, word) => word % 2 === 0));
  if (!/\.(json|ctm|nlp)$/.test(name) || file.recordings.some(({ origin }) => origin.format === "text")) return;
  const again = open(file.bytesBack(scoring(() => 0.5)), name, { format: file.format });
  assert.deepEqual(again.words, file.words);
};

async function streamsWhole(bytes: Uint8Array) {
  async function* chunks() {
    for (let at = 0; at < bytes.length; at += 23) yield bytes.subarray(at, at + 23);
  }
  const pieces: Uint8Array[] = [];
  for await (const source of wholeRecordings("-", chunks(), formats, { role: "hypothesis", warn() {} }))
    pieces.push(source.bytes);
  assert(Buffer.concat(pieces).equals(bytes));
}

function readsTable(bytes: Uint8Array) {
  for (const { words, labels, scores } of readTable(makeSource("t.csv", bytes), { needLabels: true })) {
    assert(labels?.length === words.length && [...scores.values()].every((column) => column.every(isSound)));
  }
}

const json = JSON_SAMPLES.map(({ content }) => content);
const PARSERS: [string, (string | Uint8Array)[], (bytes: Uint8Array) => unknown][] = [
  ["JSON", json, readsSoundly("a.json")],
  ["CTM", [samples.CTM], readsSoundly("a.ctm")],
  ["STM", [samples.STM], readsSoundly("a.stm")],
  ["TRN", [samples.TRN], readsSoundly("a.trn")],
  ["Kaldi and plain text", [samples.KALDI_TEXT], readsSoundly("text")],
  ["NLP", [samples.NLP], readsSoundly("a.nlp")],
  ["SRT", [samples.SRT], readsSoundly("a.srt")],
  ["WebVTT", [samples.VTT], readsSoundly("a.vtt")],
  ["Word", [samples.wordFile(samples.WORD_BODY), samples.wordFile(samples.WORD_BODY, 0)], readsSoundly("a.docx")],
  ["CSV", [samples.WORD_CSV, samples.TEXT_TSV], readsSoundly("a.csv")],
  ["a table of measures", [samples.TABLE], readsTable],
  ["a map of ids", ["id,part\na,train\nb,test\n", "a ann\nb bob\n"], (bytes) => readIdMap(makeSource("map", bytes))],
  ["a stream", [samples.CTM, ...json.slice(-5)], streamsWhole],
];

it.concurrent.each(PARSERS)(
  "reads damaged %s, or refuses it clearly",
  async (_, inputs, check) => {
    const { read, refused } = await fuzz(inputs, check, 100 + 20 * inputs.length);
    expect(Math.min(read, refused)).toBeGreaterThan(0);
  },
  FUZZ_TIMEOUT,
);
