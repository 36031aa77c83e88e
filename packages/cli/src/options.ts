import { unknownName } from "@sureword/core";
import type { JudgeOptions } from "@sureword/transcripts";
import { type Command, InvalidArgumentError, Option } from "commander";

export interface InputOptions extends Partial<JudgeOptions> {
  readonly hyp?: string[];
  readonly hypFormat?: string;
  readonly hypField?: string;
  readonly table?: string;
  readonly label?: string;
  readonly symbols?: string;
  readonly skipBad?: boolean;
  readonly plugin?: string[];
  readonly ref?: string[];
  readonly refFormat?: string;
  readonly refField?: string;
  readonly lattices?: string[];
  readonly lm?: string;
  readonly acoustic?: string[];
  readonly phoneLoop?: string[];
  readonly other?: NamedValue[];
  readonly evidence?: NamedValue[];
  readonly acousticScale?: number;
  readonly frameShift?: number;
  readonly segments?: string;
  readonly split?: string;
  readonly groups?: string;
  readonly seed?: number;
  readonly measures?: string[];
  readonly option?: NamedValue[];
  readonly model?: string;
  readonly force?: boolean;
}

export interface NamedValue {
  readonly name: string;
  readonly value: string;
}

function checked(value: number, holds: boolean, expected: string): number {
  if (!holds) throw new InvalidArgumentError(`Expected ${expected}.`);
  return value;
}

/** Reads "0.03" and "3%" alike. */
export function shareOf(text: string): number {
  const value = text.endsWith("%") ? Number(text.slice(0, -1)) / 100 : Number(text);
  return checked(value, /\d/.test(text) && value >= 0 && value <= 1, "a share from 0 to 1, such as 0.03 or 3%");
}

export function wholeNumber(text: string): number {
  return checked(Number(text), /^\d+$/.test(text) && Number(text) < 2 ** 32, "a whole number");
}

export function positiveNumber(text: string): number {
  return checked(Number(text), Number(text) > 0 && Number.isFinite(Number(text)), "a number above 0");
}

export function nameList(text: string, earlier: readonly string[] = []): string[] {
  const names = text.split(",").flatMap((name) => name.trim() || []);
  if (names.length === 0) throw new InvalidArgumentError("Expected names with commas between them.");
  return [...new Set([...earlier, ...names])];
}

function namedValues(text: string, earlier: readonly NamedValue[] = []): NamedValue[] {
  const [, name, value] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (name === undefined) throw new InvalidArgumentError('Expected a name, then "=", then its value.');
  return [...earlier, { name, value }];
}

/** An option with a fixed set of values, which answers a mistyped one with the nearest. */
export function choiceOption(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, description).choices(choices).argParser((text: string): string => {
    if (choices.includes(text.toLowerCase())) return text.toLowerCase();
    throw new InvalidArgumentError(`It is an ${unknownName("choice", text, choices)}`);
  });
}

export function addPluginOption(command: Command): Command {
  const append = (name: string, earlier: readonly string[] = []): string[] => [...earlier, name];
  return command.option("--plugin <name>", "a package or file that adds aggregators, measures or formats", append);
}

export function addHypothesisOptions(command: Command): Command {
  command
    .optionsGroup("Transcripts:")
    .option("--hyp <paths...>", "the recogniser's output: files, folders, or - for standard input")
    .option("--hyp-format <name>", "its format, when the content does not tell")
    .option("--hyp-field <name>", "the manifest field that holds its text")
    .addOption(new Option("--table <file>", "measures of your own, as CSV or TSV").conflicts("hyp"))
    .option("--label <column>", 'the table\'s column of labels (default: "correct")')
    .option("--skip-bad", "pass over files that cannot be read, and list them");
  return addPluginOption(command)
    .option("--symbols <file>", "Kaldi's words.txt, for words written as integers")
    .optionsGroup("Options:");
}

export function addReferenceOptions(command: Command): Command {
  const normalizers = ["none", "basic", "english"];
  return command
    .optionsGroup("References:")
    .option("--ref <paths...>", "what was really said: files or folders")
    .option("--ref-format <name>", "their format, when the content does not tell")
    .option("--ref-field <name>", "the manifest field that holds their text")
    .addOption(choiceOption("--normalize <name>", "how words are compared; by default, by language", normalizers))
    .option("--optional-words", "a reference word in (brackets) may be left out, as with sclite -D")
    .option("--fragments", "a cut-off word matches the whole word, as with sclite -F")
    .option("--characters", "compare characters and not words, as with sclite -c")
    .optionsGroup("Options:");
}

export function addEvidenceOptions(command: Command): Command {
  return command
    .optionsGroup("Evidence:")
    .option("--other <name=path>", "another recogniser's transcript of the same audio; may repeat", namedValues)
    .option("--lattices <paths...>", "lattices, confusion networks or n-best lists")
    .option("--lm <file>", "an ARPA language model")
    .option("--acoustic <files...>", "acoustic scores of the words")
    .option("--phone-loop <files...>", "acoustic scores of a free phone loop")
    .option("--evidence <name=path>", "anything else that a measure needs, such as word-list=FILE", namedValues)
    .option("--acoustic-scale <number>", "for Kaldi lattices and n-best lists; tuned when not given", positiveNumber)
    .option("--frame-shift <seconds>", "for Kaldi lattices", positiveNumber)
    .option("--segments <file>", "Kaldi's segments file, which places utterances in recordings")
    .optionsGroup("Options:");
}

export function addPartOptions(command: Command): Command {
  return command
    .option("--split <file>", "lines of a recording id, then measure, train, dev or test")
    .option("--groups <file>", "lines of a recording id, then its speaker")
    .option("--seed <number>", "the seed of every random choice (default: 1)", wholeNumber);
}

export function addMeasureOption(command: Command): Command {
  return command.option("--measures <a,b>", "the measures to fuse (default: all that the evidence allows)", nameList);
}

export function addAggregatorOption(command: Command): Command {
  return command.option("--option <[aggregator.]key=value>", "an aggregator's option; `list` shows them", namedValues);
}

export function addModelOptions(command: Command): Command {
  return command
    .option("--model <file>", "a model from `train`")
    .option("--force", "apply the model to another vendor's output, or without some of its evidence");
}

export function addExample(command: Command, ...lines: string[]): Command {
  return command.addHelpText("after", `\nExample:\n${lines.map((line) => `  ${line}`).join("\n")}`);
}

function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** The `--option` values that one aggregator gets: those under its name, and those under none. */
export function aggregatorOptions(given: readonly NamedValue[] | undefined, aggregator: string): object {
  const prefix = `${aggregator}.`;
  const own = (given ?? []).filter(({ name }) => name.startsWith(prefix) || !name.includes("."));
  return Object.fromEntries(own.map(({ name, value }) => [name.replace(prefix, ""), jsonOrText(value)]));
}
