import { execFileSync } from "node:child_process";
import { readFileSync, realpathSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { scratchPath, sharedPath, sureword } from "../places.js";

/** What to train on, and the test part to judge the model by. */
export interface Task {
  readonly training: readonly string[];
  readonly test: readonly string[];
  readonly labels: string;
  readonly split: string;
}

/** As the corpora's own judge gives them. */
export interface Figures {
  readonly nce: number;
  readonly auc: number;
}

const OTHERS = ["amazon", "espnet", "google", "microsoft", "speechmatics"];
const FILLERS = /^(uh|um|er|ah|hmm|mm)$/i;

const inEarnings = (...parts: string[]): string => sharedPath("corpora", "earnings21", ...parts);
export const inSphinx = (name: string): string => sharedPath("corpora", "librispeech-sphinx", name);
const linesOf = (path: string): string[] => gunzipSync(readFileSync(path)).toString().trimEnd().split("\n");

function fileOf(name: string, lines: readonly string[]): string {
  writeFileSync(scratchPath(name), `${lines.join("\n")}\n`);
  return scratchPath(name);
}

export function callsIn(...parts: string[]): string[] {
  const rows = readFileSync(inEarnings("split.tsv"), "utf8").trim().split("\n");
  return rows.map((row) => row.split(/\s+/)).flatMap(([call, part]) => (parts.includes(part) ? [call] : []));
}

const hypothesesOf = (system: string, calls: readonly string[]): string[] =>
  calls.map((call) => inEarnings(system, `${call}.ctm.gz`));
const referenceOf = (call: string): string => inEarnings("references", `${call}.nlp.gz`);

export function earnings(
  system: string,
  calls: readonly string[] = callsIn("train", "dev"),
  reference: (call: string) => string = referenceOf,
): Task {
  return {
    training: ["--hyp", ...hypothesesOf(system, calls), "--ref", ...calls.map(reference)],
    test: ["--hyp", ...hypothesesOf(system, callsIn("test"))],
    labels: inEarnings(`${system}.labels.tsv.gz`),
    split: inEarnings("split.tsv"),
  };
}

export function withOthers(task: Task): Task {
  const others = OTHERS.flatMap((name) => ["--other", `${name}=${inEarnings(name)}`]);
  return { ...task, training: [...task.training, ...others], test: [...task.test, ...others] };
}

export function sphinx(): Task {
  const flags = (files: Record<string, string>): string[] =>
    Object.entries(files).flatMap(([flag, name]) => [`--${flag}`, inSphinx(name)]);
  const test = flags({
    hyp: "hyp.ctm",
    lattices: "lattices",
    lm: "lm.arpa.gz",
    acoustic: "words.hypseg",
    "phone-loop": "phones.hypseg",
  });
  const training = [...test, ...flags({ ref: "text", split: "split.tsv", groups: "utt2spk" })];
  return { training, test, labels: inSphinx("labels.tsv.gz"), split: inSphinx("split.tsv") };
}

/** The first words of one call, against the same share of its reference. */
export function opening(system: string, call: string, words: number): Task {
  const [said, written] = [linesOf(hypothesesOf(system, [call])[0]), linesOf(referenceOf(call))];
  const hypothesis = fileOf(`${call}.ctm`, said.slice(0, words));
  const reference = fileOf(`${call}.nlp`, written.slice(0, Math.round((words * written.length) / said.length)));
  return { ...earnings(system), training: ["--hyp", hypothesis, "--ref", reference] };
}

/** A reference without its fillers, and with one of each run of the same word. */
export function tidiedReference(call: string): string {
  const tokenOf = (line = ""): string => line.split("|")[0].toLowerCase();
  const fluent = linesOf(referenceOf(call)).filter((line) => !FILLERS.test(tokenOf(line)));
  return fileOf(
    `${call}.nlp`,
    fluent.filter((line, at) => tokenOf(line) !== tokenOf(fluent[at + 1])),
  );
}

/** Minutes from the first word of each call to its last, or to the last of so many words. */
export function minutesOf(system: string, calls: readonly string[], words?: number): number {
  const spans = hypothesesOf(system, calls).map((path) => {
    const starts = linesOf(path)
      .slice(0, words)
      .map((line) => Number(line.split(" ")[2]));
    return starts[starts.length - 1] - starts[0];
  });
  return spans.reduce((sum, seconds) => sum + seconds, 0) / 60;
}

const run = ([program, ...args]: string[]): string => execFileSync(program, args, { encoding: "utf8", stdio: "pipe" });

export const PLAIN_CALIBRATION: readonly string[] = ["--measures", "confidence", "--aggregator", "mean"];

export function trial(task: Task, flags: readonly string[] = []): Figures {
  const [model, scored] = [scratchPath("trial.json"), scratchPath("trial.ctm")];
  // The judge prints nothing when it is called through a link.
  const judge = realpathSync(sharedPath("tools", "judge.mjs"));
  run(sureword("train", ...task.training, ...flags, "-o", model));
  run(sureword("score", "--model", model, ...task.test, "-o", scored));
  return JSON.parse(run([process.execPath, judge, task.labels, scored, task.split, "test"]));
}

export function meanOf(all: readonly Figures[]): Figures {
  const mean = (figure: keyof Figures): number => all.reduce((sum, each) => sum + each[figure], 0) / all.length;
  return { nce: mean("nce"), auc: mean("auc") };
}

/** The last Earnings-21 trial's scores again, by the labels that Sureword itself makes from the references. */
export function byOwnLabels(): Figures {
  const references = callsIn("test").map(referenceOf);
  return JSON.parse(run(sureword("evaluate", "--hyp", scratchPath("trial.ctm"), "--ref", ...references, "--json")))
    .confidence;
}
