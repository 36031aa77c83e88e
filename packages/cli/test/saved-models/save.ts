// Saves a model of each aggregator, with its scores, for a new format version: `pnpm tsx save.ts` after a build.
// The files of released versions must never be made again.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { ALL_EVIDENCE, cliFolder, SAVED_WORDS } from "./inputs.js";

const scratch = mkdtempSync(join(tmpdir(), "sureword-"));
const path = join(scratch, "model.json");
const sureword = (...args: string[]) =>
  execFileSync(process.execPath, ["../dist/sureword.js", ...args], {
    cwd: join(cliFolder, "demo"),
    stdio: "pipe",
  }).toString();

function saved(name: string, evidence: string[], ...options: string[]) {
  const inputs = ["--hyp", "hyp.ctm", ...evidence];
  sureword("train", ...inputs, "--ref", "ref.txt", "--aggregator", name, ...options, "-o", path);
  const lines = sureword("score", ...inputs, "--model", path).split("\n", SAVED_WORDS);
  return { name, evidence, model: readFileSync(path, "utf8"), scores: lines.map((line) => Number(line.split(" ")[5])) };
}

const names: string[] = JSON.parse(sureword("list", "--json")).aggregators.map(({ name }) => name);
const models = names.map((name) =>
  name === "choquistic" ? saved(name, ALL_EVIDENCE) : saved(name, [], "--measures", "confidence,pause"),
);
const { formatVersion } = JSON.parse(models[0].model);
writeFileSync(join(import.meta.dirname, `version-${formatVersion}.json.gz`), gzipSync(JSON.stringify(models)), {
  flag: "wx",
});
rmSync(scratch, { recursive: true });
