import { execFileSync } from "node:child_process";
import { realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sureword, tempFolder } from "../../../../test/support/cli.js";
import { sharedPath } from "../../../../test/support/shared.js";

const corpus = (name: string) => sharedPath("corpora", "librispeech-sphinx", name);
const flags = (files: Record<string, string>) =>
  Object.entries(files).flatMap(([flag, name]) => [`--${flag}`, corpus(name)]);
const MEASURES = ["ac", "lmbb", "wp", "map"];

test("the Choquet integral of the paper's four measures beats each of them on unseen speakers", {
  timeout: 300_000,
}, () => {
  const folder = tempFolder();
  const model = join(folder, "model.json");
  const evidence = flags({
    hyp: "hyp.ctm",
    lattices: "lattices",
    lm: "lm.arpa.gz",
    acoustic: "words.hypseg",
    "phone-loop": "phones.hypseg",
  });
  const labels = flags({ ref: "text", split: "split.tsv", groups: "utt2spk" });
  const method = ["--measures", MEASURES.join(), "--aggregator", "choquet"];
  expect(sureword(["train", ...evidence, ...labels, ...method, "-o", model]).status).toBe(0);

  const { stdout } = sureword(["score", "--model", model, ...evidence, "--format", "csv"]);
  const [header, ...rows] = stdout
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  expect(header.slice(header.indexOf("confidence") + 1)).toEqual(MEASURES);
  const judge = (column: string) => {
    const scored = join(folder, `${column}.jsonl`);
    const lines = rows.map((row) => JSON.stringify({ id: row[0], confidence: Number(row[header.indexOf(column)]) }));
    writeFileSync(scored, lines.join("\n"));
    const args = [
      realpathSync(sharedPath("tools", "judge.mjs")),
      corpus("labels.tsv.gz"),
      scored,
      corpus("split.tsv"),
      "test",
    ];
    return JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));
  };

  const fused = judge("confidence");
  expect(fused.nce).toBeGreaterThanOrEqual(0.165);
  expect(fused.auc).toBeGreaterThanOrEqual(0.78);
  for (const measure of MEASURES) expect(judge(measure).auc, measure).toBeLessThan(fused.auc);
});
