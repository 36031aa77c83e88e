import { makeSource } from "@sureword/core";
import { expect, it } from "vitest";
import { asCtm, asReferences, madeUpRecordings } from "../../../test/support/corpus.js";
import { FUZZ_TIMEOUT, fuzz } from "../../../test/support/fuzz.js";
import { corpusOf, recordingsOf, registryWith } from "../../../test/support/registry.js";
import { modelText, openModel, orThrow, readSplit, train } from "../src/index.js";

it("a damaged model is refused, or still gives probabilities", { timeout: FUZZ_TIMEOUT }, async () => {
  const registry = registryWith();
  const made = madeUpRecordings({ recordings: 5, words: 150 });
  const corpus = corpusOf(asCtm(made), asReferences(made));
  const recordings = recordingsOf("new.ctm", asCtm(madeUpRecordings({ recordings: 1, words: 30, seed: 2 })));
  // Without the long tables of cuts, more of the mutations land where they can do harm.
  const cuts = { word: [{ confidence: 0, kept: 1, error: 0.1, bound: 0.2 }], segment: [], recording: [] };
  const models = ["choquistic", "boosted-trees", "logistic", "mlp"].map((aggregator) =>
    modelText({ ...orThrow(train(corpus, registry, { aggregator })), cuts }),
  );
  const counts = await fuzz(models, (bytes) => {
    const [{ confidence }] = orThrow(openModel(makeSource("model.json", bytes), registry)).score(recordings);
    expect(confidence.every((value) => value >= 0 && value <= 1)).toBe(true);
  });
  expect(counts.refused).toBeGreaterThan(0);
});

it("a damaged split is refused or read", async () => {
  const counts = await fuzz(["id,part\na,train\nb,Dev\nc,test\n"], (bytes) =>
    readSplit(makeSource("split.csv", bytes)),
  );
  expect(Math.min(counts.read, counts.refused)).toBeGreaterThan(0);
});
