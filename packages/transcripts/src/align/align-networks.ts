import { LIMITS } from "@sureword/core";
import { Step } from "../judge/judgement.js";
import { alignTokens } from "./align-tokens.js";
import { firstReading, type Network, SkipCost } from "./network.js";
import {
  costAt,
  createTable,
  fillRow,
  type Goal,
  type Matching,
  SUBSTITUTION_COST,
  type Table,
} from "./network-table.js";

/** One step of a path. The arc of the side that it does not advance is -1. */
export interface NetworkStep {
  readonly step: number;
  readonly referenceArc: number;
  readonly hypothesisArc: number;
}

/** Rows between checkpoints. A long table keeps only those, and refills the rest while it is traced back. */
const CHECKPOINT_ROWS = 256;

/** No best path is dearer than the best one between the two first readings. */
function upperBound(reference: Network, hypothesis: Network, matching: Matching): number {
  const empties = [...reference.skipCosts, ...hypothesis.skipCosts].filter((cost) => cost === SkipCost.empty).length;
  let cost = 2 * SkipCost.empty * empties;
  const heard = firstReading(hypothesis);
  const isHeard = new Set(heard);
  // An optional word or a fragment stands in for one of the words that it matches.
  const said = firstReading(reference).map((token) =>
    isHeard.has(token) ? token : (matching(token).find((other) => isHeard.has(other)) ?? token),
  );
  for (const step of alignTokens(said, heard)) {
    if (step !== Step.match) cost += step === Step.substitution ? SUBSTITUTION_COST : SkipCost.word;
  }
  return cost;
}

/** The first cheapest cell, with reference arcs varying slowest. */
function cheapestCell(table: Table, rows: readonly number[], columns: readonly number[]): Goal {
  let best: Goal = { row: -1, column: -1, cost: Number.POSITIVE_INFINITY };
  for (const row of rows) {
    for (const column of columns) {
      const cost = costAt(table, row, column);
      if (cost < best.cost) best = { row, column, cost };
    }
  }
  return best;
}

/** Returns the cell before this one on sclite's path, and records the step unless it skips an empty word. */
function stepBack(table: Table, { row, column }: Goal, path: NetworkStep[]): Goal {
  const { reference, hypothesis } = table;
  const diagonal = cheapestCell(table, reference.previous[row], hypothesis.previous[column]);
  const left = cheapestCell(table, [row], hypothesis.previous[column]);
  const above = cheapestCell(table, reference.previous[row], [column]);
  const equal = row > 0 && table.matching(reference.tokens[row]).includes(hypothesis.tokens[column]);
  const paired = Math.fround(diagonal.cost + (equal ? 0 : SUBSTITUTION_COST));
  const inserted = Math.fround(left.cost + hypothesis.skipCosts[column]);
  const deleted = Math.fround(above.cost + reference.skipCosts[row]);
  if (paired <= inserted && paired <= deleted) {
    path.push({ step: equal ? Step.match : Step.substitution, referenceArc: row, hypothesisArc: column });
    return diagonal;
  }
  if (inserted <= deleted) {
    const step = hypothesis.skipCosts[column] === SkipCost.word ? Step.insertion : Step.skippedHypothesis;
    if (hypothesis.skipCosts[column] !== SkipCost.empty) path.push({ step, referenceArc: -1, hypothesisArc: column });
    return left;
  }
  const step = reference.skipCosts[row] === SkipCost.word ? Step.deletion : Step.skippedReference;
  if (reference.skipCosts[row] !== SkipCost.empty) path.push({ step, referenceArc: row, hypothesisArc: -1 });
  return above;
}

/** Fills the table from the top, and returns the first row of the last stretch, which is still whole. */
function sweep(table: Table, goal: Goal): number {
  const { previous, last } = table.reference;
  const lastUse = new Int32Array(previous.length);
  for (let row = 0; row <= previous.length; row++) for (const before of previous[row] ?? last) lastUse[before] = row;
  let stretch = 0;
  for (let row = 0; row < previous.length; row++) {
    if (row === stretch + CHECKPOINT_ROWS) {
      for (; stretch < row; stretch++) if (lastUse[stretch] < row) table.rows[stretch] = undefined;
    }
    fillRow(table, row, goal);
  }
  return stretch;
}

/** An estimate. Each column away from the best path uses up about two gaps of the room between the bounds. */
function cellsToFill({ reference, hypothesis, upperBound, lowerBound }: Table): number {
  const room = upperBound - Math.max(0, lowerBound(0, 0));
  return reference.tokens.length * Math.min(hypothesis.tokens.length, room / 6);
}

/** sclite's alignment of two transcripts that have alternations, optional words or fragments. Undefined past the limit. */
export function alignNetworks(reference: Network, hypothesis: Network, matching: Matching): NetworkStep[] | undefined {
  const cost = upperBound(reference, hypothesis, matching);
  const table = createTable(reference, hypothesis, matching, cost);
  if (cellsToFill(table) > LIMITS.networkCells) return undefined;
  let filledFrom = sweep(table, { row: reference.tokens.length, column: hypothesis.tokens.length, cost });
  const path: NetworkStep[] = [];
  let cell = cheapestCell(table, reference.last, hypothesis.last);
  while (cell.row > 0 || cell.column > 0) {
    if (cell.row < filledFrom) {
      filledFrom = cell.row - (cell.row % CHECKPOINT_ROWS);
      for (let row = filledFrom; row <= cell.row; row++) fillRow(table, row, cell);
    }
    cell = stepBack(table, cell, path);
  }
  return path.reverse();
}
