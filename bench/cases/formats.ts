import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { makeSource, type ReadOptions } from "@sureword/core";
import { formats, readTranscripts } from "@sureword/transcripts";
import type { Case } from "../case.js";
import { sharedPath } from "../places.js";

const OPTIONS: ReadOptions = { role: "hypothesis", warn: (): void => {} };

function inGroups<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}

function callRows(): string[][] {
  const folder = sharedPath("corpora/earnings21/rev-kaldi");
  const texts = readdirSync(folder).map((file) => gunzipSync(readFileSync(`${folder}/${file}`)).toString());
  return texts.flatMap((text) => text.trim().split("\n")).map((line) => line.trim().split(/\s+/));
}

function asCtm(recordings: readonly string[][][]): string {
  return recordings.flatMap((rows, id) => rows.map((row) => `r${id} ${row.slice(1).join(" ")}\n`)).join("");
}

function asWhisper(recordings: readonly string[][][]): string {
  const segmentOf = (rows: readonly string[][], id: number): { text: string } & Record<string, unknown> => {
    const words = rows.map(([, , start, length, word, score]) => ({
      word: ` ${word}`,
      start: Number(start),
      end: Number((Number(start) + Number(length)).toFixed(2)),
      probability: Number(score),
    }));
    const text = words.map(({ word }) => word).join("");
    return { id, start: words[0].start, end: words.at(-1)?.end, text, avg_logprob: -0.2, no_speech_prob: 0.01, words };
  };
  const lines = recordings.map((rows, id) => {
    const segments = inGroups(rows, 15).map(segmentOf);
    return `${JSON.stringify({ id: `r${id}`, text: segments.map(({ text }) => text).join(""), segments })}\n`;
  });
  return lines.join("");
}

/** Reads a file, and may write new confidences into it. */
function read(bytes: Uint8Array, writesBack: boolean): unknown {
  const source = makeSource("input", bytes);
  const { format, recordings } = readTranscripts(source, formats, OPTIONS);
  if (!writesBack) return recordings;
  const scored = recordings.map((recording) => ({
    confidence: new Float64Array(recording.words.length).fill(0.123456),
  }));
  return format.writeBack?.(source, scored, OPTIONS);
}

const linesOf = (bytes: Buffer): string[] => bytes.toString().trim().split("\n");
const LAYOUTS = [
  {
    name: "CTM",
    make: asCtm,
    peer: "Node splitting the lines",
    parse: (bytes: Buffer): unknown[] => linesOf(bytes).map((line) => line.split(" ")),
    print: (row: unknown): string => (row as string[]).join(" "),
  },
  {
    name: "Whisper's JSON",
    make: asWhisper,
    peer: "JSON.parse",
    parse: (bytes: Buffer): unknown[] => linesOf(bytes).map((line) => JSON.parse(line)),
    print: (value: unknown): string => JSON.stringify(value),
  },
];

function repeated(times: number, work: () => unknown): () => void {
  return (): void => {
    for (let time = 0; time < times; time++) work();
  };
}

export default function* cases(): Iterable<Case> {
  const rows = callRows();
  const inputs: [string, string[][][], number][] = [
    ["30 seconds, 1,000 times", [rows.slice(0, 75)], 1000],
    ["one recording of 265,057 words", [rows], 1],
    ["100,000 recordings of two words", inGroups(rows.slice(0, 200_000), 2), 1],
  ];
  for (const { name, make, peer, parse, print } of LAYOUTS) {
    for (const [input, recordings, times] of inputs) {
      const bytes = Buffer.from(make(recordings));
      yield {
        work: `reading ${name}`,
        input,
        ours: { call: repeated(times, () => read(bytes, false)) },
        peer: { name: peer, call: repeated(times, () => parse(bytes)) },
      };
      yield {
        work: `reading ${name} and writing it back`,
        input,
        ours: { call: repeated(times, () => read(bytes, true)) },
        peer: { name: `${peer}, and printing`, call: repeated(times, () => parse(bytes).map(print).join("\n")) },
      };
    }
  }
}
