import { type LowerBound, lowerBound } from "./lower-bound.js";
import { type Depths, measureDepths, type Network } from "./network.js";

const INFINITY = Number.POSITIVE_INFINITY;
export const SUBSTITUTION_COST = 4;

/** The hypothesis tokens that count as equal to a reference token. */
export type Matching = (referenceToken: number) => readonly number[];

/** The costs of one reference arc against the hypothesis arcs from `from` on. No other cell of the row can matter. */
export interface Row {
  readonly from: number;
  readonly costs: Float32Array;
}

/** A cell, and a cost that the best path to it does not exceed. */
export interface Goal {
  readonly row: number;
  readonly column: number;
  readonly cost: number;
}

/** sclite's table for two networks. Its sums are rounded to 32 bits, and that rounding decides ties. */
export interface Table {
  readonly reference: Network;
  readonly hypothesis: Network;
  readonly matching: Matching;
  readonly referenceDepths: Depths;
  readonly hypothesisDepths: Depths;
  /** What the best path costs at most, and what is still to pay after a cell at least. */
  readonly upperBound: number;
  readonly lowerBound: LowerBound;
  readonly rows: (Row | undefined)[];
  /** The hypothesis again, in the form that the inner loop reads. `onlyPrevious` is -1 where several arcs lead in. */
  readonly tokens: Int32Array;
  readonly skipCosts: Float32Array;
  readonly onlyPrevious: Int32Array;
  /** Whole rows to work in, infinite between uses. */
  readonly above: Float32Array;
  readonly current: Float32Array;
}

/** The cost of pairing each token with the current row's. It is kept between calls, and is all 4 between rows. */
let pairCosts = new Uint8Array(0);

export function createTable(reference: Network, hypothesis: Network, matching: Matching, upperBound: number): Table {
  const columns = hypothesis.tokens.length;
  const tokenCount = hypothesis.tokens.reduce((most, token) => Math.max(most, token), 0) + 1;
  if (pairCosts.length < tokenCount) pairCosts = new Uint8Array(2 * tokenCount).fill(SUBSTITUTION_COST);
  const depths = [reference, hypothesis].map(measureDepths);
  return {
    reference,
    hypothesis,
    matching,
    referenceDepths: depths[0],
    hypothesisDepths: depths[1],
    upperBound,
    lowerBound: lowerBound([reference, hypothesis], depths, upperBound),
    rows: new Array(reference.tokens.length).fill(undefined),
    tokens: new Int32Array(hypothesis.tokens),
    skipCosts: new Float32Array(hypothesis.skipCosts),
    onlyPrevious: new Int32Array(hypothesis.previous.map((arcs) => (arcs.length === 1 ? arcs[0] : -1))),
    above: new Float32Array(columns).fill(INFINITY),
    current: new Float32Array(columns).fill(INFINITY),
  };
}

export function costAt(table: Table, row: number, column: number): number {
  const stored = table.rows[row];
  return stored?.costs[column - stored.from] ?? INFINITY;
}

/** Puts the cheapest of the rows that lead into `row` in `above`, and returns the columns that they span. */
function gatherAbove({ reference, rows, above }: Table, row: number): [from: number, to: number] {
  let [from, to] = [above.length, 0];
  for (const before of reference.previous[row]) {
    const stored = rows[before];
    if (stored === undefined) continue;
    const { costs, from: offset } = stored;
    if (to === 0) above.set(costs, offset);
    else for (let at = 0; at < costs.length; at++) above[offset + at] = Math.min(above[offset + at], costs[at]);
    from = Math.min(from, offset);
    to = Math.max(to, offset + costs.length);
  }
  return [from, to];
}

function cheapestOf(costs: Float32Array, columns: readonly number[]): number {
  let least = INFINITY;
  for (const column of columns) if (costs[column] < least) least = costs[column];
  return least;
}

function fillCells(table: Table, deletionCost: number, from: number, to: number): void {
  const { above, current, tokens, skipCosts, onlyPrevious } = table;
  const pairs = pairCosts;
  for (let column = from; column < to; column++) {
    const before = onlyPrevious[column];
    const diagonal = before >= 0 ? above[before] : cheapestOf(above, table.hypothesis.previous[column]);
    const left = before >= 0 ? current[before] : cheapestOf(current, table.hypothesis.previous[column]);
    const paired = diagonal + pairs[tokens[column]];
    const deleted = above[column] + deletionCost;
    const inserted = left + skipCosts[column];
    let least = paired;
    if (deleted < least) least = deleted;
    if (inserted < least) least = inserted;
    current[column] = least;
  }
}

/**
 * Whether a cell is too dear to lie on a best path to the goal: on the way, each word that one side must still pass
 * beyond all that the other can offer costs 3. Or too dear for a best path to the end. The margin of 1 covers rounding.
 */
function ruledOut(table: Table, goal: Goal, row: number, column: number): boolean {
  const { referenceDepths: down, hypothesisDepths: across } = table;
  const deletions = down.fewest[goal.row] - down.fewest[row] - (across.most[goal.column] - across.most[column]);
  const insertions = across.fewest[goal.column] - across.fewest[column] - (down.most[goal.row] - down.most[row]);
  const cost = table.current[column] - 1;
  if (cost + 3 * Math.max(0, deletions, insertions) > goal.cost) return true;
  return cost + table.lowerBound(row, column) > table.upperBound;
}

/** Computes the cells of a row that can lie on a best path to the goal, from the rows that lead into it. */
export function fillRow(table: Table, row: number, goal: Goal): void {
  const { above, current, reference } = table;
  const { reach } = table.hypothesisDepths;
  const [from, aboveTo] = row === 0 ? [0, 1] : gatherAbove(table, row);
  const end = Math.min(current.length, goal.column + 1);
  const matches = row === 0 ? [] : table.matching(reference.tokens[row]);
  for (const token of matches) pairCosts[token] = 0;
  if (row === 0) current[0] = 0;
  let to = row === 0 ? 1 : from;
  // Insertions can carry a row past the end of those above it, for as long as its last cells stay in the running.
  for (let live = aboveTo - 1; live >= 0 && to < Math.min(end, reach[live] + 1); ) {
    const filled = to;
    to = Math.min(end, reach[live] + 1);
    fillCells(table, reference.skipCosts[row], filled, to);
    for (let column = Math.max(filled, live + 1); column < to; column++) {
      if (!ruledOut(table, goal, row, column)) live = column;
    }
  }
  for (const token of matches) pairCosts[token] = SUBSTITUTION_COST;
  let [first, last] = [from, to];
  while (first < last && ruledOut(table, goal, row, first)) first++;
  while (first < last && ruledOut(table, goal, row, last - 1)) last--;
  table.rows[row] = first < last ? { from: first, costs: current.slice(first, last) } : undefined;
  above.fill(INFINITY, from, aboveTo);
  current.fill(INFINITY, from, to);
}
