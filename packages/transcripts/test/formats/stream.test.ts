import { expect, it } from "vitest";
import { formats, readTranscripts, wholeRecordings } from "../../src/index.js";
import { JSON_SAMPLES } from "./json-samples.js";
import { whisperResult } from "./json-words.js";
import { jsonLines, open } from "./reading.js";

const NAME = "standard input";

async function stream(content: string, size: number) {
  const warnings: string[] = [];
  const options = { role: "hypothesis" as const, warn: (message: string) => warnings.push(message) };
  const bytes = Buffer.from(content);
  async function* chunks() {
    for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
  }
  const sources = [];
  for await (const source of wholeRecordings(NAME, chunks(), formats, options)) sources.push(source);
  const format = readTranscripts(sources[0], formats, options).format.name;
  const recordings = sources.flatMap((source) => readTranscripts(source, formats, { ...options, format }).recordings);
  return { sources, recordings, warnings };
}

const ids = ["a", "b", "c", "d"];
const LINE_BY_LINE = {
  CTM: `;; remark\n${ids.map((id) => `${id} A 0.0 1 é 0.5\n${id} B 0.0 1 x 0.5\n\n${id} A 1.0 1 y 0.5\n`).join("")}`,
  "lines of words": jsonLines(
    ...ids.flatMap((id) => [
      { id, word: "x" },
      { id, word: "y" },
    ]),
  ),
  "lines of named recordings": jsonLines(...ids.map((id) => ({ id, ...whisperResult }))),
  "lines of unnamed recordings": jsonLines(...ids.map(() => whisperResult)),
};

it.each(Object.entries(LINE_BY_LINE))("hands on %s as they come, and never cuts a recording", async (_, content) => {
  const summary = ({ id, channel, words }) => [id, channel, words.length];
  for (const size of [1, 7, 50, 1e6]) {
    const { sources, recordings, warnings } = await stream(content, size);
    expect(recordings.map(summary)).toEqual(open(content, NAME).recordings.map(summary));
    expect([sources.map(({ text }) => text).join(""), warnings]).toEqual([content, []]);
    if (size < 50) expect(sources.length).toBeGreaterThanOrEqual(3);
  }
});

it.each(JSON_SAMPLES)("gives $name whole", async ({ content }) => {
  expect((await stream(content, 9)).recordings.map(({ words }) => words.length)).toEqual([2]);
});

it("warns when a recording's lines are scattered", async () => {
  const { warnings } = await stream("a 1 0.0 1 x\nb 1 0.0 1 x\n".repeat(3), 12);
  expect(warnings).toEqual([expect.stringContaining('"a" do not stand together')]);
});

it("numbers a fault by its line in the whole stream", async () => {
  await expect(stream(`${LINE_BY_LINE.CTM}e A soon 1 x\n`, 20)).rejects.toThrow(`${NAME}:18:`);
});
