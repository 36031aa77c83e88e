import { type Anchor, findAnchors } from "./anchors.js";

/** Tokens of both transcripts that are left out of the alignment. */
export interface Cut {
  readonly said: readonly [from: number, to: number];
  readonly written: readonly [from: number, to: number];
}

/** The tokens of a pair. */
interface Texts {
  readonly hypothesis: Uint32Array;
  readonly reference: Uint32Array;
  /** For each token of the reference, 1 if it need not have been spoken. */
  readonly optional?: Uint8Array;
  readonly tokensPerWord: number;
}

interface Reach {
  readonly cost: number;
  readonly length: number;
}

type Edge = "start" | "end";

/** Fewer extra words than these are the recogniser's insertions, such as "thanks for watching" over silence. */
export const SHORTEST_UNCOVERED_END = 10;
const SHORTEST_UNCOVERED_MIDDLE = 30;
const LONGEST_UNANCHORED = 1000;
const LONGEST_LOOP = 40;
/** A phrase or two can recur by chance far from the part that the reference covers. */
const FEWEST_ANCHORS = 4;
/** Fewer missed tokens than these give no room for scattered matches. */
const SHORTEST_FENCED = 50;
const LONG_WAY = 300;
/** A little under the edit distance between unrelated texts, for each word. Characters match by chance more often. */
const CHANCE_ERRORS = 0.85;
/** Skipping a title is free, so hearing a word of it must pay, though less than a stray word costs. */
const HEARD_OPTIONAL = -0.75;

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
function reaches(hypothesis: Uint32Array, reference: Uint32Array, optional?: Uint8Array): Reach[] {
  const width = Math.min(hypothesis.length, 2 * reference.length + 2);
  const row = Float64Array.from({ length: width + 1 }, (_, length) => length);
  const found = [{ cost: 0, length: 0 }];
  for (const [place, token] of reference.entries()) {
    const [missed, matched] = optional?.[place] ? [0, HEARD_OPTIONAL] : [1, 0];
    let diagonal = row[0];
    row[0] += missed;
    let length = 0;
    for (let column = 1; column <= width; column++) {
      const paired = diagonal + (hypothesis[column - 1] === token ? matched : 1);
      diagonal = row[column];
      row[column] = Math.min(paired, diagonal + missed, row[column - 1] + 1);
      if (row[column] <= row[length]) length = column;
    }
    found.push({ cost: row[length], length });
  }
  return found;
}

/** Whether the hypothesis has far more words than the reference between two anchors. */
function isWide(said: number, written: number, least: number): boolean {
  return said - written >= Math.max(least, written - 10) && written <= LONGEST_UNANCHORED;
}

function isApart(left: Anchor, right: Anchor, tokensPerWord: number): boolean {
  const [said, written] = [(right.said - left.said) / tokensPerWord, (right.written - left.written) / tokensPerWord];
  return isWide(said, written, SHORTEST_UNCOVERED_MIDDLE) || written - said >= Math.max(LONG_WAY, said);
}

/** Where the transcripts are about as long, a lone anchor is believed. */
function withoutStrays(chain: readonly Anchor[], difference: number, tokensPerWord: number): Anchor[] {
  const clusters: Anchor[][] = [];
  for (const [index, anchor] of chain.entries()) {
    if (index === 0 || isApart(chain[index - 1], anchor, tokensPerWord)) clusters.push([]);
    clusters[clusters.length - 1].push(anchor);
  }
  if (clusters.length === 1 && difference < LONG_WAY * tokensPerWord) return clusters[0];
  return ([] as Anchor[]).concat(...clusters.filter((cluster) => cluster.length >= FEWEST_ANCHORS * tokensPerWord));
}

function leastAt(values: readonly number[]): number {
  return values.reduce((best, value, place) => (value < values[best] ? place : best), 0);
}

/**
 * How many of the reference's tokens in a gap go with its left edge, and where those of its right edge begin. A long
 * run that fits neither is of some other place, as when excerpts are out of order.
 */
function shareOut(forward: Reach[], backward: Reach[], tokensPerWord: number, edge?: Edge): [number, number] {
  const chance = CHANCE_ERRORS ** tokensPerWord;
  const leftEnd = edge === "start" ? 0 : leastAt(forward.map(({ cost }, place) => cost - chance * place));
  const last = forward.length - 1;
  const rightStart = edge === "end" ? last : leastAt(backward.map(({ cost }, place) => cost + chance * place));
  if (rightStart - leftEnd >= SHORTEST_UNCOVERED_MIDDLE * tokensPerWord) return [leftEnd, rightStart];
  if (edge) return edge === "end" ? [last, last] : [0, 0];
  const split = leastAt(forward.map(({ cost }, place) => cost + backward[place].cost));
  return [split, split];
}

function cutBetween(texts: Texts, left: Anchor, right: Anchor, edge?: Edge): Cut | undefined {
  const { hypothesis, reference, tokensPerWord } = texts;
  const least = edge ? SHORTEST_UNCOVERED_END : SHORTEST_UNCOVERED_MIDDLE;
  const heard = (right.said - left.said) / tokensPerWord;
  if (heard < least) return undefined;
  const optional = texts.optional?.subarray(left.written, right.written);
  const unspoken = optional?.reduce((sum, flag) => sum + flag, 0) ?? 0;
  if (!isWide(heard, (right.written - left.written - unspoken) / tokensPerWord, least)) return undefined;
  const said = hypothesis.subarray(left.said, right.said);
  const written = reference.subarray(left.written, right.written);
  const forward = reaches(said, written, optional);
  const backward = reaches(said.toReversed(), written.toReversed(), optional?.toReversed()).reverse();
  const [leftEnd, rightStart] = shareOut(forward, backward, tokensPerWord, edge);
  const [from, to] = [left.said + forward[leftEnd].length, right.said - backward[rightStart].length];
  if (to - from < least * tokensPerWord || isLoop(hypothesis.subarray(from, to))) return undefined;
  return { said: [from, to], written: [left.written + leftEnd, left.written + rightStart] };
}

/** Where the reference runs on past an edge of the hypothesis, two empty cuts fence off the rest as deletions. */
function fenceMissed({ hypothesis, reference, tokensPerWord }: Texts, left: Anchor, right: Anchor, edge: Edge): Cut[] {
  const swapped = ({ said, written }: Anchor): Anchor => ({ said: written, written: said });
  const cut = cutBetween(
    { hypothesis: reference, reference: hypothesis, tokensPerWord },
    swapped(left),
    swapped(right),
    edge,
  );
  if (!cut || cut.said[1] - cut.said[0] < SHORTEST_FENCED) return [];
  const [from, to] = cut.written;
  return [
    { said: [from, from], written: [cut.said[0], cut.said[0]] },
    { said: [to, to], written: [cut.said[1], cut.said[1]] },
  ];
}

/**
 * The stretches of a hypothesis that a partial reference does not cover. They are found before aligning, since an
 * aligner would scatter the shorter transcript's last words over the longer one wherever those happen to match.
 */
export function findUncovered(texts: Texts): Cut[] {
  const { hypothesis, reference, optional, tokensPerWord } = texts;
  const difference = Math.abs(hypothesis.length - reference.length);
  if (difference < SHORTEST_UNCOVERED_END && hypothesis.length < 100 && !optional?.includes(1)) return [];
  const chain = withoutStrays(findAnchors(hypothesis, reference, tokensPerWord), difference, tokensPerWord);
  if (chain.length === 0) return [];
  const atEdge = (left: Anchor, right: Anchor, edge: Edge): Cut[] => {
    const cut = cutBetween(texts, left, right, edge);
    return cut ? [cut] : fenceMissed(texts, left, right, edge);
  };
  const cuts = atEdge({ said: 0, written: 0 }, chain[0], "start");
  for (let index = 1; index < chain.length; index++) {
    const cut = cutBetween(texts, chain[index - 1], chain[index]);
    if (cut) cuts.push(cut);
  }
  return [...cuts, ...atEdge(chain[chain.length - 1], { said: hypothesis.length, written: reference.length }, "end")];
}
