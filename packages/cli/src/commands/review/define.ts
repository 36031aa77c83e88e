import { type Command, Option } from "commander";
import {
  addEvidenceOptions,
  addExample,
  addHypothesisOptions,
  addModelOptions,
  positiveNumber,
  shareOf,
  wholeNumber,
} from "../../options.js";
import type { ReviewOptions } from "./run.js";

export function defineReview(program: Command): void {
  const command = program.command("review").description("Write a page for checking the doubtful stretches");
  const sample = new Option("--sample <minutes>", "pick stretches at random, to make references for `train`");
  addModelOptions(addEvidenceOptions(addHypothesisOptions(command)))
    .option("-o, --output <page>", "the page to write; for several files, their index")
    .option("--audio <path>", "the audio file, or a folder of them, paired with the recordings by name")
    .option("--link-audio", "never copy audio into the page, however small")
    .option("--budget <share>", "the share of the words to flag (default: 10%)", shareOf)
    .addOption(sample.argParser(positiveNumber).conflicts(["budget", "model"]))
    .option("--seed <number>", "the seed of the sample (default: 1)", wholeNumber)
    .option("--json", "print the queue as JSON");
  addExample(
    command,
    "sureword review --model model.json --hyp talk.json --audio talk.mp3 -o review.html",
    "sureword review --sample 20 --hyp transcripts/ --audio audio/ -o sample.html",
  );
  command.action(async (options: ReviewOptions) => (await import("./run.js")).run(options));
}
