import { type LabelledRecording, numbersIn, UNJUDGED } from "@sureword/core";
import { PairIndex } from "./pair-index.js";
import { Spread } from "./spread.js";
import { oncePer } from "./stored.js";

/** Two terms for each word of a recording. A first term of -1 means that the word has no pair. */
export type Sides = readonly [firsts: Int32Array, seconds: Int32Array];

/** The pairs that a state may hold. */
export interface SharedPairs {
  /** Two terms for each pair, in order of their numbers. */
  readonly pairs: number[];
  readonly count: number;
  /** For each word of each recording, its pair's place, or `count` for any other pair. */
  readonly ids: readonly Int32Array[];
}

/** Each word with the one before it. */
export function withPrevious(terms: Int32Array): Sides {
  const previous = new Int32Array(terms.length).fill(-1, 0, 1);
  previous.set(terms.subarray(0, -1), Math.min(1, terms.length));
  return [previous, terms];
}

export function sharedPairs(recordings: readonly LabelledRecording[], sides: readonly Sides[]): SharedPairs {
  const capacity = recordings.reduce((sum, { words }) => sum + words.length, 0);
  const [index, spread] = [new PairIndex(capacity), new Spread(capacity)];
  const ids = recordings.map(({ labels, groups }, recording) => {
    const [firsts, seconds] = sides[recording];
    const own = new Int32Array(labels.length).fill(capacity);
    for (let word = 0; word < own.length; word++) {
      if (firsts[word] < 0 || labels[word] === UNJUDGED) continue;
      own[word] = index.add(firsts[word], seconds[word]);
      spread.see(own[word], groups[word]);
    }
    return own;
  });
  const { firsts, seconds } = index;
  const kept: number[] = [];
  for (let pair = 0; pair < index.size; pair++) if (spread.isShared(pair)) kept.push(pair);
  // The order of first use would spell out sentences.
  kept.sort((left, right) => firsts[left] - firsts[right] || seconds[left] - seconds[right]);
  const places = new Int32Array(capacity + 1).fill(kept.length);
  const pairs: number[] = [];
  for (let place = 0; place < kept.length; place++) {
    places[kept[place]] = place;
    pairs.push(firsts[kept[place]], seconds[kept[place]]);
  }
  for (const own of ids) for (let word = 0; word < own.length; word++) own[word] = places[own[word]];
  return { pairs, count: kept.length, ids };
}

const indexOf = oncePer((pairs: readonly number[]) => {
  const index = new PairIndex(pairs.length / 2);
  for (let at = 0; at < pairs.length; at += 2) index.add(pairs[at], pairs[at + 1]);
  return index;
});

/** For each word, its pair's place in a state's list, or the number of pairs there for one that it lacks. */
export function storedPairIds(pairs: readonly number[], [firsts, seconds]: Sides): Int32Array {
  const index = indexOf(pairs);
  const ids = new Int32Array(firsts.length);
  for (let word = 0; word < ids.length; word++) {
    const place = index.find(firsts[word], seconds[word]);
    ids[word] = place < 0 ? index.size : place;
  }
  return ids;
}

export function pairsIn(state: unknown): number[] {
  const pairs = numbersIn(state, "pairs");
  if (pairs.length % 2 === 0 && indexOf(pairs).size === pairs.length / 2) return pairs;
  throw new Error('expected "pairs" to hold two numbers for each pair, and no pair twice');
}
