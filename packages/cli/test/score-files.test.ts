import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { cliPath, sureword, tempFolder } from "../../../test/support/cli.js";

const saying = (word: string) =>
  JSON.stringify({ segments: [{ words: [{ word, start: 0, end: 1, probability: 0.5 }] }] });
const CTM = "a 1 0 1 yes 0.5\n";
const cwd = tempFolder({
  "monday/talk.json": saying("yes"),
  "tuesday/talk.json": saying("no"),
  "french/café 1.mp3.words.json": saying("quoi ?"),
  "french/café 1.mp3.srt": "1\n00:00:00,000 --> 00:00:01,000\nquoi ?\n",
  "linked/a.ctm": CTM,
  "a.ctm": CTM,
  "log.txt": "earlier\n",
});
const score = (line: string) => sureword(["score", ...line.split(" ")], { cwd });
const spoken = (lines: string) =>
  lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .map(({ id, word }) => [id, word]);

it("tells apart files of one name, and reads a file that is named twice once", () => {
  expect(spoken(score("--hyp monday monday/talk.json tuesday/talk.json").stdout)).toEqual([
    ["monday/talk", "yes"],
    ["tuesday/talk", "no"],
  ]);
  score("--hyp monday tuesday --format same -o both");
  expect(readdirSync(join(cwd, "both"))).toEqual(["monday", "tuesday"]);
});

it("reads one of whisper-timestamped's files, and keeps the spaces in its name and words", () => {
  expect(spoken(score("--hyp french").stdout)).toEqual([["café 1", "quoi ?"]]);
});

it("warns of a recording that two files hold", () => {
  expect(score("--hyp a.ctm linked/a.ctm").stderr).toContain('linked/a.ctm and a.ctm both hold a recording "a"');
});

it("can skip a link to nothing", () => {
  for (const name of ["b.wav", "b.ctm"]) symlinkSync("nowhere", join(cwd, "linked", name));
  expect(score("--hyp linked --skip-bad")).toMatchObject({
    stdout: CTM,
    stderr: expect.stringMatching(/Skipped 1 bad file:\n +linked\/b.ctm: no such file/),
  });
});

it("writes no CTM to a file that is named .json", () => {
  score("--hyp a.ctm -o out.json");
  expect(spoken(readFileSync(join(cwd, "out.json"), "utf8"))).toEqual([["a", "yes"]]);
});

it("does not replace the file that /dev/stdout appends to", () => {
  spawnSync("sh", ["-c", '"$0" "$1" score --hyp a.ctm -o /dev/stdout >>log.txt', process.execPath, cliPath], { cwd });
  expect(readFileSync(join(cwd, "log.txt"), "utf8")).toBe(`earlier\n${CTM}`);
});
