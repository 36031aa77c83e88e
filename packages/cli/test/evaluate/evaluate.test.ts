import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { sureword, tempFolder } from "../../../../test/support/cli.js";

const ctm = (id, words) =>
  words.map(([word, confidence = 0.5], at) => `${id} A ${at}.00 0.50 ${word} ${confidence}\n`).join("");

const cwd = tempFolder({
  "hyp.ctm":
    ctm("u1", [
      ["the", 0.9],
      ["hat", 0.2],
      ["sat", 0.8],
    ]) +
    ctm("u2", [
      ["a", 0.6],
      ["hat", 0.7],
      ["too", 0.4],
    ]),
  "ref.txt": "u1 The cat sat down.\nu2 A cat.\n",
  strangers: "u98 ann\nu99 bob\n",
  utt2spk: "u1 ann\nu2 ann\n",
  "split.tsv": "u1\ttrain\nu2\ttest\n",
  "table.csv": "word,p,cost,correct\na,0.9,1,1\nb,0.2,3,0\nc,0.7,2,1\n",
  "one.ctm": ctm("u1", [["hello"]]),
  "one.txt": "u1 hello\n",
  "other.txt": "u1 goodbye\n",
  "silent.txt": "u1\n",
  "twice.txt": "u1 a\nu1 b\n",
  "empty.ctm": "",
  "empty.txt": "",
  "shuffled.ctm": "u1 A 20.0 0.5 three 0.1\nu1 A -1.0 0.5 one 0.9\nu1 A 10.0 0.5 two 0.8\n",
  "counting.txt": "u1 one two four\n",
  "proto.ctm": ctm("__proto__", [["__proto__"], ["constructor"]]),
  "proto.txt": "__proto__ __proto__ valueof\n",
  "escape.ctm": ctm("u1", [["\u009b31mred"]]),
  "call.wav": "RIFF\0\0\0\0WAVEfmt \0\0\0\0",
});
const run = (line) => sureword(["evaluate", ...line.split(" ")], { cwd });
function json(line) {
  const { status, stdout, stderr } = run(`${line} --json`);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}
const BOTH = "--hyp hyp.ctm --ref ref.txt";

test("gives the figures worked by hand, in total, by recording and by speaker", () => {
  const result = json(`${BOTH} --errors --recordings --speakers --groups utt2spk`);
  expect(result.counts).toEqual({ correct: 3, substitutions: 2, deletions: 1, insertions: 1 });
  expect(result.wer).toBeCloseTo(4 / 6);
  // Right words have 0.9, 0.8 and 0.6, and wrong ones 0.2, 0.7 and 0.4.
  expect(result.confidence.auc).toBeCloseTo(8 / 9);
  expect(result.confidence.cer).toBeCloseTo(1 / 6);
  expect(result.confidence.nce).toBeCloseTo(1 + Math.log2(0.9 * 0.8 * 0.6 * 0.8 * 0.3 * 0.6) / 6, 6);
  expect(result.recordings).toMatchObject([
    { name: "u1", wer: 0.5 },
    { name: "u2", wer: 1 },
  ]);
  expect(result.speakers).toMatchObject([{ name: "ann", referenceWords: 6 }]);
});

test("prints the alignment and the frequent errors, and writes labels and a report", () => {
  const { stdout } = run(`${BOTH} --alignment --errors --labels labels.csv --report report.html`);
  expect(stdout).toContain("REF  the cat sat down\nHYP  the hat sat ****\n         S       D\n");
  expect(stdout).toMatch(/cat -> hat +1\n/);
  expect(stdout).toContain("Word error rate: 66.67%");
  const [head, ...rows] = readFileSync(join(cwd, "labels.csv"), "utf8").trim().split("\n");
  expect(head).toMatch(/,correct$/);
  expect(rows.map((row) => row.at(-1)).join("")).toBe("101100");
  expect(readFileSync(join(cwd, "report.html"), "utf8")).toContain("66.7%");
});

test("a split narrows it to the test part, without listing the rest as unpaired", () => {
  expect(json(`${BOTH} --split split.tsv`)).toMatchObject({ referenceWords: 2, unpaired: { references: [] } });
});

test("ranks each column of a table", () => {
  expect(json("--table table.csv --score p")).toMatchObject({
    confidence: { auc: 1, cer: 0 },
    measures: [
      { name: "p", auc: 1 },
      { name: "cost", auc: 0 },
    ],
  });
});

describe("odd input", () => {
  test.each([
    ["one word, right", "--hyp one.ctm --ref one.txt", { wer: 0, confidence: { nce: null, auc: null } }],
    ["one word, wrong", "--hyp one.ctm --ref other.txt", { wer: 1, diagnosis: [{ kind: "one-class" }] }],
    ["an empty recording", "--hyp silent.txt --ref one.txt", { wer: 1, confidence: null }],
    ["an empty reference", "--hyp one.ctm --ref silent.txt", { wer: null, counts: { insertions: 1 } }],
    ["two empty files", "--hyp empty.txt --ref empty.txt", { wer: null, counts: { correct: 0 } }],
    [
      "names of built-in properties",
      "--hyp proto.ctm --ref proto.txt --errors --recordings",
      { wer: 0.5, recordings: [{ name: "__proto__" }], errors: { substitutions: [{ hypothesis: "constructor" }] } },
    ],
  ])("%s", (_, line, expected) => expect(json(line)).toMatchObject(expected));

  test.each(["none", "english"])("unsorted and negative times are put in order, with --normalize %s", (normalize) => {
    const { stdout, stderr } = run(`--hyp shuffled.ctm --ref counting.txt --normalize ${normalize} --labels -`);
    expect(stdout).toMatch(/three.*,0\n.*one.*,1\n.*two.*,1\n$/);
    expect(stderr).toContain("shuffled.ctm:2: a start time is negative");
  });

  test("control characters do not reach the terminal", () => {
    const { stdout } = run("--hyp escape.ctm --ref one.txt --normalize none --alignment --errors");
    expect(stdout).toContain("31mred");
    expect(stdout).not.toContain("\u009b");
  });

  test.each([
    ["--hyp empty.ctm --ref ref.txt", 1, "empty.ctm: there is no recording"],
    ["--hyp one.ctm --ref twice.txt", 1, 'twice.txt:2: the id "u1" is already used on line 1'],
    ["--hyp one.ctm hyp.ctm --ref ref.txt", 1, 'a second hypothesis for "u1"'],
    ["--hyp one.ctm --ref proto.ctm", 1, "no hypothesis pairs with a reference"],
    ["--hyp call.wav --ref ref.txt", 1, "call.wav: this is audio"],
    [`${BOTH} --groups hyp.ctm`, 1, "hyp.ctm:1: expected two fields"],
    [`${BOTH} --groups strangers`, 1, "strangers: names no speaker for any"],
    [`${BOTH} --model ref.txt`, 1, "ref.txt: expected a model file"],
    ["--table hyp.ctm", 1, 'column "correct"'],
    [`${BOTH} --labels ref.txt`, 2, "never overwritten"],
    [`${BOTH} --score wp`, 2, '"wp"'],
    ["--hyp hyp.ctm", 2, "--ref"],
  ])("%s is refused", (line, status, message) => {
    expect(run(line)).toEqual({ status, stdout: "", stderr: expect.stringContaining(message) });
  });
});
