import type { Command } from "commander";
import {
  addAggregatorOption,
  addEvidenceOptions,
  addExample,
  addHypothesisOptions,
  addMeasureOption,
  addPartOptions,
  addReferenceOptions,
} from "../../options.js";
import type { TrainCommandOptions } from "./run.js";

export function defineTrain(program: Command): void {
  const command = program
    .command("train")
    .description("Learn from references which words to trust")
    .requiredOption("-o, --output <file>", "where to write the model")
    .option("--aggregator <name>", "how measures are fused (default: choquistic)");
  addPartOptions(addMeasureOption(addAggregatorOption(command)))
    .option("--no-words", "store no word in the model, for one that will be public")
    .option("--json", "print the held-out figures as JSON");
  addEvidenceOptions(addReferenceOptions(addHypothesisOptions(command)));
  addExample(command, "sureword train --hyp transcripts/ --ref references/ -o model.json");
  command.action(async (options: TrainCommandOptions) => (await import("./run.js")).run(options));
}
