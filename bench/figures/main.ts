// Prints the tables of docs/figures.md: all of them, or those named as arguments.
import {
  byOwnLabels,
  callsIn,
  earnings,
  type Figures,
  meanOf,
  minutesOf,
  opening,
  PLAIN_CALIBRATION,
  sphinx,
  type Task,
  tidiedReference,
  trial,
  withOthers,
} from "./trials.js";

const SYSTEMS = ["rev-kaldi", "librispeech-kaldi"];
const OPENING_WORDS = 1500;
const FAMILIES = [
  "confidence",
  "neighbours,elsewhere",
  "pause,duration,length",
  "history",
  "habits",
  "recurrence,repetition",
];

function printRow(name: string, cells: readonly Figures[]): void {
  console.log(`| ${name} | ${cells.map(({ nce, auc }) => `${nce.toFixed(3)}, ${auc.toFixed(3)}`).join(" | ")} |`);
}

function printCorpora(flags: readonly string[]): void {
  const tasks = [...SYSTEMS.map((system) => earnings(system)), withOthers(earnings("rev-kaldi"))];
  const results = tasks.map((task) => ({ stored: trial(task, flags), own: byOwnLabels() }));
  printRow(flags.join(" ") || "default", [...results.map(({ stored }) => stored), trial(sphinx(), flags)]);
  printRow(
    "by our labels",
    results.map(({ own }) => own),
  );
}

function printFamilies(): void {
  for (const [last, family] of FAMILIES.entries()) {
    const flags = ["--measures", FAMILIES.slice(0, last + 1).join(",")];
    printRow(
      family,
      SYSTEMS.map((system) => trial(earnings(system), flags)),
    );
  }
}

function printBesidePlain(minutes: number, tasksOf: (system: string) => Task[]): void {
  const cellsOf = (system: string): Figures[] =>
    [[], PLAIN_CALIBRATION].map((flags) => meanOf(tasksOf(system).map((task) => trial(task, flags))));
  printRow(minutes.toFixed(0), SYSTEMS.flatMap(cellsOf));
}

function printOpenings(): void {
  const calls = callsIn("train").slice(0, 5);
  const minutes = minutesOf("rev-kaldi", calls, OPENING_WORDS) / calls.length;
  printBesidePlain(minutes, (system) => calls.map((call) => opening(system, call, OPENING_WORDS)));
}

function printCurve(): void {
  for (const count of [1, 3, 8]) {
    const calls = callsIn("train").slice(0, count);
    printBesidePlain(minutesOf("rev-kaldi", calls), (system) => [earnings(system, calls)]);
  }
}

const TABLES: Readonly<Record<string, () => void>> = {
  default: () => printCorpora([]),
  plain: () => printCorpora(PLAIN_CALIBRATION),
  trees: () => printCorpora(["--aggregator", "boosted-trees"]),
  families: printFamilies,
  openings: printOpenings,
  curve: printCurve,
  tidied: () =>
    printRow(
      "tidied",
      SYSTEMS.map((system) => trial(earnings(system, undefined, tidiedReference))),
    ),
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(TABLES)) {
  if (!Object.hasOwn(TABLES, name)) throw new Error(`expected one of ${Object.keys(TABLES).join(", ")}, got "${name}"`);
  TABLES[name]();
}
