import { findByName, toFailure, usageError } from "@sureword/core";
import { DEFAULT_AGGREGATOR, type Model, modelText, orThrow, TRAINING_PARTS, train } from "@sureword/pipeline";
import { pipe } from "fp-ts/lib/function.js";
import * as TaskEither from "fp-ts/lib/TaskEither.js";
import { readExamples } from "../../inputs.js";
import { showProgress, warn } from "../../io/messages.js";
import { checkOutputPath, writeOutput } from "../../io/output.js";
import { aggregatorOptions, type InputOptions } from "../../options.js";
import { loadRegistry } from "../../plugins.js";
import { verdict } from "./verdict.js";

export interface TrainCommandOptions extends InputOptions {
  readonly output: string;
  readonly aggregator?: string;
  readonly words: boolean;
  readonly json?: boolean;
}

async function save(model: Model, { output, json }: TrainCommandOptions): Promise<void> {
  await writeOutput(output, modelText(model));
  const { aggregator, judge, heldOut, threshold } = model;
  const figures = {
    aggregator: aggregator.name,
    measures: model.measures.map(({ name }) => name),
    ...judge,
    threshold,
    heldOut,
  };
  if (output === "-") return;
  await writeOutput(
    undefined,
    json ? `${JSON.stringify(figures, null, 2)}\n` : `${verdict(model)}\nWrote ${output}.\n`,
  );
}

export async function run(options: TrainCommandOptions): Promise<void> {
  const registry = await loadRegistry(options.plugin);
  // A slip in a name should not wait for the evidence to be read.
  const { name } = findByName(registry.aggregators, "aggregator", options.aggregator ?? DEFAULT_AGGREGATOR);
  const stray = options.option?.find((option) => option.name.includes(".") && !option.name.startsWith(`${name}.`));
  if (stray) throw usageError(`--option ${stray.name} is not for the aggregator ${name}`);
  checkOutputPath(options.output);
  const settings = {
    aggregator: options.aggregator,
    aggregatorOptions: aggregatorOptions(options.option, name),
    measures: options.measures,
    seed: options.seed,
    keepWords: options.words,
    progress: showProgress,
    warn,
  };
  const task = pipe(
    TaskEither.tryCatch(() => readExamples(options, registry, TRAINING_PARTS), toFailure),
    TaskEither.flatMapEither((corpus) => train(corpus, registry, settings)),
    TaskEither.flatMap(TaskEither.tryCatchK((model) => save(model, options), toFailure)),
  );
  orThrow(await task());
}
