import {
  findByName,
  gather,
  inputError,
  type Measure,
  type Registry,
  type Scores,
  seededRandom,
  selectColumns,
} from "@sureword/core";
import { chooseThreshold } from "@sureword/eval";
import { attempt, type Outcome } from "../attempt.js";
import { chooseMeasures, isFromTable } from "../corpus/choose-measures.js";
import { type Corpus, inParts, type Part } from "../corpus/corpus.js";
import { crossFit, fitOnAll, foldPasses } from "../corpus/cross-fit.js";
import { judgedRows, makeFolds } from "../corpus/folds.js";
import { groupExamples } from "../corpus/groups.js";
import { learnCuts } from "../filter/cuts.js";
import { requireScores } from "../input/require-scores.js";
import { FORMAT_VERSION, MODEL_FORMAT, type Model } from "../model/model.js";
import { beatsChance, requireEnoughErrors } from "./evidence-of-learning.js";
import { type HeldOut, heldOutFigures } from "./held-out.js";
import { canLearnWords, fusingPays } from "./little-data.js";
import { fitState, type Lesson, type Method, type Trial, tryOutOfFold } from "./out-of-fold.js";
import { plainPreparation } from "./plain-preparation.js";
import { joinedScore, provenance } from "./provenance.js";

export const DEFAULT_AGGREGATOR = "choquistic";
/** Every part but `test`. Cross-fitting does the job that a `measure` or `dev` part would. */
export const TRAINING_PARTS: readonly Part[] = ["measure", "train", "dev"];

export interface TrainOptions {
  readonly aggregator?: string;
  readonly aggregatorOptions?: unknown;
  /** By default, all that the evidence allows. */
  readonly measures?: readonly string[];
  readonly seed?: number;
  /** False makes a model that holds no word at all. */
  readonly keepWords?: boolean;
  warn?(message: string): void;
  progress?(label: string, share: number): void;
}

/** A way to get from measures to a probability, and how it did on held-out words. */
interface Candidate {
  readonly method: Method;
  readonly table: Scores;
  readonly trial: Trial;
}

function methodOf(
  registry: Registry,
  name: string,
  raw: unknown,
  { seed = 1, warn = () => {}, progress }: TrainOptions,
): Method {
  const aggregator = findByName(registry.aggregators, "aggregator", name);
  return { aggregator, options: raw, context: { random: seededRandom(seed), warn }, progress };
}

function varies(column: Float64Array, rows: Uint32Array): boolean {
  return rows.some((row) => !Object.is(column[row], column[rows[0]]));
}

function usefulColumns(table: Scores, rows: Uint32Array): Scores {
  const useful = table.columns.flatMap((column, place) => (varies(column, rows) ? [place] : []));
  if (useful.length === 0)
    throw inputError("nothing was learned, since no measure differs from word to word; no model was written");
  return selectColumns(table, useful);
}

/** The recogniser's confidence with nothing but a calibration, where there is one to calibrate. */
function plainCalibration(lesson: Lesson, registry: Registry, options: TrainOptions): Candidate | undefined {
  const confidence = joinedScore(lesson.grouped.recordings, "confidence");
  if (!varies(confidence, lesson.rows) || !registry.aggregators.some(({ name }) => name === "mean")) return undefined;
  const method = methodOf(registry, "mean", {}, { ...options, progress: undefined });
  const table = { names: ["confidence"], columns: [confidence], rows: confidence.length };
  return { method, table, trial: tryOutOfFold(method, table, lesson, plainPreparation(table, lesson)) };
}

function filterCuts({ grouped }: Lesson, confidence: Float64Array): Model["cuts"] {
  const recordings = grouped.recordings.map((example, index) => {
    const [from, to] = [grouped.offsets[index], grouped.offsets[index + 1]];
    return { example, confidence: confidence.subarray(from, to), groups: grouped.groups.subarray(from, to) };
  });
  return {
    word: learnCuts(recordings, "word"),
    segment: learnCuts(recordings, "segment"),
    recording: learnCuts(recordings, "recording"),
  };
}

function makeLesson(corpus: Corpus, { seed = 1, warn = () => {} }: TrainOptions): Lesson {
  const examples = inParts(corpus.examples, corpus.split, TRAINING_PARTS, warn);
  requireEnoughErrors(examples);
  const grouped = groupExamples(examples, corpus.groups);
  const rows = judgedRows(grouped);
  const folds = makeFolds(grouped, rows, seededRandom(seed));
  return { grouped, folds, rows, rowFolds: gather(folds.ofWord, rows, new Uint8Array(rows.length)) };
}

function keepsWords({ grouped }: Lesson, { keepWords = true }: TrainOptions): boolean {
  return keepWords && canLearnWords(grouped);
}

function assemble(
  corpus: Corpus,
  lesson: Lesson,
  chosen: Candidate,
  measures: readonly Measure[],
  heldOut: HeldOut,
  options: TrainOptions,
): Model {
  const { method, trial } = chosen;
  const { recordings } = lesson.grouped;
  const context = { keepWords: keepsWords(lesson, options), warn: options.warn ?? ((): void => {}) };
  const { vendors, evidence, profiles } = provenance(recordings, measures, trial.heldOut);
  const states = fitOnAll(measures, lesson.grouped, context);
  const { name, stateVersion } = method.aggregator;
  return {
    format: MODEL_FORMAT,
    formatVersion: FORMAT_VERSION,
    seed: options.seed ?? 1,
    judge: corpus.judge,
    vendors,
    evidence,
    heldOut,
    threshold: chooseThreshold(trial.heldOut, trial.train.correct),
    preparation: trial.preparation,
    aggregator: { name, stateVersion, state: fitState(method, trial.train) },
    calibration: trial.calibration,
    cuts: filterCuts(lesson, trial.confidence),
    profiles,
    measures: measures.map((measure, index) => ({
      name: measure.name,
      column: recordings.some(isFromTable) || undefined,
      state: states[index],
    })),
  };
}

function learn(corpus: Corpus, registry: Registry, options: TrainOptions): Model {
  const method = methodOf(registry, options.aggregator ?? DEFAULT_AGGREGATOR, options.aggregatorOptions, options);
  const lesson = makeLesson(corpus, options);
  const { grouped, folds, rows } = lesson;
  const measures = chooseMeasures(grouped.recordings, registry, options.measures);
  if (!options.measures) requireScores(grouped.recordings, options.warn);
  // A value that a measure tunes is told once, by its last fit.
  const context = { keepWords: keepsWords(lesson, options), warn: (): void => {}, progress: options.progress };
  const builder = crossFit(measures, grouped, foldPasses(folds.ofWord, folds.count), context);
  const table = usefulColumns(builder.table(), rows);
  const fused: Candidate = { method, table, trial: tryOutOfFold(method, table, lesson) };
  const plain = plainCalibration(lesson, registry, options);
  const mayFallBack = !options.aggregator && !options.measures && table.names.includes("confidence");
  const figures = heldOutFigures(lesson, fused.trial, plain?.trial);
  const chosen = mayFallBack && plain && !fusingPays(figures) ? plain : fused;
  if (!beatsChance(chosen.trial.heldOut, chosen.trial.train, lesson.rowFolds)) {
    throw inputError(
      "nothing was learned: on held-out words the measures tell wrong from correct no better than chance, so no model was written. Check that the references belong to these transcripts, or label more",
    );
  }
  const heldOut =
    chosen === fused ? figures : { ...figures, model: figures.plain ?? figures.model, gain: undefined, fellBack: true };
  const used = measures.filter(({ name }) => chosen.table.names.some((column) => builder.measureOf(column) === name));
  return assemble(corpus, lesson, chosen, used, heldOut, options);
}

/** Calibration, threshold, filter cuts and figures all come from out-of-fold scores. A `test` part is never used. */
export function train(corpus: Corpus, registry: Registry, options: TrainOptions = {}): Outcome<Model> {
  return attempt(() => learn(corpus, registry, options));
}
