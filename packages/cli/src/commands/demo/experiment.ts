import { join } from "node:path";
import { type Registry, UNJUDGED } from "@sureword/core";
import { createScorer, type Example, orThrow, type Scored, type Scorer, train } from "@sureword/pipeline";
import { readExamples } from "../../inputs.js";
import { showProgress, warn } from "../../io/messages.js";
import type { InputOptions } from "../../options.js";

/** The bundle lies in `dist`, beside `demo`. */
export const DEMO_FOLDER: string = join(import.meta.dirname, "..", "demo");

const INPUTS: InputOptions = {
  hyp: [join(DEMO_FOLDER, "hyp.ctm")],
  ref: [join(DEMO_FOLDER, "ref.txt")],
  split: join(DEMO_FOLDER, "split.tsv"),
  lattices: [join(DEMO_FOLDER, "lattices.slf.gz")],
  lm: join(DEMO_FOLDER, "lm.arpa.gz"),
  acoustic: [join(DEMO_FOLDER, "words.hypseg")],
  phoneLoop: [join(DEMO_FOLDER, "phones.hypseg")],
};

export interface DemoRun {
  readonly registry: Registry;
  readonly scorer: Scorer;
  readonly unseen: readonly Example[];
  readonly scored: readonly Scored[];
  /** For each judged word of the unseen prompts: its label, the recogniser's confidence, and the model's. */
  readonly correct: Uint8Array;
  readonly own: Float64Array;
  readonly ours: Float64Array;
}

/** Trains on one part of the prompts, and scores the rest. */
export async function experiment(registry: Registry): Promise<DemoRun> {
  const corpus = await readExamples(INPUTS, registry);
  const scorer = orThrow(createScorer(orThrow(train(corpus, registry, { warn, progress: showProgress })), registry));
  const unseen = corpus.examples.filter(({ id }) => corpus.split?.get(id) === "test");
  const scored = scorer.score(unseen);
  const labels = unseen.flatMap((example) => [...example.labels]);
  const judged = (values: number[]): number[] => values.filter((_, word) => labels[word] !== UNJUDGED);
  // PocketSphinx's rounding puts a few of its confidences a hair above 1.
  const own = unseen.flatMap(({ scores }) => Array.from(scores.get("confidence") ?? [], (value) => Math.min(1, value)));
  return {
    registry,
    scorer,
    unseen,
    scored,
    correct: Uint8Array.from(judged(labels)),
    own: Float64Array.from(judged(own)),
    ours: Float64Array.from(judged(scored.flatMap(({ confidence }) => [...confidence]))),
  };
}
