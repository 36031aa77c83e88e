import type { Labelled } from "@sureword/core";
import { heightAt, piecesThrough } from "./knots.js";

/** Rows as the fit reads them, one after another in memory. */
export interface Sample {
  readonly rows: number;
  /** For each row and input, its place among all the knots: a knot's number plus the share of the way to the next. */
  readonly places: Float32Array;
  readonly correct: Uint8Array;
  /** How many of the table's rows each row stands for. */
  readonly weights: Float32Array;
}

/** The number of each input's first knot among all the knots, and then their count. */
export function knotOffsets(knots: readonly (readonly number[])[]): number[] {
  const offsets = [0];
  for (const { length } of knots) offsets.push(offsets[offsets.length - 1] + length);
  return offsets;
}

export function locateRows(table: Labelled, knots: readonly (readonly number[])[]): Sample {
  const { rows, correct, columns } = table;
  const offsets = knotOffsets(knots);
  const inputs = columns.length;
  const places = new Float32Array(rows * inputs);
  const pieces = knots.map((x, input) =>
    piecesThrough(
      x,
      x.map((_, knot) => offsets[input] + knot),
    ),
  );
  for (let from = 0; from < rows; from += 256) {
    const to = Math.min(rows, from + 256);
    for (let input = 0; input < inputs; input++) {
      const { guide, lines } = pieces[input];
      const column = columns[input];
      for (let row = from; row < to; row++) places[row * inputs + input] = heightAt(guide, lines, column[row]);
    }
  }
  return { rows, places, correct, weights: new Float32Array(rows).fill(1) };
}
