import type { Scores } from "@sureword/core";
import { numbersIn } from "@sureword/core";

/** Split s sends a row to `children[2s]` when its input is at most the cut, else to `children[2s + 1]`. */
export type Tree = {
  readonly inputs: readonly number[];
  readonly cuts: readonly number[];
  /** A later split's number, or the bitwise complement of a leaf's. */
  readonly children: readonly number[];
  readonly leaves: readonly number[];
};

/** Rows that go through the trees together, few enough to stay in the processor's cache. */
const BLOCK = 4096;

/**
 * Adds the trees' leaves to each row's sum. Rows are parted split by split with no branch on their values, which is
 * several times as fast as walking each row down, since those branches cannot be predicted.
 */
export function addTrees(trees: readonly Tree[], { columns, rows }: Scores, sums: Float64Array): Float64Array {
  const order = new Uint32Array(Math.min(BLOCK, rows));
  function descend(tree: Tree, node: number, from: number, to: number): void {
    if (node < 0) {
      const leaf = tree.leaves[~node];
      for (let at = from; at < to; at++) sums[order[at]] += leaf;
      return;
    }
    const [column, cut] = [columns[tree.inputs[node]], tree.cuts[node]];
    let middle = from;
    for (let at = from; at < to; at++) {
      const row = order[at];
      order[at] = order[middle];
      order[middle] = row;
      middle += +(column[row] <= cut);
    }
    if (from < middle) descend(tree, tree.children[2 * node], from, middle);
    if (middle < to) descend(tree, tree.children[2 * node + 1], middle, to);
  }
  for (let first = 0; first < rows; first += BLOCK) {
    const count = Math.min(BLOCK, rows - first);
    for (let at = 0; at < count; at++) order[at] = first + at;
    for (const tree of trees) descend(tree, tree.inputs.length > 0 ? 0 : ~0, 0, count);
  }
  return sums;
}

export function parseTree(raw: unknown, inputCount: number): Tree {
  const inputs = numbersIn(raw, "inputs");
  const splits = inputs.length;
  const children = numbersIn(raw, "children", 2 * splits);
  const isInput = (input: number): boolean => Number.isInteger(input) && input >= 0 && input < inputCount;
  const isChild = (child: number, slot: number): boolean =>
    Number.isInteger(child) && (child < 0 ? child >= ~splits : child > slot >> 1 && child < splits);
  if (!inputs.every(isInput) || !children.every(isChild)) {
    throw new Error("expected each split of a tree to name an input, and leaves or later splits");
  }
  return { inputs, cuts: numbersIn(raw, "cuts", splits), children, leaves: numbersIn(raw, "leaves", splits + 1) };
}
