import { type Anchor, findAnchors } from "../normalize/anchors.js";
import { costOf, stripWidth } from "./band.js";
import { advanceBlock, BLOCK, blockGain, PLANES, startStrip } from "./strip.js";

const REACH = 2;
/** The exact sweep covers about a sixth of the bound in rows. Below this, a second try costs more than it can save. */
const WORTH_A_SECOND_TRY = 20_000;

/**
 * The cost of a real path, found by following the cheapest cells within `REACH` blocks. It is a guess at the best path
 * and serves only as an upper bound.
 */
function followCheapest(reference: Uint32Array, hypothesis: Uint32Array): number {
  const blocks = Math.ceil(reference.length / BLOCK);
  const width = stripWidth(hypothesis.length);
  const planes = new Int32Array(PLANES * blocks);
  let top = 0;
  let topScore = 0;
  let bottom = 0;
  let cheapest = 0;
  let score = 0;
  for (let from = 0; from < hypothesis.length; from += width) {
    const to = Math.min(hypothesis.length, from + width);
    for (; top < cheapest - REACH; top++) topScore += blockGain(planes, top);
    const wanted = Math.max(bottom, cheapest + REACH + Math.ceil(width / BLOCK));
    bottom = to === hypothesis.length ? blocks : Math.min(blocks, wanted);
    startStrip(width);
    score = topScore;
    for (let block = top, least = reference.length + BLOCK + 1; block < bottom; block++) {
      advanceBlock(reference, hypothesis, block, from, to, planes);
      score += blockGain(planes, block, reference.length - block * BLOCK);
      // A row is charged 2 and not 3, or the cheapest cell would lag behind wherever most words are wrong.
      const cost = (block + 1) * BLOCK - score;
      if (cost >= least) continue;
      least = cost;
      cheapest = block + 1;
    }
  }
  return costOf(reference.length, hypothesis.length, score);
}

/** A long skipped or added stretch throws `followCheapest` off, so this starts it anew at the anchors on each side. */
function followAnchors(reference: Uint32Array, hypothesis: Uint32Array): number {
  let cost = 0;
  let row = 0;
  let column = 0;
  const followTo = ({ said, written }: Anchor): void => {
    cost += followCheapest(reference.subarray(row, written), hypothesis.subarray(column, said));
    [row, column] = [written, said];
  };
  let last: Anchor = { said: 0, written: 0 };
  for (const anchor of findAnchors(hypothesis, reference)) {
    if (Math.abs(anchor.written - last.written - (anchor.said - last.said)) > BLOCK) [last, anchor].forEach(followTo);
    last = anchor;
  }
  followTo({ said: hypothesis.length, written: reference.length });
  return cost;
}

/** A cost that the best path does not exceed. The nearer it is, the narrower the band. */
export function upperBound(reference: Uint32Array, hypothesis: Uint32Array): number {
  const bound = followCheapest(reference, hypothesis);
  return bound < WORTH_A_SECOND_TRY ? bound : Math.min(bound, followAnchors(reference, hypothesis));
}
