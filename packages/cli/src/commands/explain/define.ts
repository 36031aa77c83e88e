import type { Command } from "commander";
import { addEvidenceOptions, addExample, addHypothesisOptions, wholeNumber } from "../../options.js";
import type { ExplainOptions } from "./run.js";

export function defineExplain(program: Command): void {
  const command = program
    .command("explain")
    .description("Show what a model relies on, or why it doubts a word")
    .argument("<model>", "a model from `train`")
    .option("--json", "print JSON")
    .option("--word <text>", "with --hyp: explain this word, in place of the most doubtful ones")
    .option("--worst <count>", "with --hyp: how many words to explain (default: 10)", wholeNumber)
    .option("--force", "apply the model to another vendor's output, or without some of its evidence");
  addEvidenceOptions(addHypothesisOptions(command));
  addExample(command, "sureword explain model.json", "sureword explain model.json --hyp talk.json --word Kubernetes");
  command.action(async (model: string, options: ExplainOptions) =>
    (await import("./run.js")).run({ ...options, model }),
  );
}
