import { inputError, type Labelled, rowsWhere, seededRandom, selectRows } from "@sureword/core";
import { groupFolds, numberGroups } from "./groups.js";
import { fitPreparation, prepare } from "./preparation.js";

/** The positions of each part's rows in the table. */
type Split = { readonly train: Uint32Array; readonly dev?: Uint32Array; readonly test: Uint32Array };

/** One split, or the number of folds to cross-validate with by group. */
export type Protocol = Split | { readonly folds: number };

/** `testRows` says where the rows of `test` lie in the table that they came from. */
interface Fold {
  readonly train: Labelled;
  readonly test: Labelled;
  readonly testRows: Uint32Array;
}

/** A split's tables, prepared as `train` dictates. */
export interface Round extends Fold {
  readonly dev?: Labelled;
  /** Words to calibrate on, which the fit did not see: the dev part if it is large enough, else folds of `train`. */
  readonly unseen: Labelled | Fold[];
}

/** A dev part with fewer right or wrong words than this is too small to calibrate on. */
const LEAST_TO_CALIBRATE = 100;
const CALIBRATION_FOLDS = 3;

export function countRight({ correct }: Labelled): number {
  return correct.reduce((sum, label) => sum + label, 0);
}

/** With fewer groups than folds, there are fewer splits. */
function foldSplits(groups: Uint32Array, count: number, seed: number): Split[] {
  const folds = groupFolds(groups, count, seededRandom(seed));
  return Array.from({ length: count }, (_, fold) => ({
    train: rowsWhere(folds.length, (row) => folds[row] !== fold),
    test: rowsWhere(folds.length, (row) => folds[row] === fold),
  })).filter(({ train, test }) => train.length > 0 && test.length > 0);
}

function calibrationFolds(table: Labelled, seed: number): Fold[] {
  const hasGroups = numberGroups(table.groups).sizes.length >= CALIBRATION_FOLDS;
  const groups = hasGroups ? table.groups : table.groups.map((_, row) => (CALIBRATION_FOLDS * row) / table.rows);
  return foldSplits(groups, CALIBRATION_FOLDS, seed).map(({ train, test }) => ({
    train: selectRows(table, train),
    test: selectRows(table, test),
    testRows: test,
  }));
}

export function makeRound(table: Labelled, split: Split, seed: number): Round {
  const raw = selectRows(table, split.train);
  const preparation = fitPreparation(raw);
  const part = (rows: Uint32Array): Labelled => prepare(preparation, selectRows(table, rows));
  const train = prepare(preparation, raw);
  const dev = split.dev?.length ? part(split.dev) : undefined;
  const canCalibrate = dev && Math.min(countRight(dev), dev.rows - countRight(dev)) >= LEAST_TO_CALIBRATE;
  const unseen = canCalibrate ? dev : calibrationFolds(train, seed);
  return { train, dev, test: part(split.test), testRows: split.test, unseen };
}

/** The first split gives the training figures and explanations. Any others are folds, which give the test scores. */
export function splitsOf(table: Labelled, protocol: Protocol, seed: number): Split[] {
  if (!("folds" in protocol)) return [protocol];
  const folds = foldSplits(table.groups, protocol.folds, seed);
  if (folds.length === 0) throw inputError("cross-validation needs at least two groups");
  const all = rowsWhere(table.rows, () => true);
  return [{ train: all, test: all }, ...folds];
}
