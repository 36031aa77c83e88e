import { readFileSync } from "node:fs";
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

test("on the test calls of rev-kaldi, a tenth of the words holds half of the wrong ones, in few items", () => {
  const cwd = tempFolder();
  const corpus = ["--hyp", inCorpus("rev-kaldi"), "--ref", inCorpus("references"), "--split", inCorpus("split.tsv")];
  sureword(["train", ...corpus, "-o", "model.json"], { cwd });
  const calls = pairsOf(readFileSync(inCorpus("split.tsv"))).flatMap(([id, part]) => (part === "test" ? [id] : []));
  const files = calls.map((id) => inCorpus(`rev-kaldi/${id}.ctm.gz`));
  const queue = JSON.parse(sureword(["review", "--model", "model.json", "--hyp", ...files, "--json"], { cwd }).stdout);

  const labels = Object.fromEntries(pairsOf(gunzipSync(readFileSync(inCorpus("rev-kaldi.labels.tsv.gz")))));
  const all = calls.flatMap((id) => [...labels[id]]);
  const flagged = queue.items.flatMap(({ id, flagged }) => flagged.map((word: number) => labels[id][word]));
  const wrong = (letters: string[]) => letters.filter((letter) => letter === "E").length;
  const caught = wrong(flagged) / wrong(all);
  console.log({ caught, flagged: flagged.length, items: queue.items.length, minutes: queue.listeningSeconds / 60 });
  expect(flagged.length).toBeLessThanOrEqual(all.length / 10);
  expect(caught).toBeGreaterThanOrEqual(0.5);
  expect(queue.items.length).toBeLessThanOrEqual(flagged.length / 2);
});
