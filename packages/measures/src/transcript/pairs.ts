import { type LabelledRecording, numbersIn, UNJUDGED } from "@sureword/core";
import { PairIndex } from "./pair-index.js";
import { Spread } from "./spread.js";

/** Two terms for each word of a recording. A first term of -1 means that the word has no pair. */
export type Sides = readonly [firsts: Int32Array, seconds: Int32Array];

/** Pairs of terms in sorted order: those whose first term is `t` lie from `starts[t]` up to `starts[t + 1]`. */
export type Pairs = { readonly starts: readonly number[]; readonly seconds: readonly number[] };

/** The pairs that a state may hold. */
export interface SharedPairs {
  readonly pairs: Pairs;
  /** For each word of each recording, its pair's place, or the number of pairs for any other pair. */
  readonly ids: readonly Int32Array[];
}

/** Each word with the one before it. */
export function withPrevious(terms: Int32Array): Sides {
  const previous = new Int32Array(terms.length).fill(-1, 0, 1);
  previous.set(terms.subarray(0, -1), Math.min(1, terms.length));
  return [previous, terms];
}

export function sharedPairs(
  recordings: readonly LabelledRecording[],
  sides: readonly Sides[],
  terms: number,
): SharedPairs {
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
  const starts = new Array<number>(terms + 1).fill(0);
  for (let place = 0; place < kept.length; place++) {
    places[kept[place]] = place;
    starts[firsts[kept[place]] + 1]++;
  }
  for (let term = 0; term < terms; term++) starts[term + 1] += starts[term];
  for (const own of ids) for (let word = 0; word < own.length; word++) own[word] = places[own[word]];
  return { pairs: { starts, seconds: kept.map((pair) => seconds[pair]) }, ids };
}

/** For each word, its pair's place in a state's list, or the number of pairs there for one that it lacks. */
export function storedPairIds({ starts, seconds: stored }: Pairs, [firsts, seconds]: Sides): Int32Array {
  const ids = new Int32Array(firsts.length);
  for (let word = 0; word < ids.length; word++) {
    const second = seconds[word];
    let place = firsts[word] < 0 ? 0 : starts[firsts[word]];
    let left = starts[firsts[word] + 1] - place;
    // Bisection by arithmetic, since a branch here would be mispredicted half of the time.
    for (let half = left >> 1; half > 0; half = left >> 1) {
      place += half & ((stored[place + half] - second - 1) >> 31);
      left -= half;
    }
    ids[word] = left > 0 && stored[place] === second ? place : stored.length;
  }
  return ids;
}

export function pairsIn(state: unknown, terms: number): Pairs {
  const { pairs } = Object(state);
  const [starts, seconds] = [numbersIn(pairs, "starts", terms + 1), numbersIn(pairs, "seconds")];
  if (starts.every(Number.isInteger) && starts.every((start) => start >= 0 && start <= seconds.length))
    return { starts, seconds };
  throw new Error('expected "starts" to be places among the pairs');
}
