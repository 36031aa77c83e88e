import { gather, shuffle } from "@sureword/core";

export interface NumberedGroups {
  /** Each row's group, numbered from 0 in order of first appearance. */
  readonly ofRow: Uint32Array;
  /** The rows in each group. */
  readonly sizes: readonly number[];
}

export function numberGroups(groups: Uint32Array): NumberedGroups {
  const numbers = new Map<number, number>();
  const ofRow = new Uint32Array(groups.length);
  const sizes: number[] = [];
  for (let row = 0, current = 0; row < groups.length; row++) {
    if (row === 0 || groups[row] !== groups[row - 1]) {
      current = numbers.get(groups[row]) ?? sizes.push(0) - 1;
      numbers.set(groups[row], current);
    }
    ofRow[row] = current;
    sizes[current]++;
  }
  return { ofRow, sizes };
}

/**
 * Each row's part, with every group kept whole and the parts as near to the given shares of the rows as chance allows.
 * With fewer groups than parts, the last parts stay empty.
 */
export function splitGroups(groups: Uint32Array, shares: readonly number[], random: () => number): Uint8Array {
  const { ofRow, sizes } = numberGroups(groups);
  // Outsized groups go first, so that the others can even out what they leave.
  const excess = (group: number): number => Math.max(0, sizes[group] - (1.5 * groups.length) / sizes.length);
  const queue = shuffle([...sizes.keys()], random).sort((left, right) => excess(right) - excess(left));
  const filled = shares.map((share): number => (share > 0 ? 0 : Number.POSITIVE_INFINITY));
  const partOfGroup = new Uint8Array(sizes.length);
  for (const group of queue) {
    const after = filled.map((rows, part) => (rows === 0 ? 0 : (rows + sizes[group] / 2) / shares[part]));
    const part = after.indexOf(Math.min(...after));
    partOfGroup[group] = part;
    filled[part] += sizes[group];
  }
  return gather(partOfGroup, ofRow, new Uint8Array(groups.length));
}

/** Each row's fold, balanced by rows. With fewer groups than folds, the last folds stay empty. */
export function groupFolds(groups: Uint32Array, count: number, random: () => number): Uint8Array {
  return splitGroups(groups, new Array<number>(count).fill(1), random);
}
