import { type Measure, makeSource, scoreTable, seededRandom, shuffle, UNJUDGED } from "@sureword/core";
import { describe, expect, it } from "vitest";
import { asCtm, asReferences, madeUpRecordings } from "../../../test/support/corpus.js";
import { corpusOf, recordingsOf, registryWith } from "../../../test/support/registry.js";
import { createScorer, measureRecordings, modelText, openModel, orThrow, train } from "../src/index.js";

const registry = registryWith();
const made = madeUpRecordings();
const corpus = corpusOf(asCtm(made), asReferences(made));
const model = orThrow(train(corpus, registry));
const unseen = madeUpRecordings({ seed: 2, recordings: 20 });
const unseenRecordings = recordingsOf("new.ctm", asCtm(unseen));

describe("a trained model", () => {
  const scored = orThrow(createScorer(model, registry)).score(unseenRecordings);
  const confidences = scored.flatMap(({ confidence }) => [...confidence]);

  it("expects about as many wrong words as new recordings have", () => {
    const wrong = unseen.flatMap(({ words }) => words).filter(({ said, heard }) => said !== heard).length;
    expect(confidences.reduce((sum, value) => sum + 1 - value, 0) / wrong).toBeCloseTo(1, 0.5);
  });

  it("has the same bytes for the same input and seed", () => {
    expect(modelText(orThrow(train(corpus, registry)))).toBe(modelText(model));
  });

  it("scores after saving as it did before", () => {
    const opened = orThrow(openModel(makeSource("model.json", modelText(model)), registry));
    expect(opened.score(unseenRecordings).flatMap(({ confidence }) => [...confidence])).toEqual(confidences);
  });

  it("scores a recording alike alone and among others", () => {
    const [alone] = orThrow(createScorer(model, registry)).score([unseenRecordings[3]]);
    expect([...alone.confidence]).toEqual([...scored[3].confidence]);
  });

  it("is the same whatever the test part holds", () => {
    const extra = madeUpRecordings({ seed: 3, recordings: 2, prefix: "held" });
    const all = corpusOf(asCtm([...extra, ...made]), asReferences([...extra, ...made]));
    const split = new Map(all.examples.map(({ id }) => [id, id.startsWith("held") ? "test" : "train"] as const));
    expect(modelText(orThrow(train({ ...all, split }, registry)))).toBe(modelText(model));
  });
});

describe("cross-fitting", () => {
  function spy() {
    const computed: boolean[] = [];
    const measure: Measure<string[]> = {
      name: "spy",
      needs: [],
      fit: (recordings) =>
        recordings.flatMap(({ id, labels }) =>
          [...labels.keys()].filter((word) => labels[word] !== UNJUDGED).map((word) => `${id}/${word}`),
        ),
      compute(state, recording) {
        const seen = new Set(state);
        computed.push("labels" in recording);
        return scoreTable({
          spy: Float64Array.from(recording.words.ids, (_, word) => Number(seen.has(`${recording.id}/${word}`))),
        });
      },
    };
    return { computed, registry: registryWith({ apiVersion: 1, measures: [measure] }) };
  }
  const oneRecording = { ...corpus, examples: corpus.examples.slice(0, 1) };

  it.each([
    ["many recordings", corpus],
    ["stretches of one recording", oneRecording],
  ])("lets no row's measure see its own label, with %s", (_, given) => {
    const { computed, registry } = spy();
    for (const crossValidate of [false, true]) {
      const { table } = measureRecordings(given, registry, { measures: ["spy"], crossValidate, warn() {} });
      expect(new Set(table.columns[0])).toEqual(new Set([0]));
    }
    // A column is dropped only when it is the same on every training row, and a row that saw its label would hold 1.
    const trained = orThrow(train(given, registry, { measures: ["confidence", "spy"] }));
    expect(trained.measures.map(({ name }) => name)).toEqual(["confidence"]);
    expect(new Set(computed)).toEqual(new Set([false]));
  });
});

describe("training declines", () => {
  it("when the labels are shuffled", () => {
    const random = seededRandom(5);
    const examples = corpus.examples.map((example) => ({
      ...example,
      labels: shuffle(example.labels.slice(), random),
    }));
    expect(() => orThrow(train({ ...corpus, examples }, registry))).toThrow(
      /nothing was learned.*no model was written/,
    );
  });

  it("with too few errors, and says how much more to label", () => {
    const examples = [
      { ...corpus.examples[0], labels: Uint8Array.from({ length: 300 }, (_, word) => Number(word >= 5)) },
    ];
    // 5 wrong in 300, so 15 more take 900 words.
    expect(() => orThrow(train({ ...corpus, examples }, registry))).toThrow("Label about 900 more words (6 minutes");
  });
});

describe("a model's words", () => {
  const secretive = structuredClone(made);
  for (let word = 0; word < 300; word += 7)
    Object.assign(secretive[0].words[word], { said: "zanzibar", heard: "zanzibar" });
  const textOf = (recordings: typeof made, keepWords?: boolean) =>
    modelText(
      orThrow(
        train(corpusOf(asCtm(recordings), asReferences(recordings)), registry, { keepWords, aggregator: "logistic" }),
      ),
    );

  it.each([8, 2])("leave out one that only one of %i recordings holds", (count) => {
    expect(textOf(secretive.slice(0, count))).not.toMatch(/zanzibar|talk\d|hyp\.ctm/);
  });

  it("include one that many recordings hold, unless no words are to be kept", () => {
    expect(textOf(made)).toMatch(/\btheish\b/);
    expect(textOf(made, false)).not.toMatch(/theish|\bwater\b/);
  });
});
