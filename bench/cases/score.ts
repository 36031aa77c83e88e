import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import type { Case } from "../case.js";
import { scratchPath, sharedPath, sureword } from "../places.js";
import { runProcess } from "../time.js";

const inCorpus = (...parts: string[]): string => sharedPath("corpora/earnings21", ...parts);
const SPLIT_LINES = `let fields = 0;
  for (const line of require("node:fs").readFileSync(process.argv[1], "utf8").split("\\n")) fields += line.split(" ").length;`;

function allCalls(): string {
  const files = readdirSync(inCorpus("rev-kaldi"));
  return files.map((file) => gunzipSync(readFileSync(inCorpus("rev-kaldi", file))).toString()).join("");
}

function tenTimes(): string {
  const once = allCalls();
  return Array.from({ length: 10 }, (_, copy) => once.replace(/^(?=\S)/gm, `copy${copy}-`)).join("");
}

function tinyRecordings(): string {
  const lines = allCalls().trim().split("\n");
  return lines
    .map((line, index) => line.replace(/^\S+/, `u${Math.floor((index * 100_000) / lines.length)}`))
    .join("\n");
}

/** The first half minute of a call, in Whisper's layout. */
function whisperFile(): string {
  const rows = allCalls()
    .split("\n", 75)
    .map((line) => line.split(/\s+/));
  const words = rows.map(([, , start, length, word, score]) => ({
    word: ` ${word}`,
    start: Number(start),
    end: Number(start) + Number(length),
    probability: Number(score),
  }));
  const text = words.map(({ word }) => word).join("");
  const segment = {
    id: 0,
    seek: 0,
    start: 0,
    end: words[74].end,
    text,
    tokens: [],
    temperature: 0,
    avg_logprob: -0.2,
    words,
  };
  return JSON.stringify({ text, segments: [segment], language: "en" });
}

export default function* cases(): Iterable<Case> {
  const model = scratchPath("rev-kaldi.json");
  runProcess(
    sureword(
      "train",
      "--hyp",
      inCorpus("rev-kaldi"),
      "--ref",
      inCorpus("references"),
      "--split",
      inCorpus("split.tsv"),
      "-o",
      model,
    ),
  );
  const bareNode = { name: 'node -e ""', argv: [process.execPath, "-e", ""] };
  const small = scratchPath("small.json", whisperFile);
  const onSmall = (work: string, ...args: string[]): Case => ({
    work: `\`${work}\``,
    input: "one 30-second Whisper file",
    ours: { argv: sureword(work, ...args) },
    peer: bareNode,
  });
  yield { ...onSmall("score", "--model", model, "--hyp", small), floor: 1 / 4, target: 1 / 2 };
  yield onSmall("filter", "--model", model, "--hyp", small, "--max-error", "0.08");
  yield { ...onSmall("explain", model), input: "the default model" };

  const [usual, large] = [scratchPath("calls.ctm", allCalls), scratchPath("calls-ten-times.ctm", tenTimes)];
  const inputs = [
    ["33 calls, 265,057 words of CTM", usual],
    ["ten times that", large],
    ["the same words as 100,000 recordings", scratchPath("tiny.ctm", tinyRecordings)],
  ];
  for (const [input, file] of inputs) {
    const peer = { name: "Node splitting the lines", argv: [process.execPath, "-e", SPLIT_LINES, file] };
    const bounds = file === usual ? { floor: 1 / 8, target: 1 / 2 } : {};
    yield {
      work: "`score`",
      input,
      ours: { argv: sureword("score", "--model", model, "--hyp", file) },
      peer,
      ...bounds,
    };
  }
  for (const [work, ...args] of [["score"], ["filter", "--max-error", "0.08"]]) {
    const argv = sureword(work, "--model", model, "--hyp", "-", ...args);
    yield { work: `\`${work}\` on a stream`, input: "33 calls", ours: { argv, stdin: usual } };
    const peer = { name: "itself on 33 calls", argv, stdin: usual };
    yield {
      work: `\`${work}\` on a stream`,
      input: "ten times that",
      ours: { argv, stdin: large },
      peer,
      floor: 1 / 12,
    };
  }
}
