import { inputError, usageError } from "@sureword/core";
import { explainWords, type Scorer, type WordExplanation } from "@sureword/pipeline";
import { collect, readBatches } from "../../batches.js";
import { writeOutput } from "../../io/output.js";
import { loadScorer } from "../../model-input.js";
import type { InputOptions } from "../../options.js";
import { loadRegistry } from "../../plugins.js";
import { modelInWords, wordsInWords } from "./text.js";

export interface ExplainOptions extends InputOptions {
  readonly model: string;
  readonly json?: boolean;
  readonly word?: string;
  readonly worst?: number;
}

export async function run(options: ExplainOptions): Promise<void> {
  const registry = await loadRegistry(options.plugin);
  const scorer: Scorer = loadScorer(options, registry);
  const explanation = scorer.explain();
  if (!explanation) {
    const message = `the aggregator "${scorer.model.aggregator.name}" does not explain itself; the default one does`;
    throw inputError(message, options.model);
  }
  let words: WordExplanation[] | undefined;
  if (options.hyp || options.table) {
    const batches = await collect(readBatches(options, registry, scorer.model.judge.normalize));
    const scored = scorer.score(batches.flatMap(({ recordings }) => recordings));
    words = explainWords(scorer, scored, { word: options.word, count: options.worst ?? 10 });
  } else if (options.word !== undefined) throw usageError("--word needs the transcript that holds it: add --hyp PATH");
  const text = words ? wordsInWords(words) : modelInWords(explanation);
  await writeOutput(undefined, options.json ? `${JSON.stringify({ ...explanation, words })}\n` : text);
}
