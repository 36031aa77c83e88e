import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createScorer, type Example, modelText, orThrow, type Scored, type Scorer, train } from "@sureword/pipeline";
import { writeWords } from "@sureword/transcripts";
import { readExamples } from "../../inputs.js";
import { showProgress, warn } from "../../io/messages.js";
import { type Content, withOutputs, writeOutput, writeWhole } from "../../io/output.js";
import type { InputOptions } from "../../options.js";
import { loadRegistry } from "../../plugins.js";
import { story } from "./story.js";

export interface DemoOptions {
  readonly out?: string;
}

/** The bundle lies in `dist`, beside `demo`. */
const FOLDER = join(import.meta.dirname, "..", "demo");

const INPUTS: InputOptions = {
  hyp: [join(FOLDER, "hyp.ctm")],
  ref: [join(FOLDER, "ref.txt")],
  split: join(FOLDER, "split.tsv"),
  lattices: [join(FOLDER, "lattices.slf.gz")],
  lm: join(FOLDER, "lm.arpa.gz"),
  acoustic: [join(FOLDER, "words.hypseg")],
  phoneLoop: [join(FOLDER, "phones.hypseg")],
};

async function results(scorer: Scorer, scored: readonly Scored[]): Promise<[string, Content][]> {
  return [
    ["model.json", modelText(scorer.model)],
    ["scored.ctm", writeWords("ctm", scored)],
    ["scored.csv", writeWords("csv", scored)],
  ];
}

async function save(folder: string, made: readonly [string, Content][]): Promise<void> {
  const own = readdirSync(FOLDER).map((name): [string, Content] => [name, readFileSync(join(FOLDER, name))]);
  await withOutputs(async (open) => {
    for (const [name, content] of [...made, ...own]) await writeWhole(open(join(folder, name)), content);
  });
}

export async function run({ out }: DemoOptions): Promise<void> {
  const registry = await loadRegistry();
  const corpus = await readExamples(INPUTS, registry);
  const scorer = orThrow(createScorer(orThrow(train(corpus, registry, { warn, progress: showProgress })), registry));
  const unseen: Example[] = corpus.examples.filter(({ id }) => corpus.split?.get(id) === "test");
  const scored = scorer.score(unseen);
  if (out !== undefined) await save(out, await results(scorer, scored));
  await writeOutput(undefined, story(scorer, unseen, scored, out));
}
