import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { sureword, tempFolder } from "../../../../test/support/cli.js";
import { sharedPath } from "../../../../test/support/shared.js";

const inCorpus = (name: string) => sharedPath("corpora/earnings21", name);
const pairsOf = (bytes: Buffer) =>
  String(bytes)
    .trim()
    .split("\n")
    .map((line) => line.split("\t"));

const calls = pairsOf(readFileSync(inCorpus("split.tsv"))).flatMap(([id, part]) => (part === "test" ? [id] : []));
const labels = Object.fromEntries(pairsOf(gunzipSync(readFileSync(inCorpus("rev-kaldi.labels.tsv.gz")))));
const wrong = (letters: string[]) => letters.filter((letter) => letter === "E").length;

function yieldOf(...flags: string[]) {
  const files = calls.map((id) => inCorpus(`rev-kaldi/${id}.ctm.gz`));
  const { items, listeningSeconds } = JSON.parse(sureword(["review", ...flags, "--hyp", ...files, "--json"]).stdout);
  const all = calls.flatMap((id) => [...labels[id]]);
  const flagged = items.flatMap((item) => item.flagged.map((word: number) => labels[item.id][word]));
  const caught = wrong(flagged) / wrong(all);
  return { caught, words: all.length, flagged: flagged.length, items: items.length, minutes: listeningSeconds / 60 };
}

test("on the test calls of rev-kaldi, a tenth of the words holds half of the wrong ones, in few items", () => {
  const model = join(tempFolder(), "model.json");
  const corpus = ["--hyp", inCorpus("rev-kaldi"), "--ref", inCorpus("references"), "--split", inCorpus("split.tsv")];
  sureword(["train", ...corpus, "-o", model]);
  const [trained, untrained] = [yieldOf("--model", model), yieldOf()];
  console.log({ trained, untrained });
  expect(trained.flagged).toBeLessThanOrEqual(trained.words / 10);
  expect(trained.caught).toBeGreaterThanOrEqual(0.5);
  expect(trained.caught).toBeGreaterThan(untrained.caught);
  expect(trained.items).toBeLessThanOrEqual(trained.flagged / 2);
});
