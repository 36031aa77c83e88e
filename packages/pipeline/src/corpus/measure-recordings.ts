import { gather, inputError, type Labelled, type LabelledRecording, type Registry, seededRandom } from "@sureword/core";
import { splitGroups } from "@sureword/eval";
import { chooseMeasures } from "./choose-measures.js";
import { type Corpus, inParts, PARTS } from "./corpus.js";
import { crossFit, foldPasses, type Pass } from "./cross-fit.js";
import { judgedRows, labelledAt, makeFolds } from "./folds.js";
import { type Grouped, groupExamples } from "./groups.js";

export interface MeasureOptions {
  /** By default, all that the evidence allows. */
  readonly measures?: readonly string[];
  readonly seed?: number;
  /** Puts every word in `train` and cross-fits them all, for a comparison by cross-validation. */
  readonly crossValidate?: boolean;
  warn(message: string): void;
  progress?(label: string, share: number): void;
}

/** The judged words' measures, none of which has seen its own word's label or any label of the test part. */
export interface MeasuredCorpus {
  readonly table: Labelled;
  /** For each row, its place in `PARTS`. The `measure` part has no rows. */
  readonly parts: Uint8Array;
  readonly groupedBy: Grouped["groupedBy"];
  readonly recordings: readonly LabelledRecording[];
  readonly recordingOfRow: Uint32Array;
  readonly wordOfRow: Uint32Array;
}

const [MEASURE, TRAIN, DEV, TEST] = PARTS.keys();
/** In the order in which parts are filled when groups are few. */
const DEFAULT_PARTS = [TRAIN, TEST, DEV];
const DEFAULT_SHARES = [0.55, 0.3, 0.15];

function partOfEachWord({ split }: Corpus, grouped: Grouped, random: () => number): Uint8Array {
  const { recordings, offsets, groups } = grouped;
  const parts = new Uint8Array(groups.length);
  if (split) {
    for (const [index, { id }] of recordings.entries()) {
      parts.fill(PARTS.indexOf(split.get(id) ?? "train"), offsets[index], offsets[index + 1]);
    }
    return parts;
  }
  const rows = judgedRows(grouped);
  const dealt = splitGroups(gather(groups, rows, new Uint32Array(rows.length)), DEFAULT_SHARES, random);
  const ofGroup = new Map(Array.from(rows, (row, index) => [groups[row], DEFAULT_PARTS[dealt[index]]]));
  return parts.map((_, word) => ofGroup.get(groups[word]) ?? TRAIN);
}

/** The paper fits measures on a part of their own. Without one they are cross-fitted. */
function passesFor(grouped: Grouped, parts: Uint8Array, random: () => number): Pass[] {
  if (parts.includes(MEASURE)) {
    return [{ learnFrom: (row) => parts[row] === MEASURE, computeFor: (row) => parts[row] !== MEASURE }];
  }
  const isTest = (row: number): boolean => parts[row] === TEST;
  const folds = makeFolds(
    grouped,
    judgedRows(grouped, (row) => !isTest(row)),
    random,
  );
  const inTraining = foldPasses(folds.ofWord, folds.count).map(
    ({ learnFrom, computeFor }): Pass => ({
      learnFrom: (row) => learnFrom(row) && !isTest(row),
      computeFor: (row) => computeFor(row) && !isTest(row),
    }),
  );
  return parts.includes(TEST) ? [...inTraining, { learnFrom: (row) => !isTest(row), computeFor: isTest }] : inTraining;
}

export function measureRecordings(corpus: Corpus, registry: Registry, options: MeasureOptions): MeasuredCorpus {
  const random = seededRandom(options.seed ?? 1);
  const grouped = groupExamples(inParts(corpus.examples, corpus.split, PARTS, options.warn), corpus.groups);
  const { recordings, offsets, labels } = grouped;
  const parts = options.crossValidate
    ? new Uint8Array(labels.length).fill(TRAIN)
    : partOfEachWord(corpus, grouped, random);
  const rows = judgedRows(grouped, (row) => parts[row] !== MEASURE);
  if (rows.length === 0) throw inputError("there is no judged word to compare on");
  const measures = chooseMeasures(recordings, registry, options.measures);
  const table = crossFit(measures, grouped, passesFor(grouped, parts, random), { ...options, keepWords: true }).table();
  const owners = new Uint32Array(labels.length);
  for (let index = 0; index < recordings.length; index++) owners.fill(index, offsets[index], offsets[index + 1]);
  return {
    table: labelledAt(table, grouped, rows),
    parts: gather(parts, rows, new Uint8Array(rows.length)),
    groupedBy: grouped.groupedBy,
    recordings,
    recordingOfRow: gather(owners, rows, new Uint32Array(rows.length)),
    wordOfRow: rows.map((row) => row - offsets[owners[row]]),
  };
}
