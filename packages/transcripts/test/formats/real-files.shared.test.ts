import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { sharedPath } from "../../../../test/support/shared.js";
import { writeWords } from "../../src/index.js";
import { keeping, open, scoring } from "./reading.js";

const bytesOf = (name: string) => {
  const bytes = readFileSync(sharedPath("formats", name));
  return name.endsWith(".gz") ? gunzipSync(bytes) : bytes;
};
const openShared = (name: string) => open(bytesOf(name), name);
const expected = JSON.parse(bytesOf("expected.json").toString()).files;
const all = readdirSync(sharedPath("formats"), { recursive: true, encoding: "utf8" }).filter((name) =>
  name.includes("/"),
);
const rounded = (value: number | null) => (value === null ? null : Number(value.toFixed(6)));

describe.each(Object.keys(expected))("%s", (name) => {
  it("gives its word count, and its first and last word", () => {
    const { recordings, warnings } = openShared(name);
    const { first, last, ...counts } = expected[name];
    const scored = recordings.map((recording) => ({
      recording,
      confidence: recording.scores.get("confidence") ?? new Float64Array(recording.words.length).fill(Number.NaN),
    }));
    const words = valuesIn(Buffer.from(writeWords("jsonl", scored)).toString());
    expect(words).toHaveLength(counts.words);
    expect(words.filter((word) => word.confidence !== null)).toHaveLength(counts.wordsWithConfidence);
    for (const [{ word, start, end, confidence }, wanted] of [
      [words[0], first],
      [words.at(-1), last],
    ]) {
      expect([word, rounded(start), rounded(end)]).toEqual([wanted.word, wanted.start, wanted.end]);
      if (wanted.tokenProbabilities) {
        expect(confidence).toBeGreaterThan(Math.min(...wanted.tokenProbabilities) - 1e-6);
        expect(confidence).toBeLessThan(Math.max(...wanted.tokenProbabilities) + 1e-6);
      } else expect(rounded(confidence)).toBe(rounded(wanted.confidence));
    }
    expect(warnings).toEqual([]);
  });
});

const REFUSED: [RegExp, string][] = [
  [/^arpa\//, "goes to --lm"],
  [/words\.txt$/, "a symbol table"],
  [/^kaldi-binary\//, "binary Kaldi archive"],
  [/^(htk-slf|kaldi-lattice)\//, "goes to --lattices"],
];

it.each(all.filter((name) => !(name in expected)))("%s is read, or named for what it is", (name) => {
  const message = REFUSED.find(([pattern]) => pattern.test(name))?.[1];
  if (message) expect(() => openShared(name)).toThrow(message);
  else expect(openShared(name).words.length).toBeGreaterThan(0);
});

it("counts YouTube's rolling lines once", () => {
  expect(openShared("vtt/youtube-rolling.vtt").words.join(" ")).toBe("yeah what this will happen is I'm telling");
});

/** Each value that is no object or list, by its path. */
function leaves(value: unknown, path = ""): [string, unknown][] {
  if (typeof value !== "object" || value === null) return [[path, value]];
  return Object.entries(value).flatMap(([key, inner]) => leaves(inner, `${path}/${key}`));
}

function valuesIn(text: string) {
  const lines = text.split("\n").filter((line) => /^(data: )?\{.*\}\s*$/.test(line));
  return lines.length > 1 ? lines.map((line) => JSON.parse(line.replace(/^data: /, ""))) : JSON.parse(text);
}

const SCORE = /\/(probability|confidence|conf|score|p|logprob|(ys_probs|ys_log_probs|word_confidence)\/\d+)$/;
const OF_A_WORD =
  /\/(words|word_segments|result|elements|tokens|logprobs)\/\d+\/\w+$|\/(items|results|\w+_form)\/\d+\/alternatives\/0\/confidence$|(ys_\w+|word_confidence)\/\d+$/;

describe.each(all.filter((name) => /\.(json|sse)$/.test(name)))("writing back %s", (name) => {
  const original = bytesOf(name).toString();
  // Values that no recogniser wrote.
  const calibrated = (word: number) => (100_003 + 7 * word) / 1e6;

  it("changes nothing with no model", () => {
    expect(openShared(name).writeBack(() => ({}))).toBe(original);
  });

  it("puts the new value in every copy of each word, in the file's own scale and type, and changes nothing else", () => {
    const before = openShared(name);
    const written = before.writeBack(scoring(calibrated));
    const after = open(written, name);
    expect([after.format, after.words, after.starts]).toEqual([before.format, before.words, before.starts]);
    expect(after.confidences.map(rounded)).toEqual(
      before.recordings.flatMap(({ words }) => Array.from(words.ids, (_, word) => calibrated(word))),
    );
    const now = new Map(leaves(valuesIn(written)));
    for (const [path, value] of leaves(valuesIn(original))) {
      const sibling = (key: string) => String(now.get(path.replace(/(\/alternatives\/0)?\/\w+$/, `/${key}`)));
      const isNoWord = /punct|spacing/.test(sibling("type")) || sibling("text").startsWith("[_");
      const isRival = /nBest\/[1-9]/i.test(path);
      const isOfAResult = name.startsWith("google") && !path.includes("/words/");
      if (!SCORE.test(path) || !OF_A_WORD.test(path) || isNoWord || isRival || isOfAResult)
        expect(now.get(path), path).toBe(value);
      else {
        const probability = /logprob|ys_/.test(path) ? Math.exp(Number(now.get(path))) : Number(now.get(path));
        expect(probability > 0.1 && probability < 0.105 && now.get(path) !== value, path).toBe(true);
        if (value !== null) expect(typeof now.get(path), path).toBe(typeof value);
      }
    }
  });

  it("leaves out the words that a filter rejects", () => {
    const before = openShared(name);
    const isKept = (_: string, word: number) => word % 3 !== 1;
    const after = open(before.writeBack(keeping(isKept)), name);
    const kept = before.recordings.flatMap(({ words }) =>
      Array.from(words.ids, (id) => words.spellings[id]).filter(isKept),
    );
    expect(after.words).toEqual(kept);
    expect(after.warnings).toEqual([]);
  });
});

it("reads every Earnings-21 file to as many words as it has token lines", () => {
  const folder = sharedPath("corpora", "earnings21");
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".nlp.gz"));
  expect(names.length).toBeGreaterThan(100);
  for (const name of names) {
    const bytes = gunzipSync(readFileSync(`${folder}/${name}`));
    const tokens = bytes
      .toString()
      .match(/^[^|\n]*(?=\|)/gm)
      ?.slice(1)
      .join(" ")
      .match(/[^ \t]+/g);
    expect(open(bytes, name).words.length, name).toBe(tokens?.length);
  }
});
