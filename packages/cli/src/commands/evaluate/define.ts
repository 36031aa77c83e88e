import { type Command, InvalidArgumentError, Option } from "commander";
import {
  addEvidenceOptions,
  addExample,
  addHypothesisOptions,
  addModelOptions,
  addReferenceOptions,
  choiceOption,
  type InputOptions,
  wholeNumber,
} from "../../options.js";

export interface EvaluateOptions extends InputOptions {
  readonly json?: boolean;
  readonly labels?: string;
  readonly report?: string;
  readonly alignment?: boolean;
  readonly errors?: number;
  readonly recordings?: boolean;
  readonly speakers?: boolean;
  readonly score?: string;
  readonly threshold?: number;
  readonly part?: "measure" | "train" | "dev" | "test";
}

function anyNumber(text: string): number {
  if (text.trim() === "" || !Number.isFinite(Number(text))) throw new InvalidArgumentError("Expected a number.");
  return Number(text);
}

export function defineEvaluate(program: Command): void {
  const command = program.command("evaluate").description("Word error rate, and how good the confidences are");
  const needsWords = (flags: string, description: string): Option => new Option(flags, description).conflicts("table");
  addEvidenceOptions(addReferenceOptions(addHypothesisOptions(command)))
    .option("--json", "print the result as JSON")
    .option("--labels <file>", "write each word as CSV, with 1 in `correct` if it is right and 0 if it is wrong")
    .addOption(needsWords("--report <file>", "write a report as one HTML file"))
    .addOption(needsWords("--alignment", "show each hypothesis under its reference"))
    .addOption(needsWords("--errors [count]", "list the most frequent errors").preset("10").argParser(wholeNumber))
    .addOption(needsWords("--recordings", "give figures for each recording"))
    .addOption(needsWords("--speakers", "give figures for each speaker"))
    .addOption(new Option("--score <name>", "judge this score or column, and not `confidence`").conflicts("model"))
    .option("--threshold <number>", "the lowest score that is accepted (default: the model's, or 0.5)", anyNumber)
    .option("--groups <file>", "lines of a recording id, then its speaker")
    .option("--split <file>", "lines of a recording id, then its part")
    .addOption(
      choiceOption("--part <name>", "the part of --split to judge (default: test)", [
        "measure",
        "train",
        "dev",
        "test",
      ]),
    );
  addExample(
    addModelOptions(command),
    "sureword evaluate --hyp hyp.ctm --ref ref.txt",
    "sureword evaluate --hyp whisper/ --ref subtitles/ --errors --recordings --report report.html",
  );
  command.action(async (options: EvaluateOptions) => (await import("./run.js")).run(options));
}
