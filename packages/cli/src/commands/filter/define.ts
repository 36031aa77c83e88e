import { type Command, Option } from "commander";
import {
  addEvidenceOptions,
  addExample,
  addHypothesisOptions,
  addModelOptions,
  choiceOption,
  shareOf,
} from "../../options.js";
import type { FilterOptions } from "./run.js";

const FORMATS = ["same", "ctm", "csv", "jsonl", "nemo", "lhotse", "kaldi"];

export function defineFilter(program: Command): void {
  const command = program.command("filter").description("Keep as much as possible at a chosen error rate");
  addModelOptions(command)
    .addOption(
      new Option("--max-error <rate>", "with 90% confidence, at most this share of the kept words is wrong")
        .argParser(shareOf)
        .conflicts(["keep", "minConfidence"]),
    )
    .addOption(
      new Option("--keep <share>", "or keep the best share of the words").argParser(shareOf).conflicts("minConfidence"),
    )
    .option("--min-confidence <p>", "or keep the units whose mean P(correct) is at least this", shareOf)
    .addOption(
      choiceOption("--unit <name>", "what is kept or rejected whole (default: segment)", [
        "word",
        "segment",
        "recording",
      ]),
    )
    .option("-o, --output <path>", "a file or a folder for what is kept (default: standard output)")
    .option("--rejected <path>", "a file or a folder for the rest")
    .addOption(choiceOption("--format <name>", "by default the input's own, unless -o has another ending", FORMATS))
    .option("--audio <path>", "the audio that a manifest points to: a file, or a folder paired by name");
  addEvidenceOptions(addHypothesisOptions(command));
  addExample(command, "sureword filter --model model.json --hyp manifest.jsonl --max-error 5% -o clean.jsonl");
  command.action(async (options: FilterOptions) => (await import("./run.js")).run(options));
}
