import { CORRECT, gather, type Labelled, rowsWhere, type Scores, UNJUDGED } from "@sureword/core";
import { groupFolds } from "@sureword/eval";
import type { Grouped } from "./groups.js";

const FOLDS = 5;
const NO_FOLD = 255;

export interface Folds {
  /** Each word's fold, or `NO_FOLD` for a word of a group that has no judged word among those folded. */
  readonly ofWord: Uint8Array;
  readonly count: number;
}

export function judgedRows({ labels }: Grouped, wanted: (row: number) => boolean = () => true): Uint32Array {
  return rowsWhere(labels.length, (row) => labels[row] !== UNJUDGED && wanted(row));
}

/** Deals the groups of some judged rows into folds. A group's unjudged words go with it. */
export function makeFolds({ groups }: Grouped, rows: Uint32Array, random: () => number): Folds {
  const rowGroups = gather(groups, rows, new Uint32Array(rows.length));
  const count = Math.min(FOLDS, new Set(rowGroups).size);
  const ofRow = groupFolds(rowGroups, count, random);
  const ofGroup = new Uint8Array(groups.reduce((most, group) => Math.max(most, group), 0) + 1).fill(NO_FOLD);
  for (let row = 0; row < rows.length; row++) ofGroup[rowGroups[row]] = ofRow[row];
  return { ofWord: gather(ofGroup, groups, new Uint8Array(groups.length)), count };
}

export function scoresAt({ names, columns }: Scores, rows: Uint32Array): Scores {
  return {
    names,
    columns: columns.map((column) => gather(column, rows, new Float64Array(rows.length))),
    rows: rows.length,
  };
}

export function labelledAt(table: Scores, { labels, groups }: Grouped, rows: Uint32Array): Labelled {
  return {
    ...scoresAt(table, rows),
    correct: gather(labels, rows, new Uint8Array(rows.length)).map((label) => Number(label === CORRECT)),
    groups: gather(groups, rows, new Uint32Array(rows.length)),
  };
}
