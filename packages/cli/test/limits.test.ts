import { spawnSync } from "node:child_process";
import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { cliPath, tempFolder } from "../../../test/support/cli.js";

const MIB = 2 ** 20;
/** Gzip members may follow each other, so a few kilobytes unzip to as much as is wanted. */
const zipped = (piece: string, times: number) => Buffer.concat(Array(times).fill(gzipSync(piece)));
const columns = Array.from({ length: 30 }, (_, column) => column);
const tableRow = (row: number) => [row % 2, ...columns.map((column) => ((row * 7 + column * row ** 2) % 101) / 101)];

const cwd = tempFolder({
  "ref.txt": "one two",
  "huge.ctm.gz": zipped("a A 0 1 word 0.5\n".repeat(MIB / 16), 4000),
  "line.gz": zipped("x".repeat(MIB), 4000),
  "deep.json": `{"segments":${"[".repeat(5 * MIB)}`,
  "deep.trn": `${"{ ".repeat(5000)}a${" }".repeat(5000)} (a)\n`,
  "a.trn": "a (a)\n",
  "wide.csv": [
    ["correct", ...columns.map((column) => `m${column}`)],
    ...Array.from({ length: 200 }, (_, row) => tableRow(row)),
  ].join("\n"),
});

it.each([
  ["sureword evaluate --hyp huge.ctm.gz --ref ref.txt", /huge.ctm.gz: .*limit of 500 MiB/],
  ["sureword evaluate --hyp - --ref ref.txt </dev/zero", /standard input: .*limit of 500 MiB/],
  ["sureword score --hyp - <huge.ctm.gz", /standard input.*limit of 500 MiB/],
  ["sureword score --hyp - <line.gz", /standard input.*limit of \d+ MiB/],
  ["yes 'a A 0 1 word' | head -1000001 | sureword score --hyp -", /standard input.*limit of 1,?000,?000 words/],
  ["sureword score --hyp deep.json", /deep.json:1: .*limit of 100 levels/],
  ["sureword evaluate --hyp a.trn --ref deep.trn", /deep.trn:1: .*limit of 100 levels/],
  ["sureword train --table wide.csv --aggregator anfis -o model.json", /anfis.* 6 /, 2],
])("`%s` is refused by name within 1.2 GB", (line, message, code = 1) => {
  const script = `ulimit -d 1200000; sureword() { "$NODE" "$CLI" "$@"; }; ${line}`;
  const env = { ...process.env, NODE: process.execPath, CLI: cliPath };
  const { status, stdout, stderr } = spawnSync("bash", ["-c", script], { cwd, env, encoding: "utf8" });
  expect({ status, stdout, stderr }).toEqual({ status: code, stdout: "", stderr: expect.stringMatching(message) });
});
