import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { makeSource, seededRandom, shuffle, WRONG } from "@sureword/core";
import { describe, expect, it } from "vitest";
import { recordingsOf, registryWith } from "../../../test/support/registry.js";
import { sharedPath } from "../../../test/support/shared.js";
import { learnCuts, loosestCut } from "../src/filter/cuts.js";
import {
  createScorer,
  cutForError,
  labelCorpus,
  orThrow,
  readSplit,
  type Selection,
  select,
  train,
} from "../src/index.js";

const inCorpus = (...parts: string[]) => sharedPath("corpora/earnings21", ...parts);
const unzipped = (...parts: string[]) => gunzipSync(readFileSync(inCorpus(...parts)));
const folder = (name: string) =>
  readdirSync(inCorpus(name)).flatMap((file) => recordingsOf(file, unzipped(name, file)));

const registry = registryWith();
const corpus = labelCorpus(folder("rev-kaldi"), folder("references"), { warn() {} });
const split = readSplit(makeSource("split.tsv", readFileSync(inCorpus("split.tsv"))));
const storedLabels = new Map(
  String(unzipped("rev-kaldi.labels.tsv.gz"))
    .trim()
    .split("\n")
    .map((line) => line.split("\t") as [string, string]),
);
const testCalls = corpus.examples.filter(({ id }) => split.get(id) === "test");
const model = orThrow(train({ ...corpus, split }, registry));
const scored = orThrow(createScorer(model, registry)).score(testCalls);

function byStoredLabels(selections: Selection[]) {
  const letters = selections.flatMap(({ recording, keep }) =>
    [...(storedLabels.get(recording.id) as string)].filter((_, word) => keep[word]),
  );
  const words = selections.reduce((sum, { keep }) => sum + keep.length, 0);
  const rate = letters.filter((letter) => letter === "E").length / letters.filter((letter) => letter !== "?").length;
  return { rate, kept: letters.length / words };
}

describe("on the test calls of rev-kaldi", () => {
  it.each([0.02, 0.03, 0.05])("kept words stay within 1.1 times a rate of %f", (rate) => {
    const found = byStoredLabels(scored.map((one) => select(one, "word", cutForError(model, "word", rate).confidence)));
    console.log("words", rate, found);
    expect(found.rate).toBeLessThanOrEqual(1.1 * rate);
    if (rate === 0.03) expect(found.kept).toBeGreaterThanOrEqual(0.75);
  });

  it("kept segments stay within 8%, dropped words included", () => {
    const total = { words: 0, kept: 0, errors: 0 };
    for (const [index, one] of scored.entries()) {
      const { labels, deletionsBefore = [] } = testCalls[index];
      const { keep } = select(one, "segment", cutForError(model, "segment", 0.08).confidence);
      for (const [word, isKept] of keep.entries()) {
        total.words++;
        total.kept += isKept;
        total.errors +=
          isKept * Number(labels[word] === WRONG) + (isKept || keep[word - 1] ? deletionsBefore[word] : 0);
      }
    }
    console.log("segments", { rate: total.errors / total.kept, kept: total.kept / total.words });
    expect(total.errors / total.kept).toBeLessThanOrEqual(0.08);
    expect(total.kept / total.words).toBeGreaterThan(0.25);
  });
});

describe("over 200 splits by call, with ten calls unseen", () => {
  // Each third of the calls is scored by a model trained on the other two.
  const calls = [0, 1, 2].flatMap((third) => {
    const own = corpus.examples.filter((_, index) => index % 3 === third);
    const others = corpus.examples.filter((example) => !own.includes(example));
    const scorer = orThrow(createScorer(orThrow(train({ ...corpus, examples: others }, registry)), registry));
    return scorer.score(own).map(({ confidence }, index) => ({
      example: own[index],
      confidence,
      groups: new Uint32Array(confidence.length).fill(index * 3 + third),
    }));
  });

  it("the pooled rate exceeds the one asked for on at most 15% of the splits", () => {
    const random = seededRandom(1);
    const rates = [0.02, 0.03, 0.05];
    const exceeded = rates.map(() => 0);
    for (let round = 0; round < 200; round++) {
      const order = shuffle([...calls], random);
      const cuts = learnCuts(order.slice(10), "word");
      for (const [index, rate] of rates.entries()) {
        const least = loosestCut(cuts, rate)?.confidence as number;
        let [kept, wrong] = [0, 0];
        for (const { example, confidence } of order.slice(0, 10)) {
          for (let word = 0; word < confidence.length; word++) {
            if (confidence[word] < least || example.labels[word] > 1) continue;
            kept++;
            wrong += 1 - example.labels[word];
          }
        }
        if (wrong / kept > rate) exceeded[index]++;
      }
    }
    console.log("splits exceeded", exceeded);
    expect(Math.max(...exceeded)).toBeLessThanOrEqual(30);
  });
});
