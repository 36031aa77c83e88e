import type { Labelled } from "@sureword/core";

const VALUES_FOR_KNOTS = 1500;
const GUIDE_CELLS = 512;
/** Knots closer than this would make a utility as steep as a step, and are merged. */
const NARROWEST = 1e-9;

/** Rows spread through the table, as many wrong as correct, so that knots fall where the two must be told apart. */
export function rowsForKnots({ correct, rows }: Labelled): number[] {
  const counts = [0, 0];
  for (let row = 0; row < rows; row++) counts[correct[row]]++;
  const wanted = Math.min(VALUES_FOR_KNOTS, Math.max(50, Math.min(...counts)));
  const due = [0, 0];
  const chosen: number[] = [];
  for (let row = 0; row < rows; row++) {
    const label = correct[row];
    due[label] += wanted;
    if (due[label] < counts[label]) continue;
    due[label] -= counts[label];
    chosen.push(row);
  }
  return chosen;
}

/**
 * Up to `cells + 1` knots at quantiles, from the least value to the greatest. A run of tied values counts for one cell
 * at most, or a recogniser that gives most words exactly 1 would leave no knots for the rest.
 */
export function placeKnots(column: Float64Array, rows: readonly number[], cells: number): number[] {
  const sorted = new Float64Array(rows.map((row) => column[row])).sort();
  const longestRun = Math.ceil(sorted.length / cells / 2);
  const thinned = sorted.filter((value, at) => at < longestRun || sorted[at - longestRun] !== value);
  const knots = [thinned[0] ?? 0];
  for (let cell = 1; cell <= cells; cell++) {
    // Cells narrow toward both ends, where the odds change fastest.
    const even = cell / cells;
    const share = (even + (1 - Math.cos(Math.PI * even)) / 2) / 2;
    const knot = thinned[Math.round(share * (thinned.length - 1))];
    if (knot > knots[knots.length - 1] + NARROWEST) knots.push(knot);
  }
  return knots;
}

/** A piecewise-linear function on [0, 1], laid out so that a value's piece is found without a search. */
export interface Pieces {
  /** For each of `GUIDE_CELLS` equal cells, the first piece that reaches into it. */
  readonly guide: Uint16Array;
  /** For each piece: its end, its start, its height there and its slope. */
  readonly lines: Float64Array;
}

export function piecesThrough(x: readonly number[], y: readonly number[]): Pieces {
  const lines = [x[0], 0, y[0], 0];
  for (let knot = 1; knot < x.length; knot++) {
    lines.push(x[knot], x[knot - 1], y[knot - 1], (y[knot] - y[knot - 1]) / (x[knot] - x[knot - 1]));
  }
  lines.push(Infinity, 0, y[y.length - 1], 0);
  const guide = new Uint16Array(GUIDE_CELLS + 1);
  for (let cell = 0, line = 0; cell <= GUIDE_CELLS; cell++) {
    while (lines[line] <= cell / GUIDE_CELLS) line += 4;
    guide[cell] = line;
  }
  return { guide, lines: new Float64Array(lines) };
}

export function heightAt(guide: Uint16Array, lines: Float64Array, value: number): number {
  let line = guide[(value * GUIDE_CELLS) | 0];
  while (value >= lines[line]) line += 4;
  return lines[line + 2] + (value - lines[line + 1]) * lines[line + 3];
}
