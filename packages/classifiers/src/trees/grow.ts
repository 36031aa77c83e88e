import { addScaled } from "@sureword/numeric";
import { BINS, type BinnedTable } from "./bins.js";
import type { Tree } from "./tree.js";

export type GrowthOptions = Readonly<Record<"leaves" | "rate" | "l2", number>>;

/** What one round of boosting works on. */
export interface Round {
  readonly table: BinnedTable;
  /** The inputs that this tree may split on. */
  readonly inputs: Uint32Array;
  /** For each row, the loss's negative gradient and then its curvature. */
  readonly derivatives: Float64Array;
  /** Each row's log-odds, to which the new tree is added. */
  readonly logits: Float64Array;
  /** For each input, what its splits have gained, to which the new ones are added. */
  readonly gains: number[];
}

interface Leaf {
  /** Its rows are `order[from]` up to `order[to]`. */
  readonly from: number;
  readonly to: number;
  /** Where `children` names it. */
  readonly slot: number;
  /** Both derivatives summed for each usable input and bin. */
  readonly histogram: Float64Array;
  readonly value: number;
  readonly split: { readonly gain: number; readonly position: number; readonly bin: number };
}

/** The least curvature in a leaf: some forty words at a tenth wrong. */
const LEAST_CURVATURE = 3;

/** Inputs that are counted in one pass over the rows. A histogram has room for a whole number of passes. */
const INPUTS_A_PASS = 4;

function fillHistogram({ table, inputs, derivatives }: Round, rows: Uint32Array, histogram: Float64Array): void {
  histogram.fill(0);
  for (let position = 0; position < inputs.length; position += INPUTS_A_PASS) {
    const binsAt = (offset: number): Uint8Array => table.bins[inputs[Math.min(position + offset, inputs.length - 1)]];
    const [first, second, third, fourth] = [binsAt(0), binsAt(1), binsAt(2), binsAt(3)];
    const cells = histogram.subarray(2 * BINS * position);
    for (let at = 0; at < rows.length; at++) {
      const row = rows[at] | 0;
      const gradient = derivatives[row << 1];
      const curvature = derivatives[(row << 1) | 1];
      addToCell(cells, first[row], gradient, curvature);
      addToCell(cells, second[row] + BINS, gradient, curvature);
      addToCell(cells, third[row] + 2 * BINS, gradient, curvature);
      addToCell(cells, fourth[row] + 3 * BINS, gradient, curvature);
    }
  }
}

function addToCell(cells: Float64Array, cell: number, gradient: number, curvature: number): void {
  cells[cell << 1] += gradient;
  cells[(cell << 1) | 1] += curvature;
}

/** The Newton step for a leaf, and its best split by the gain of Chen and Guestrin (2016), equation 7. */
function assess({ table, inputs }: Round, histogram: Float64Array, l2: number): Pick<Leaf, "value" | "split"> {
  let [gradient, curvature] = [0, 0];
  for (let bin = 0; bin < BINS; bin++) {
    gradient += histogram[2 * bin];
    curvature += histogram[2 * bin + 1];
  }
  const whole = (gradient * gradient) / (curvature + l2);
  let split = { gain: 0, position: 0, bin: 0 };
  for (let position = 0; position < inputs.length; position++) {
    const cuts = table.cuts[inputs[position]].length;
    for (let bin = 0, left = 0, leftCurvature = 0; bin < cuts; bin++) {
      left += histogram[2 * (position * BINS + bin)];
      leftCurvature += histogram[2 * (position * BINS + bin) + 1];
      if (leftCurvature < LEAST_CURVATURE) continue;
      if (curvature - leftCurvature < LEAST_CURVATURE) break;
      const right = gradient - left;
      const gain = (left * left) / (leftCurvature + l2) + (right * right) / (curvature - leftCurvature + l2) - whole;
      if (gain > split.gain) split = { gain, position, bin };
    }
  }
  return { value: gradient / (curvature + l2), split };
}

/** Moves the rows up to a bin to the front and counts them. Both sides stay in order, so memory is read forward. */
function partition(bins: Uint8Array, rows: Uint32Array, spare: Uint32Array, bin: number): number {
  let left = 0;
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    rows[left] = row;
    spare[at - left] = row;
    left += +(bins[row] <= bin);
  }
  rows.set(spare.subarray(0, rows.length - left), left);
  return left;
}

/** Gives a function that grows one tree, best leaf first. It keeps its buffers from tree to tree. */
export function treeGrower(rows: number, usableInputs: number, options: GrowthOptions): (round: Round) => Tree {
  const [order, spare] = [new Uint32Array(rows), new Uint32Array(rows)];
  const cells = 2 * BINS * INPUTS_A_PASS * Math.ceil(usableInputs / INPUTS_A_PASS);
  const histograms = Array.from({ length: options.leaves }, () => new Float64Array(cells));

  /** Counts the smaller side, and gets the larger by taking that from the parent's histogram. */
  function divide(round: Round, parent: Leaf, node: number): Leaf[] {
    const { from, to, split, histogram } = parent;
    const bins = round.table.bins[round.inputs[split.position]];
    const middle = from + partition(bins, order.subarray(from, to), spare, split.bin);
    const isLeftSmaller = middle - from < to - middle;
    const smaller = histograms[node + 1];
    fillHistogram(round, isLeftSmaller ? order.subarray(from, middle) : order.subarray(middle, to), smaller);
    addScaled(histogram, -1, smaller, cells);
    const [left, right] = isLeftSmaller ? [smaller, histogram] : [histogram, smaller];
    return [
      { from, to: middle, slot: 2 * node, histogram: left, ...assess(round, left, options.l2) },
      { from: middle, to, slot: 2 * node + 1, histogram: right, ...assess(round, right, options.l2) },
    ];
  }

  function settle({ logits }: Round, { from, to, value }: Leaf): number {
    const step = Number((options.rate * value).toPrecision(5));
    for (let at = from; at < to; at++) logits[order[at]] += step;
    return step;
  }

  return (round) => {
    for (let row = 0; row < rows; row++) order[row] = row;
    const [histogram] = histograms;
    fillHistogram(round, order, histogram);
    const leaves: Leaf[] = [{ from: 0, to: rows, slot: -1, histogram, ...assess(round, histogram, options.l2) }];
    const [inputs, cuts, children]: number[][] = [[], [], []];
    while (leaves.length < options.leaves) {
      const best = leaves.reduce((leader, leaf) => (leaf.split.gain > leader.split.gain ? leaf : leader));
      if (best.split.gain <= 0) break;
      const input = round.inputs[best.split.position];
      const node = inputs.push(input) - 1;
      cuts.push(round.table.cuts[input][best.split.bin]);
      children.push(0, 0);
      if (node > 0) children[best.slot] = node;
      round.gains[input] += best.split.gain;
      leaves.splice(leaves.indexOf(best), 1, ...divide(round, best, node));
    }
    for (const [index, { slot }] of leaves.entries()) if (slot >= 0) children[slot] = ~index;
    return { inputs, cuts, children, leaves: leaves.map((leaf) => settle(round, leaf)) };
  };
}
