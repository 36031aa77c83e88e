import { NO_WORD } from "../text/vocabulary.js";
import type { Lattice, Slot } from "./lattice.js";

/** A confusion network that is aligned to a hypothesis. */
export interface Network {
  /** One slot for each word of the hypothesis. Its posteriors, with `NO_WORD`'s, sum to 1. */
  readonly slots: readonly Slot[];
  /** The expected number of rival words before each slot, and after the last, that fall in no slot. */
  readonly between: Float64Array;
}

/** Just above a substitution's cost of 1, so that two words share a slot when nothing is lost by it. */
const GAP = 1.001;
/** How many words a path may run ahead of, or behind, its best alignment so far. */
const REACH = 4;
const LIST_REACH = 64;
const NEGLIGIBLE = 1e-9;

/** For each node, the expected edit distance from the paths that reach it to `width` prefixes of the hypothesis. */
interface Band {
  readonly width: number;
  /** The length of each node's shortest prefix. */
  readonly first: Int32Array;
  readonly costs: Float64Array;
}

/** Outside its band, a node's cost grows by one gap a word. */
function costAt({ width, first, costs }: Band, node: number, prefix: number): number {
  const column = prefix - first[node];
  if (column < 0) return costs[node * width] - column * GAP;
  if (column >= width) return costs[node * width + width - 1] + (column - width + 1) * GAP;
  return costs[node * width + column];
}

/** Fills `row` with the costs, after one more word, of the prefixes from `first` on. */
function extend(band: Band, source: number, word: number, first: number, words: Uint32Array, row: Float64Array): void {
  let diagonal = first > 0 ? costAt(band, source, first - 1) : Infinity;
  let left = Infinity;
  for (let column = 0; column < band.width; column++) {
    const prefix = first + column;
    const above = costAt(band, source, prefix);
    const paired = prefix > 0 && words[prefix - 1] === word ? diagonal : diagonal + 1;
    const gapped = Math.min(above, left) + GAP;
    left = word === NO_WORD ? above : Math.min(paired, gapped);
    row[column] = left;
    diagonal = above;
  }
}

function alignForward(lattice: Lattice, shares: Float64Array, words: Uint32Array): Band {
  const { firstInto, from, word } = lattice;
  const nodes = firstInto.length - 1;
  const reach = lattice.isList ? LIST_REACH : REACH;
  const width = Math.min(2 * reach + 1, words.length + 1);
  const band = { width, first: new Int32Array(nodes), costs: new Float64Array(nodes * width) };
  const { costs } = band;
  const bestPrefix = new Int32Array(nodes);
  const row = new Float64Array(width);
  for (let column = 0; column < width; column++) costs[column] = column * GAP;
  for (let node = 1; node < nodes; node++) {
    let main = firstInto[node];
    for (let link = main + 1; link < firstInto[node + 1]; link++) if (shares[link] > shares[main]) main = link;
    const centre = node === nodes - 1 ? words.length : bestPrefix[from[main]] + (word[main] === NO_WORD ? 0 : 1);
    const first = Math.max(0, Math.min(centre - reach, words.length + 1 - width));
    const at = node * width;
    band.first[node] = first;
    for (let link = firstInto[node]; link < firstInto[node + 1]; link++) {
      const share = shares[link];
      if (share < NEGLIGIBLE) continue;
      extend(band, from[link], word[link], first, words, row);
      for (let column = 0; column < width; column++) costs[at + column] += share * row[column];
    }
    let best = 0;
    for (let column = 1; column < width; column++) if (costs[at + column] <= costs[at + best]) best = column;
    bestPrefix[node] = first + best;
  }
  return band;
}

function addMass(slot: Slot, word: number, mass: number): void {
  slot.set(word, (slot.get(word) ?? 0) + mass);
}

/** Follows each link's cheapest alignment back from the end, and leaves its posterior in the slots on the way. */
function alignBackward(lattice: Lattice, shares: Float64Array, words: Uint32Array, band: Band): Network {
  const { firstInto, from, word } = lattice;
  const { width, first } = band;
  const slots = Array.from(words, (): Slot => new Map());
  const between = new Float64Array(words.length + 1);
  const masses = new Float64Array(band.costs.length);
  const row = new Float64Array(width);
  masses[masses.length - 1] = 1;
  for (let node = first.length - 1; node > 0; node--) {
    for (let column = 0; column < width; column++) {
      const arriving = masses[node * width + column];
      if (arriving < NEGLIGIBLE) continue;
      for (let link = firstInto[node]; link < firstInto[node + 1]; link++) {
        const mass = arriving * shares[link];
        const source = from[link];
        let prefix = first[node] + column;
        if (word[link] !== NO_WORD) {
          extend(band, source, word[link], first[node], words, row);
          for (; prefix > first[node] && row[prefix - first[node]] === row[prefix - first[node] - 1] + GAP; prefix--) {
            addMass(slots[prefix - 1], NO_WORD, mass);
          }
          if (row[prefix - first[node]] === costAt(band, source, prefix) + GAP) between[prefix] += mass;
          else addMass(slots[--prefix], word[link], mass);
        }
        for (; prefix >= first[source] + width; prefix--) addMass(slots[prefix - 1], NO_WORD, mass);
        masses[source * width + Math.max(0, prefix - first[source])] += mass;
      }
    }
  }
  for (let prefix = width - 1, skipping = 0; prefix > 0; prefix--) {
    skipping += masses[prefix];
    if (skipping > 0) addMass(slots[prefix - 1], NO_WORD, skipping);
  }
  return { slots: slots.map(normalized), between };
}

/** Scales a slot to sum to 1. An empty one holds no word for certain. */
export function normalized(slot: Slot): Slot {
  let total = 0;
  for (const mass of slot.values()) total += mass;
  if (total === 0) return new Map([[NO_WORD, 1]]);
  for (const [word, mass] of slot) slot.set(word, mass / total);
  return slot;
}

/**
 * The confusion network of a lattice around a hypothesis, by the edit-distance recursion of Xu, Povey, Mangu and Zhu
 * (2011). Like the clustering of Mangu, Brill and Stolcke (2000), it puts at most one link of any path in a slot and
 * keeps each path's order. It needs no times, and in a band it takes time linear in the number of links.
 */
export function confusionNetwork(lattice: Lattice, shares: Float64Array, words: Uint32Array): Network {
  return alignBackward(lattice, shares, words, alignForward(lattice, shares, words));
}
