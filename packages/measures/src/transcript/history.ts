import {
  type LabelledRecording,
  type Measure,
  type MeasureContext,
  numbersIn,
  type Recording,
  type Scores,
  UNJUDGED,
} from "@sureword/core";
import { namedColumns } from "./columns.js";
import { pairsIn, sharedPairs, storedPairIds, withPrevious } from "./pairs.js";
import { sharedTerms } from "./spread.js";
import { oncePer, storedIds, termCount, wordsIn } from "./stored.js";

/** Counts of judged words: for each term, and for each pair of a word and the one before it. */
export type HistoryState = {
  readonly words: readonly string[];
  readonly seen: readonly number[];
  readonly right: readonly number[];
  readonly pairs: readonly number[];
  readonly pairSeen: readonly number[];
  readonly firstRight: readonly number[];
  readonly secondRight: readonly number[];
  readonly bothRight: readonly number[];
};

/** A word's rate starts from this many words at the overall rate, and a pair's from as many at the word's. */
const PRIOR_WORDS = 5;
/** Added to a count and to what was expected of it, so that two small numbers give a ratio near 1. */
const PRIOR_COUNT = 0.5;

const total = (counts: readonly number[]): number => counts.reduce((sum, count) => sum + count, 0);
const zeros = (length: number): number[] => new Array<number>(length).fill(0);

/** One half where a count is as expected, and nearer 1 the more it exceeds that. */
const against = (count: number, expected: number): number =>
  (count + PRIOR_COUNT) / (count + expected + 2 * PRIOR_COUNT);

const tablesOf = oncePer(({ words, seen, right }: HistoryState) => {
  const [allSeen, allRight] = [total(seen) + 2, total(right) + 1];
  const rates = seen.map((count, term) => (right[term] + (PRIOR_WORDS * allRight) / allSeen) / (count + PRIOR_WORDS));
  const shares = right.map((count) => count / allRight);
  return { rates, shares, allRight, frequencies: [...shares].fill(0, words.length) };
});

function fit(recordings: readonly LabelledRecording[], context: MeasureContext): HistoryState {
  const terms = sharedTerms(recordings, context);
  const { pairs, count, ids } = sharedPairs(recordings, terms.ids.map(withPrevious));
  const [seen, right] = [0, 1].map(() => zeros(termCount(terms.texts)));
  const [pairSeen, firstRight, secondRight, bothRight] = [0, 1, 2, 3].map(() => zeros(count + 1));
  for (const [index, { labels }] of recordings.entries()) {
    const [termIds, pairIds] = [terms.ids[index], ids[index]];
    for (let word = 0; word < labels.length; word++) {
      if (labels[word] === UNJUDGED) continue;
      seen[termIds[word]]++;
      right[termIds[word]] += labels[word];
      const pair = pairIds[word];
      if (pair === count || labels[word - 1] === UNJUDGED) continue;
      pairSeen[pair]++;
      firstRight[pair] += labels[word - 1];
      secondRight[pair] += labels[word];
      bothRight[pair] += labels[word - 1] & labels[word];
    }
  }
  return { words: terms.texts, seen, right, pairs, pairSeen, firstRight, secondRight, bothRight };
}

function parseState(raw: unknown): HistoryState {
  const [words, pairs] = [wordsIn(raw), pairsIn(raw)];
  const [seen, right] = ["seen", "right"].map((key) => numbersIn(raw, key, termCount(words)));
  const [pairSeen, firstRight, secondRight, bothRight] = ["pairSeen", "firstRight", "secondRight", "bothRight"].map(
    (key) => numbersIn(raw, key, pairs.length / 2 + 1),
  );
  return { words, seen, right, pairs, pairSeen, firstRight, secondRight, bothRight };
}

const table = namedColumns("history", ["word", "pair-before", "pair-after", "frequency", "fit-before", "fit-after"]);

function compute(state: HistoryState, { words }: Recording): Scores {
  const { rates, shares, frequencies, allRight } = tablesOf(state);
  const { pairSeen, firstRight, secondRight, bothRight } = state;
  const terms = storedIds(state.words, words);
  const pairs = storedPairIds(state.pairs, withPrevious(terms));
  const [own, before, after, frequency] = [0, 1, 2, 3].map(() => new Float64Array(terms.length));
  const fits = new Float64Array(terms.length + 1).fill(0.5);
  for (let word = 0; word < terms.length; word++) {
    const pair = pairs[word];
    own[word] = rates[terms[word]];
    frequency[word] = frequencies[terms[word]];
    before[word] = (secondRight[pair] + PRIOR_WORDS * own[word]) / (pairSeen[pair] + PRIOR_WORDS);
    after[word] = own[word];
    if (word === 0) continue;
    after[word - 1] = (firstRight[pair] + PRIOR_WORDS * own[word - 1]) / (pairSeen[pair] + PRIOR_WORDS);
    fits[word] = against(bothRight[pair], allRight * shares[terms[word - 1]] * shares[terms[word]]);
  }
  return table(own, before, after, frequency, fits.subarray(0, -1), fits.subarray(1));
}

export const historyMeasure: Measure<HistoryState> = {
  name: "history",
  summary: "How often this word and its pairs came in training, and how often they were right",
  needs: [],
  fit,
  parseState,
  compute,
};
