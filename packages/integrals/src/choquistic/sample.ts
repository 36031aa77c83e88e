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
  /** For each row, its group's number among the large groups, counted from 1, or 0 in a small group. */
  readonly groups: Uint32Array;
  readonly largeGroups: number;
}

/** A smaller group says too little about itself to be given a shift of its own. */
const LARGE_GROUP = 200;

function numberLargeGroups(groups: Uint32Array): Pick<Sample, "groups" | "largeGroups"> {
  const sizes = new Map<number, number>();
  const forEachRun = (visit: (group: number, from: number, to: number) => void): void => {
    for (let from = 0, to = 0; from < groups.length; from = to) {
      while (to < groups.length && groups[to] === groups[from]) to++;
      visit(groups[from], from, to);
    }
  };
  forEachRun((group, from, to) => sizes.set(group, (sizes.get(group) ?? 0) + to - from));
  const large = [...sizes].filter(([, size]) => size >= LARGE_GROUP);
  const numbers = new Map(large.map(([group], place) => [group, place + 1]));
  const numbered = new Uint32Array(groups.length);
  forEachRun((group, from, to) => numbered.fill(numbers.get(group) ?? 0, from, to));
  return { groups: numbered, largeGroups: large.length };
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
  return { rows, places, correct, weights: new Float32Array(rows).fill(1), ...numberLargeGroups(table.groups) };
}
