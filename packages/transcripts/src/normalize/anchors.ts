/** A place in each transcript at which both have the same few tokens, found nowhere else in either. */
export interface Anchor {
  readonly said: number;
  readonly written: number;
}

const ANCHOR_WORDS = 3;
const REPEATED = -1;

/** For each slot of a hash table, one more than the place of its only n-gram. */
function placeNgrams(tokens: Uint32Array, size: number, bits: number): Int32Array {
  const places = new Int32Array(1 << bits);
  for (let at = 0; at + size <= tokens.length; at++) {
    const slot = slotOf(tokens, at, size, bits);
    places[slot] = places[slot] === 0 ? at + 1 : REPEATED;
  }
  return places;
}

function slotOf(tokens: Uint32Array, at: number, size: number, bits: number): number {
  let hash = 0;
  for (let offset = 0; offset < size; offset++)
    hash = Math.imul(hash ^ (hash >>> 15) ^ tokens[at + offset], 0x9e3779b1);
  return hash >>> (32 - bits);
}

/** The longest subsequence that rises in both transcripts, by patience sorting. */
function longestChain(anchors: readonly Anchor[]): Anchor[] {
  const tails: number[] = [];
  const previous = new Int32Array(anchors.length);
  for (let index = 0; index < anchors.length; index++) {
    const { said } = anchors[index];
    let high = tails.length;
    let low = high > 0 && anchors[tails[high - 1]].said < said ? high : 0;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (anchors[tails[middle]].said < said) low = middle + 1;
      else high = middle;
    }
    previous[index] = low === 0 ? -1 : tails[low - 1];
    tails[low] = index;
  }
  const chain: Anchor[] = [];
  for (let index = tails.at(-1) ?? -1; index >= 0; index = previous[index]) chain.push(anchors[index]);
  return chain.reverse();
}

/** N-grams that collide in the table are lost as anchors, which does no harm: there are plenty. */
export function findAnchors(hypothesis: Uint32Array, reference: Uint32Array, tokensPerWord = 1): Anchor[] {
  const size = Math.round(ANCHOR_WORDS * tokensPerWord);
  const bits = Math.min(24, Math.ceil(Math.log2(Math.max(hypothesis.length, reference.length, 64))) + 2);
  const inHypothesis = placeNgrams(hypothesis, size, bits);
  const inReference = placeNgrams(reference, size, bits);
  const anchors: Anchor[] = [];
  // Long transcripts have anchors to spare, and those that overlap add nothing.
  const skipped = Math.min(hypothesis.length, reference.length) > 2000 ? size : 0;
  for (let written = 0; written + size <= reference.length; written++) {
    const slot = slotOf(reference, written, size, bits);
    const said = inHypothesis[slot] - 1;
    if (said < 0 || inReference[slot] === REPEATED) continue;
    let same = 0;
    while (same < size && hypothesis[said + same] === reference[written + same]) same++;
    if (same < size) continue;
    anchors.push({ said, written });
    written += skipped;
  }
  return longestChain(anchors);
}
