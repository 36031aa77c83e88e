import type { Command } from "commander";
import { addEvidenceOptions, addExample, addHypothesisOptions, addModelOptions, choiceOption } from "../../options.js";
import type { ScoreOptions } from "./run.js";

export function defineScore(program: Command): void {
  const command = program.command("score").description("Give each word its probability of being correct");
  addModelOptions(command)
    .option("-o, --output <path>", "a file or a folder (default: standard output)")
    .addOption(
      choiceOption(
        "--format <name>",
        "`same` is the input's own (default: by -o's ending, else ctm for CTM, csv for a table, or jsonl)",
        ["ctm", "csv", "jsonl", "same"],
      ),
    )
    .option("--summary <file>", "a CSV of every recording's expected share of wrong words, worst first");
  addEvidenceOptions(addHypothesisOptions(command));
  addExample(command, "sureword score --model model.json --hyp transcripts/ --format same -o calibrated/");
  command.action(async (options: ScoreOptions) => (await import("./run.js")).run(options));
}
