import type { FitContext } from "./aggregator.js";
import { shuffle } from "./random.js";
import { type Labelled, rowsWhere, selectRows } from "./scores.js";

const HELD_SHARE = 0.15;

/** Whole groups that make up about the held share. Where groups are too few for that, the last rows. */
function heldRows({ groups, rows }: Labelled, random: () => number): (row: number) => boolean {
  const sizes = new Map<number, number>();
  for (const group of groups) sizes.set(group, (sizes.get(group) ?? 0) + 1);
  const wanted = HELD_SHARE * rows;
  const held = new Set<number>();
  let count = 0;
  for (const [group, size] of shuffle([...sizes], random)) {
    if (count >= wanted || count + size > 1.5 * wanted) continue;
    held.add(group);
    count += size;
  }
  return count >= wanted / 2 ? (row) => held.has(groups[row]) : (row) => row >= Math.ceil(rows - wanted);
}

/** Rows to fit on and rows to stop on: the dev part if there is one, else some of the training groups. */
export function fitAndStopParts(train: Labelled, { dev, random }: FitContext): [fit: Labelled, stop: Labelled] {
  if (dev && dev.rows > 0) return [train, dev];
  const isHeld = heldRows(train, random);
  const held = rowsWhere(train.rows, isHeld);
  const kept = rowsWhere(train.rows, (row) => !isHeld(row));
  return [selectRows(train, kept), held.length > 0 ? selectRows(train, held) : train];
}
