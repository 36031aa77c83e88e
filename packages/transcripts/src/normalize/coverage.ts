import { type Anchor, findAnchors } from "./anchors.js";

/** Tokens of both transcripts that are left out of the alignment. */
export interface Cut {
  readonly said: readonly [from: number, to: number];
  readonly written: readonly [from: number, to: number];
}

/** Fewer extra tokens than these are the recogniser's insertions, such as "thanks for watching" over silence. */
export const SHORTEST_UNCOVERED_END = 10;
const SHORTEST_UNCOVERED_MIDDLE = 30;
const LONGEST_UNANCHORED = 1000;
const LONGEST_LOOP = 40;
/** A phrase or two can recur by chance far from the part that the reference covers. */
const FEWEST_ANCHORS = 4;

/** A recogniser that repeats itself is in error, however long it goes on. */
export function isLoop(tokens: Uint32Array): boolean {
  for (let period = 1; period <= Math.min(LONGEST_LOOP, tokens.length / 2); period++) {
    let repeats = 0;
    for (let at = period; at < tokens.length; at++) if (tokens[at] === tokens[at - period]) repeats++;
    if (repeats >= 0.6 * (tokens.length - period)) return true;
  }
  return false;
}

/** For each count of leading reference tokens: the least edit distance to a start of the hypothesis, and its length. */
function reaches(hypothesis: Uint32Array, reference: Uint32Array): { cost: number; length: number }[] {
  const width = Math.min(hypothesis.length, 2 * reference.length + 2);
  const row = Int32Array.from({ length: width + 1 }, (_, length) => length);
  const found = [{ cost: 0, length: 0 }];
  for (const token of reference) {
    let diagonal = row[0]++;
    let length = 0;
    for (let column = 1; column <= width; column++) {
      const paired = diagonal + (hypothesis[column - 1] === token ? 0 : 1);
      diagonal = row[column];
      row[column] = Math.min(paired, diagonal + 1, row[column - 1] + 1);
      if (row[column] <= row[length]) length = column;
    }
    found.push({ cost: row[length], length });
  }
  return found;
}

function isWide(left: Anchor, right: Anchor, least: number): boolean {
  const written = right.written - left.written;
  return right.said - left.said - written >= Math.max(least, written - 10) && written <= LONGEST_UNANCHORED;
}

function withoutStrays(chain: readonly Anchor[]): Anchor[] {
  const clusters: Anchor[][] = [];
  for (const [index, anchor] of chain.entries()) {
    if (index === 0 || isWide(chain[index - 1], anchor, SHORTEST_UNCOVERED_MIDDLE)) clusters.push([]);
    clusters[clusters.length - 1].push(anchor);
  }
  return (clusters.length === 1 ? clusters : clusters.filter((cluster) => cluster.length >= FEWEST_ANCHORS)).flat();
}

/** Shares the reference's tokens between the two edges of a gap, or gives all to its only anchored edge. */
function cutBetween(
  hypothesis: Uint32Array,
  reference: Uint32Array,
  left: Anchor,
  right: Anchor,
  edge?: "start" | "end",
): Cut | undefined {
  const least = edge ? SHORTEST_UNCOVERED_END : SHORTEST_UNCOVERED_MIDDLE;
  if (!isWide(left, right, least)) return undefined;
  const said = hypothesis.subarray(left.said, right.said);
  const written = reference.subarray(left.written, right.written);
  const forward = reaches(said, written);
  const backward = reaches(said.toReversed(), written.toReversed()).reverse();
  let split = edge === "end" ? written.length : 0;
  const costAt = (place: number): number => forward[place].cost + backward[place].cost;
  if (!edge) for (let place = 1; place <= written.length; place++) if (costAt(place) < costAt(split)) split = place;
  const [from, to] = [left.said + forward[split].length, right.said - backward[split].length];
  if (to - from < least || isLoop(hypothesis.subarray(from, to))) return undefined;
  return { said: [from, to], written: [left.written + split, left.written + split] };
}

/**
 * The stretches of a hypothesis that a partial reference does not cover. They are found before aligning, since an
 * aligner would scatter the reference's last words over them wherever those happen to match.
 */
export function findUncovered(hypothesis: Uint32Array, reference: Uint32Array): Cut[] {
  if (hypothesis.length < Math.min(reference.length + SHORTEST_UNCOVERED_END, 100)) return [];
  const chain = withoutStrays(findAnchors(hypothesis, reference));
  if (chain.length === 0) return [];
  const end = { said: hypothesis.length, written: reference.length };
  const cuts = [cutBetween(hypothesis, reference, { said: 0, written: 0 }, chain[0], "start")];
  for (let index = 1; index < chain.length; index++) {
    const cut = cutBetween(hypothesis, reference, chain[index - 1], chain[index]);
    if (cut) cuts.push(cut);
  }
  cuts.push(cutBetween(hypothesis, reference, chain[chain.length - 1], end, "end"));
  return cuts.filter((cut) => cut !== undefined);
}
