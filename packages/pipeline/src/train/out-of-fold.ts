import {
  type Aggregator,
  type FitContext,
  gather,
  type Json,
  type Labelled,
  rowsWhere,
  type Scores,
  selectRows,
} from "@sureword/core";
import {
  type Calibration,
  calibrate,
  fitAggregator,
  fitCalibration,
  fitPreparation,
  type Preparation,
  prepare,
  scoreWith,
} from "@sureword/eval";
import { type Folds, labelledAt, scoresAt } from "../corpus/folds.js";
import type { Grouped } from "../corpus/groups.js";

/** The words being learned from. */
export interface Lesson {
  readonly grouped: Grouped;
  readonly folds: Folds;
  /** The judged words, and the fold of each. */
  readonly rows: Uint32Array;
  readonly rowFolds: Uint8Array;
}

export interface Method {
  readonly aggregator: Aggregator;
  readonly options: unknown;
  readonly context: FitContext;
  progress?(label: string, share: number): void;
}

/** An aggregator tried on words that it had not seen. */
export interface Trial {
  readonly preparation: Preparation;
  readonly train: Labelled;
  readonly calibration: Calibration;
  /** For every word, judged or not: its score from the other folds' aggregator, through `calibration`. */
  readonly confidence: Float64Array;
  /** For the judged words: the score before calibration. */
  readonly scores: Float64Array;
  /** For the judged words: as `confidence`, with the calibration too from the other folds. Figures come from these. */
  readonly heldOut: Float64Array;
}

export function fitState({ aggregator, options, context }: Method, train: Labelled): Json {
  return fitAggregator(aggregator, train, options, context);
}

/** Calibrates each fold's scores by the other folds' labels. */
function crossCalibrate(scores: Float64Array, correct: Uint8Array, { rowFolds, folds }: Lesson): Float64Array {
  const result = new Float64Array(scores.length);
  const at = (rows: Uint32Array): Float64Array => gather(scores, rows, new Float64Array(rows.length));
  for (let fold = 0; fold < folds.count; fold++) {
    const others = rowsWhere(scores.length, (row) => rowFolds[row] !== fold);
    const own = rowsWhere(scores.length, (row) => rowFolds[row] === fold);
    const calibration = fitCalibration(at(others), gather(correct, others, new Uint8Array(others.length)));
    const calibrated = calibrate(calibration, at(own));
    for (let index = 0; index < own.length; index++) result[own[index]] = calibrated[index];
  }
  return result;
}

/** Folds are held out together where words are many, since an aggregator then learns as much from fewer of them. */
function roundsFor({ rows, folds }: Lesson): number {
  if (rows.length >= 100_000) return Math.min(2, folds.count);
  return rows.length >= 20_000 ? Math.min(3, folds.count) : folds.count;
}

export function tryOutOfFold(
  method: Method,
  table: Scores,
  lesson: Lesson,
  preparation: Preparation = fitPreparation(labelledAt(table, lesson.grouped, lesson.rows)),
): Trial {
  const { grouped, folds, rows, rowFolds } = lesson;
  const prepared = prepare(preparation, table);
  const train = labelledAt(prepared, grouped, rows);
  const fused = new Float64Array(table.rows);
  const rounds = roundsFor(lesson);
  for (let round = 0; round < rounds; round++) {
    method.progress?.(`Fitting ${method.aggregator.name}`, round / (rounds + 1));
    const seen = rowsWhere(rows.length, (row) => rowFolds[row] % rounds !== round);
    const state = fitState(method, selectRows(train, seen));
    const unseen = rowsWhere(
      table.rows,
      (row) => folds.ofWord[row] < folds.count && folds.ofWord[row] % rounds === round,
    );
    const scores = scoreWith(method.aggregator, state, scoresAt(prepared, unseen));
    for (let index = 0; index < unseen.length; index++) fused[unseen[index]] = scores[index];
  }
  const judged = gather(fused, rows, new Float64Array(rows.length));
  const calibration = fitCalibration(judged, train.correct);
  const heldOut = crossCalibrate(judged, train.correct, lesson);
  return { preparation, train, calibration, confidence: calibrate(calibration, fused), scores: judged, heldOut };
}
