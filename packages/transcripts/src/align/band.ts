import { advanceBlock, BLOCK, blockGain, PLANES, startStrip, tokenCount } from "./strip.js";
import { Surplus } from "./surplus.js";

/** The part of one column of the table that can lie on a best path. */
export interface Checkpoint {
  readonly column: number;
  /** The first block kept, and the score on its top edge. */
  readonly top: number;
  readonly topScore: number;
  /** The planes of the blocks from `top` on. */
  readonly planes: Int32Array;
}

/** Up to this many cells, filling the whole table is quicker than finding a band. */
export const SMALL_TABLE: number = 2 ** 18;

export const FIRST_COLUMN: Checkpoint = { column: 0, top: 0, topScore: 0, planes: new Int32Array(0) };

export function costOf(row: number, column: number, score: number): number {
  return 3 * (row + column) - 2 * score;
}

/** Wide enough to pay for setting up a block, and few enough that their checkpoints stay small. */
export function stripWidth(columns: number): number {
  return Math.max(128, Math.ceil(columns / 512));
}

/**
 * Sweeps every cell that can lie on a path of cost at most `bound`, and returns the first column of each strip.
 *
 * A cell cannot, if its cost and the least that is still to pay exceed the bound. That is 3 for each diagonal between it
 * and the last cell (Ukkonen, 1985), and 4 for each token of the shorter rest that the longer has no match for. The sum
 * never falls on moving up a column or back along a row, away from the last cell's diagonal, so one failed cell rules
 * out all beyond it.
 */
export function sweepBand(
  reference: Uint32Array,
  hypothesis: Uint32Array,
  bound: number,
): { checkpoints: Checkpoint[]; cost: number } {
  const blocks = Math.ceil(reference.length / BLOCK);
  const width = stripWidth(hypothesis.length);
  const planes = new Int32Array(PLANES * blocks);
  const checkpoints = [FIRST_COLUMN];
  const lastDiagonal = reference.length - hypothesis.length;
  const tokens = tokenCount(reference, hypothesis);
  const unheard = new Surplus(reference, hypothesis, tokens);
  const unsaid = new Surplus(hypothesis, reference, tokens);
  const ruledOut = (cost: number, away: number, unmatched: number): boolean =>
    away >= 0 && cost + 3 * away + 4 * unmatched > bound;
  let top = 0;
  let topScore = 0;
  let bottom = 0;
  for (let from = 0; ; from += width) {
    const to = Math.min(hypothesis.length, from + width);
    let score = topScore;
    let block = top;
    startStrip(width);
    while (block < blocks) {
      advanceBlock(reference, hypothesis, block, from, to, planes);
      score += blockGain(planes, block, reference.length - block * BLOCK);
      const row = ++block * BLOCK;
      if (block < bottom || block === blocks) continue;
      if (ruledOut(costOf(row, to, score), row - to - lastDiagonal, unheard.from(row, from))) break;
    }
    if (to === hypothesis.length) return { checkpoints, cost: costOf(reference.length, to, score) };
    bottom = block;
    for (; top + 1 < bottom; top++) {
      const row = (top + 1) * BLOCK;
      score = topScore + blockGain(planes, top);
      if (!ruledOut(costOf(row, to, score), lastDiagonal - row + to, unsaid.from(to, top * BLOCK))) break;
      topScore = score;
    }
    checkpoints.push({ column: to, top, topScore, planes: planes.slice(PLANES * top, PLANES * bottom) });
  }
}
