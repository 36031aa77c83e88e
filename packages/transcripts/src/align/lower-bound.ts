import { type Checkpoint, costOf, SMALL_TABLE, stripWidth, sweepBand } from "./band.js";
import type { Depths, Network } from "./network.js";
import { BLOCK, blockGain, PLANES, reserveTokens } from "./strip.js";

/** No best path costs less than this from the cell of two arcs to the end. */
export type LowerBound = (referenceArc: number, hypothesisArc: number) => number;

/** A network's plain tokens, last first, and for each arc how many tokens can still follow it. */
interface Backbone {
  readonly tokens: Uint32Array;
  readonly plainAfter: Int32Array;
  readonly othersAfter: Int32Array;
}

function backboneOf({ tokens, isPlain }: Network, { most }: Depths): Backbone {
  const plain: number[] = [];
  const plainAfter = new Int32Array(tokens.length);
  const othersAfter = new Int32Array(tokens.length);
  for (let arc = tokens.length - 1; arc >= 0; arc--) {
    plainAfter[arc] = plain.length;
    othersAfter[arc] = most[tokens.length] - most[arc] - plain.length;
    if (isPlain[arc]) plain.push(tokens[arc]);
  }
  return { tokens: new Uint32Array(plain), plainAfter, othersAfter };
}

/** The cost in any row of a checkpoint. Outside its band, each further row adds a gap. */
function costsOf({ column, top, topScore, planes }: Checkpoint): (row: number) => number {
  const blocks = planes.length / PLANES;
  const scores = new Int32Array(blocks + 1).fill(topScore);
  for (let block = 0; block < blocks; block++) scores[block + 1] = scores[block] + blockGain(planes, block);
  return (row) => {
    const nearest = Math.min(Math.max(row, top * BLOCK), (top + blocks) * BLOCK);
    const block = Math.floor(nearest / BLOCK) - top;
    const score = scores[block] + (block < blocks ? blockGain(planes, block, nearest % BLOCK) : 0);
    return costOf(nearest, column, score) + 3 * Math.abs(row - nearest);
  };
}

/**
 * Aligns the plain tokens alone, backwards and 32 cells at a time. Putting any other token back saves a path at most
 * one gap, and no cell costs less than the next checkpoint's on its diagonal. `upperBound` is that of the networks.
 */
export function lowerBound(
  [reference, hypothesis]: readonly Network[],
  [referenceDepths, hypothesisDepths]: readonly Depths[],
  upperBound: number,
): LowerBound {
  if (reference.tokens.length * hypothesis.tokens.length <= SMALL_TABLE) return () => 0;
  const said = backboneOf(reference, referenceDepths);
  const heard = backboneOf(hypothesis, hypothesisDepths);
  const saving = (referenceArc: number, hypothesisArc: number): number =>
    3 * (said.othersAfter[referenceArc] + heard.othersAfter[hypothesisArc]);
  reserveTokens(said.tokens, heard.tokens);
  const { checkpoints } = sweepBand(heard.tokens, said.tokens, upperBound + saving(0, 0));
  const costs = checkpoints.map(costsOf);
  const width = stripWidth(said.tokens.length);
  return (referenceArc, hypothesisArc) => {
    const column = said.plainAfter[referenceArc];
    const strip = Math.min(Math.floor(column / width), costs.length - 1);
    const row = heard.plainAfter[hypothesisArc] - (column - strip * width);
    return costs[strip](row) - saving(referenceArc, hypothesisArc);
  };
}
