import { NO_WORD } from "../text/vocabulary.js";
import type { Lattice, Slot } from "./lattice.js";

/** A confusion network that is aligned to a hypothesis. */
export interface Network {
  /** One slot for each word of the hypothesis. Its posteriors, with `NO_WORD`'s, sum to 1. */
  readonly slots: readonly Slot[];
  /** For each slot, the link that brings it most of the hypothesis's word, or -1. */
  readonly links: Int32Array;
}

/** Just above a substitution's cost of 1, so that two words share a slot when nothing is lost by it. */
const GAP = 1.001;
/** How many words a path may run ahead of, or behind, its best alignment so far. */
const REACH = 4;
const LIST_REACH = 64;
const NEGLIGIBLE = 1e-9;

/** For each node, the expected edit distance from the paths that reach it to `width` prefixes of the hypothesis. */
export interface Alignment {
  readonly lattice: Lattice;
  readonly words: Uint32Array;
  readonly width: number;
  /** The length of each node's shortest prefix. */
  readonly first: Int32Array;
  readonly costs: Float64Array;
}

/** Outside its band, a node's cost grows by one gap a word. The band starts at `costs[base]`. */
function costAt(costs: Float64Array, base: number, width: number, column: number): number {
  if (column < 0) return costs[base] - column * GAP;
  if (column >= width) return costs[base + width - 1] + (column - width + 1) * GAP;
  return costs[base + column];
}

/** Fills `row` with the costs, after one more word, of `count` prefixes from `first` on. */
function extend(
  alignment: Alignment,
  source: number,
  word: number,
  first: number,
  count: number,
  row: Float64Array,
): void {
  const { words, width, costs } = alignment;
  const base = source * width;
  const shift = first - alignment.first[source];
  if (word === NO_WORD) {
    for (let column = 0; column < count; column++) row[column] = costAt(costs, base, width, column + shift);
    return;
  }
  let diagonal = first > 0 ? costAt(costs, base, width, shift - 1) : Infinity;
  let left = Infinity;
  for (let column = 0; column < count; column++) {
    const above = costAt(costs, base, width, column + shift);
    const paired = first + column > 0 && words[first + column - 1] === word ? diagonal : diagonal + 1;
    const gapped = Math.min(above, left) + GAP;
    left = Math.min(paired, gapped);
    row[column] = left;
    diagonal = above;
  }
}

/**
 * Aligns all of a lattice's paths to a hypothesis, by the edit-distance recursion of Xu, Povey, Mangu and Zhu (2011).
 * It needs no times, and in a band it takes time linear in the number of links.
 */
export function alignPaths(lattice: Lattice, shares: Float64Array, words: Uint32Array): Alignment {
  const { firstInto, from, word } = lattice;
  const nodes = firstInto.length - 1;
  const reach = lattice.isList ? LIST_REACH : REACH;
  const width = Math.min(2 * reach + 1, words.length + 1);
  const alignment = { lattice, words, width, first: new Int32Array(nodes), costs: new Float64Array(nodes * width) };
  const { costs } = alignment;
  const bestPrefix = new Int32Array(nodes);
  const row = new Float64Array(width);
  for (let column = 0; column < width; column++) costs[column] = column * GAP;
  for (let node = 1; node < nodes; node++) {
    let main = firstInto[node];
    for (let link = main + 1; link < firstInto[node + 1]; link++) if (shares[link] > shares[main]) main = link;
    const centre = node === nodes - 1 ? words.length : bestPrefix[from[main]] + (word[main] === NO_WORD ? 0 : 1);
    const first = Math.max(0, Math.min(centre - reach, words.length + 1 - width));
    const at = node * width;
    alignment.first[node] = first;
    for (let link = firstInto[node]; link < firstInto[node + 1]; link++) {
      const share = shares[link];
      if (share < NEGLIGIBLE) continue;
      extend(alignment, from[link], word[link], first, width, row);
      for (let column = 0; column < width; column++) costs[at + column] += share * row[column];
    }
    let best = 0;
    for (let column = 1; column < width; column++) if (costs[at + column] <= costs[at + best]) best = column;
    bestPrefix[node] = first + best;
  }
  return alignment;
}

function addMass(slot: Slot, word: number, mass: number): void {
  slot.set(word, (slot.get(word) ?? 0) + mass);
}

/** Scales a slot to sum to 1. An empty one holds no word for certain. */
function normalize(slot: Slot): void {
  let total = 0;
  for (const mass of slot.values()) total += mass;
  if (total === 0) slot.set(NO_WORD, 1);
  else if (Math.abs(total - 1) > NEGLIGIBLE) for (const [word, mass] of slot) slot.set(word, mass / total);
}

/**
 * Follows each link's cheapest alignment back from the end, and leaves its posterior in the slots on the way. Like the
 * clustering of Mangu, Brill and Stolcke (2000), it puts at most one link of any path in a slot and keeps each path's
 * order. `shares` may differ from those that made the alignment. It is one long function because it is the hot loop.
 */
export function confusionNetwork(alignment: Alignment, shares: Float64Array): Network {
  const { lattice, words, width, first, costs } = alignment;
  const { firstInto, from, word } = lattice;
  const slots = Array.from(words, (): Slot => new Map());
  const links = new Int32Array(words.length).fill(-1);
  const [own, empty, heaviest] = [0, 1, 2].map(() => new Float64Array(words.length));
  const masses = new Float64Array(costs.length);
  const row = new Float64Array(width);
  masses[masses.length - 1] = 1;
  for (let node = first.length - 1; node > 0; node--) {
    const offset = first[node];
    let low = 0;
    let high = width;
    while (high > 0 && masses[node * width + high - 1] < NEGLIGIBLE) high--;
    while (low < high && masses[node * width + low] < NEGLIGIBLE) low++;
    for (let link = firstInto[node]; high > 0 && link < firstInto[node + 1]; link++) {
      const source = from[link];
      const spoken = word[link];
      if (spoken !== NO_WORD) extend(alignment, source, spoken, offset, high, row);
      for (let column = low; column < high; column++) {
        const mass = masses[node * width + column] * shares[link];
        if (mass === 0) continue;
        let prefix = offset + column;
        if (spoken !== NO_WORD) {
          while (prefix > offset && row[prefix - offset] === row[prefix - offset - 1] + GAP) empty[--prefix] += mass;
          const isExtra = row[prefix - offset] === costAt(costs, source * width, width, prefix - first[source]) + GAP;
          if (!isExtra && spoken !== words[--prefix]) addMass(slots[prefix], spoken, mass);
          else if (!isExtra) {
            own[prefix] += mass;
            if (mass > heaviest[prefix]) links[prefix] = link;
            heaviest[prefix] = Math.max(mass, heaviest[prefix]);
          }
        }
        while (prefix >= first[source] + width) empty[--prefix] += mass;
        masses[source * width + Math.max(0, prefix - first[source])] += mass;
      }
    }
  }
  for (let prefix = width - 1, skipping = 0; prefix > 0; prefix--) {
    skipping += masses[prefix];
    empty[prefix - 1] += skipping;
  }
  slots.forEach((slot, place) => {
    normalize(slot.set(words[place], own[place]).set(NO_WORD, empty[place]));
  });
  return { slots, links };
}
