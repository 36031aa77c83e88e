import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { CORRECT, makeSource, WRONG, wordTexts } from "@sureword/core";
import { formats, readTranscripts } from "@sureword/transcripts";
import { beforeAll, describe, expect, it } from "vitest";
import { sureword } from "../../../../test/support/cli.js";
import { sharedPath } from "../../../../test/support/shared.js";
import { judgeRecordings } from "../../src/label/judge-recordings.js";

const earnings = (...parts: string[]) => sharedPath("corpora", "earnings21", ...parts);

/** Del Rio and others, arXiv 2104.11348, on all 44 calls. */
const PUBLISHED = {
  google: 17.8,
  amazon: 17.0,
  microsoft: 15.8,
  speechmatics: 16.0,
  "rev-kaldi": 13.2,
  espnet: 12.8,
  "librispeech-kaldi": 48.8,
};
/** jiwer's figure for rev-kaldi on these 33 calls, with no normalisation. */
const UNNORMALISED = 17.66;

const read = (name: string, content: Uint8Array | string, role: "hypothesis" | "reference") =>
  readTranscripts(makeSource(name, content), formats, { role, warn() {} }).recordings;
const readFolder = (folder: string, role: "hypothesis" | "reference") =>
  readdirSync(earnings(folder)).flatMap((name) => read(name, gunzipSync(readFileSync(earnings(folder, name))), role));

describe("Earnings-21", () => {
  it.each(Object.entries(PUBLISHED))("gives %s a word error rate near %f, with no alarm", (system, published) => {
    const { stdout, stderr } = sureword([
      "evaluate",
      "--hyp",
      earnings(system),
      "--ref",
      earnings("references"),
      "--json",
    ]);
    expect(stderr).not.toMatch(/Not fit|tidied|only part|was found for/);
    const rate = 100 * JSON.parse(stdout).wer;
    expect(rate).toBeLessThanOrEqual(published);
    expect(rate).toBeGreaterThanOrEqual(published - 5);
    if (system === "rev-kaldi") expect(rate).toBeLessThanOrEqual(UNNORMALISED - 3);
  });

  describe("rev-kaldi", () => {
    let hypotheses: ReturnType<typeof read>;
    let references: ReturnType<typeof read>;
    beforeAll(() => {
      hypotheses = readFolder("rev-kaldi", "hypothesis");
      references = readFolder("references", "reference");
    });

    it("keeps the stored labels where formatting plays no part", () => {
      const lines = gunzipSync(readFileSync(earnings("rev-kaldi.labels.tsv.gz")))
        .toString()
        .trim()
        .split("\n");
      const stored = Object.fromEntries(lines.map((line) => line.split("\t")));
      const { judged } = judgeRecordings(hypotheses, references, { warn() {} });
      const kept = (letter: string, label: number) => {
        const labels = judged.flatMap(({ recording, judgement }) =>
          [...judgement.labels].filter((_, word) => stored[recording.id][word] === letter),
        );
        return labels.filter((own) => own === label).length / labels.length;
      };
      expect(judged).toHaveLength(33);
      expect(kept("C", CORRECT)).toBeGreaterThanOrEqual(0.99);
      expect(kept("E", WRONG)).toBeGreaterThanOrEqual(0.7);
    });

    it("names the swapped, copied and tidied references among sound ones", () => {
      const [first, second, , fourth] = references.map(({ words }) => wordTexts(words));
      const tidied = fourth.filter((word, at) => !/^u[hm]$|-$/i.test(word) && word !== fourth[at + 1]);
      const texts = [second, first, wordTexts(hypotheses[2].words), tidied];
      const spoilt = texts.flatMap((text, at) => read(`${references[at].id}.txt`, text.join(" "), "reference"));
      const warnings: string[] = [];
      judgeRecordings(hypotheses.slice(0, 6), [...spoilt, ...references.slice(4, 6)], {
        warn: (message) => warnings.push(message),
      });
      const ids = references.map(({ id }) => id);
      expect(warnings).toEqual([
        expect.stringMatching(`different audio.*: ${ids[0]}, ${ids[1]}$`),
        expect.stringMatching(`own text.*: ${ids[2]}$`),
        expect.stringMatching(`tidied.*: ${ids[3]}$`),
      ]);
    });
  });
});

it("raises no alarm on LibriSpeech, where some utterances are 85% wrong", () => {
  const corpus = (name: string) => sharedPath("corpora", "librispeech-sphinx", name);
  const { status, stderr } = sureword(["evaluate", "--hyp", corpus("hyp.ctm"), "--ref", corpus("text"), "--json"]);
  expect(status).toBe(0);
  expect(stderr).not.toMatch(/Not fit|tidied|only part/);
});
