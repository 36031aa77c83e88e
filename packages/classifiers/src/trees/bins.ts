import type { Scores } from "@sureword/core";

export const BINS = 256;
/** Cuts come from at most about this many evenly spread rows. */
const SAMPLE_ROWS = 65_536;

export interface BinnedTable {
  /** For each input, rising. A value is in bin b when exactly b cuts are below it. */
  readonly cuts: readonly (readonly number[])[];
  /** Row after row. */
  readonly bins: Uint8Array;
}

/** Cuts between distinct values. The bins that a pile of ties does not need go to the other values. */
function chooseCuts(column: Float64Array): number[] {
  const stride = Math.ceil(column.length / SAMPLE_ROWS);
  const sorted = new Float64Array(Math.ceil(column.length / stride)).map((_, at) => column[at * stride]).sort();
  const cuts: number[] = [];
  for (let size = Math.max(3, sorted.length / 2048); ; size *= 1.25) {
    cuts.length = 0;
    for (let at = 1, start = 0; at < sorted.length; at++) {
      const startsPile = sorted[at] === sorted[at + Math.ceil(size)];
      if (sorted[at] === sorted[at - 1] || (at - start < size && !startsPile)) continue;
      cuts.push((sorted[at - 1] + sorted[at]) / 2);
      start = at;
    }
    if (cuts.length < BINS) return cuts;
  }
}

export function binTable({ columns, rows }: Scores): BinnedTable {
  const cuts = columns.map(chooseCuts);
  const bins = new Uint8Array(rows * columns.length);
  for (const [input, column] of columns.entries()) {
    const padded = new Float64Array(BINS).fill(Number.POSITIVE_INFINITY);
    padded.set(cuts[input]);
    for (let row = 0; row < rows; row++) {
      let bin = 0;
      for (let jump = BINS / 2; jump > 0; jump >>= 1) bin += jump * Number(padded[bin + jump - 1] < column[row]);
      bins[row * columns.length + input] = bin;
    }
  }
  return { cuts, bins };
}
