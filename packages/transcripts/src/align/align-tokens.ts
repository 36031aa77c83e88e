import { zeros } from "../judge/columns.js";
import { Step } from "../judge/judgement.js";
import { type Checkpoint, costOf, FIRST_COLUMN, SMALL_TABLE, sweepBand } from "./band.js";
import { advanceBlock, BLOCK, blockGain, PLANES, reserveTokens, startStrip } from "./strip.js";
import { upperBound } from "./upper-bound.js";

/** A path that is being traced back from the last cell. */
interface Tracer {
  row: number;
  column: number;
  /** The cost of the cell that it has reached. */
  cost: number;
  readonly steps: Uint8Array;
  /** The first step written, counting from the left. */
  first: number;
}

const kept = { planes: new Int32Array(0), trace: new Int32Array(0), steps: new Uint8Array(0) };

/** The first block that a best path to the tracer's cell can cross after the checkpoint: Ukkonen's bound again. */
function firstBlockNeeded(checkpoint: Checkpoint, tracer: Tracer): number {
  const diagonalRow = tracer.row - (tracer.column - checkpoint.column);
  let block = checkpoint.top;
  let score = checkpoint.topScore;
  for (; PLANES * (block - checkpoint.top) < checkpoint.planes.length; block++) {
    const row = (block + 1) * BLOCK;
    score += blockGain(checkpoint.planes, block - checkpoint.top);
    if (row > diagonalRow || costOf(row, checkpoint.column, score) + 3 * (diagonalRow - row) <= tracer.cost) break;
  }
  return block;
}

/** Moves the tracer back to the column `from`, through the trace that was just filled from the block `top` down. */
function followTrace(reference: Uint32Array, hypothesis: Uint32Array, from: number, top: number, tracer: Tracer): void {
  const { trace } = kept;
  const width = tracer.column - from;
  let { row, column, cost, first } = tracer;
  while (row > 0 && column > from) {
    const at = 2 * (width * (((row - 1) >> 5) - top) + column - 1 - from);
    const bit = 1 << ((row - 1) & 31);
    let step: number = Step.deletion;
    if (reference[row - 1] === hypothesis[column - 1]) step = Step.match;
    else if ((trace[at] & bit) === 0) step = Step.substitution;
    else if ((trace[at + 1] & bit) === 0) step = Step.insertion;
    tracer.steps[--first] = step;
    if (step !== Step.insertion) row--;
    if (step !== Step.deletion) column--;
    if (step !== Step.match) cost -= step === Step.substitution ? 4 : 3;
  }
  tracer.row = row;
  tracer.column = column;
  tracer.cost = cost;
  tracer.first = first;
}

/** Fills in the cells between a checkpoint and the tracer, and follows the path back through them. */
function traceStrip(reference: Uint32Array, hypothesis: Uint32Array, checkpoint: Checkpoint, tracer: Tracer): void {
  const from = checkpoint.column;
  const width = tracer.column - from;
  const top = firstBlockNeeded(checkpoint, tracer);
  const bottom = Math.ceil(tracer.row / BLOCK);
  if (kept.planes.length < PLANES * bottom) kept.planes = new Int32Array(2 * PLANES * bottom);
  if (kept.trace.length < 2 * width * (bottom - top)) kept.trace = new Int32Array(3 * width * (bottom - top));
  const { planes, trace } = kept;
  planes.fill(0, PLANES * top, PLANES * bottom);
  if (checkpoint.planes.length > 0) {
    const stored = checkpoint.planes.subarray(PLANES * (top - checkpoint.top), PLANES * (bottom - checkpoint.top));
    planes.set(stored, PLANES * top);
  }
  startStrip(width);
  for (let block = top; block < bottom; block++) {
    advanceBlock(reference, hypothesis, block, from, tracer.column, planes, trace, 2 * width * (block - top));
  }
  followTrace(reference, hypothesis, from, top, tracer);
}

/** Tokens index a table, so sparse ones such as hashes are renumbered first. */
function renumbered(sequences: readonly Uint32Array[]): Uint32Array[] {
  const numbers = new Map<number, number>();
  return sequences.map((tokens) =>
    tokens.map((token) => numbers.get(token) ?? numbers.set(token, numbers.size).size - 1),
  );
}

/**
 * The steps (see `Step`) that turn a reference into a hypothesis, exactly as sclite chooses them: a substitution costs
 * 4 and a gap 3, and among equal paths, going back from the end, a diagonal step comes first and then an insertion.
 */
export function alignTokens(reference: Uint32Array, hypothesis: Uint32Array): Uint8Array {
  const length = reference.length + hypothesis.length;
  if (!reserveTokens(reference, hypothesis)) {
    const [denseReference, denseHypothesis] = renumbered([reference, hypothesis]);
    return alignTokens(denseReference, denseHypothesis);
  }
  const { checkpoints, cost } =
    reference.length * hypothesis.length <= SMALL_TABLE
      ? { checkpoints: [FIRST_COLUMN], cost: 0 }
      : sweepBand(reference, hypothesis, upperBound(reference, hypothesis));
  if (kept.steps.length < length) kept.steps = new Uint8Array(2 * length);
  const { steps } = kept;
  const tracer: Tracer = { row: reference.length, column: hypothesis.length, cost, steps, first: length };
  for (let strip = checkpoints.length - 1; strip >= 0 && tracer.row > 0; strip--) {
    traceStrip(reference, hypothesis, checkpoints[strip], tracer);
  }
  const first = tracer.first - tracer.row - tracer.column;
  steps.fill(tracer.row > 0 ? Step.deletion : Step.insertion, first, tracer.first);
  const path = zeros(Uint8Array, length - first);
  path.set(steps.subarray(first, length));
  return path;
}
