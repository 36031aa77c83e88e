import type { Scores } from "@sureword/core";

export const BINS = 128;
/** Cuts come from at most about this many evenly spread rows. */
const SAMPLE_ROWS = 16_384;

export interface BinnedTable {
  /** For each input, rising. A value is in bin b when exactly b cuts are below it. */
  readonly cuts: readonly (readonly number[])[];
  /** For each input, each row's bin. */
  readonly bins: readonly Uint8Array[];
}

/** Cuts between distinct values. The bins that a pile of ties does not need go to the other values. */
function chooseCuts(column: Float64Array): number[] {
  const stride = Math.ceil(column.length / SAMPLE_ROWS);
  const sorted = new Float64Array(Math.ceil(column.length / stride)).map((_, at) => column[at * stride]).sort();
  const cuts: number[] = [];
  for (let size = Math.max(3, sorted.length / (4 * BINS)); ; size *= 1.25) {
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

function binColumn(column: Float64Array, cuts: readonly number[]): Uint8Array {
  const padded = new Float64Array(BINS).fill(Number.POSITIVE_INFINITY);
  padded.set(cuts);
  const bins = new Uint8Array(column.length);
  for (let row = 0; row < column.length; row++) {
    const value = column[row];
    let bin = 0;
    for (let jump = BINS >> 1; jump > 0; jump >>= 1) bin += jump & -+(padded[bin + jump - 1] < value);
    bins[row] = bin;
  }
  return bins;
}

export function binTable({ columns }: Scores): BinnedTable {
  const cuts = columns.map(chooseCuts);
  return { cuts, bins: columns.map((column, input) => binColumn(column, cuts[input])) };
}
