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
import { PairIndex } from "./pair-index.js";
import { Spread, sharedTerms } from "./spread.js";
import { oncePer, storedIds, wordsIn } from "./stored.js";

export type HistoryState = {
  readonly words: readonly string[];
  readonly seen: readonly number[];
  readonly right: readonly number[];
  /** Five numbers each: the two words, the times seen, and the times that the first and the second were right. */
  readonly pairs: readonly number[];
};

const PRIOR = 5;

const tablesOf = oncePer(({ seen, right, pairs }: HistoryState) => {
  const total = (counts: readonly number[]): number => counts.reduce((sum, count) => sum + count, 0);
  const base = (total(right) + 1) / (total(seen) + 2);
  const index = new PairIndex(pairs.length / 5);
  for (let at = 0; at < pairs.length; at += 5) index.add(pairs[at], pairs[at + 1]);
  return { index, rates: Float64Array.from(seen, (count, term) => (right[term] + PRIOR * base) / (count + PRIOR)) };
});

const table = namedColumns("history", ["word", "pair-before", "pair-after"]);

export const historyMeasure: Measure<HistoryState> = {
  name: "history",
  summary: "How often this word, and its pairs with the words beside it, were right in training",
  needs: [],
  fit(recordings: readonly LabelledRecording[], context: MeasureContext): HistoryState {
    const { texts, ids } = sharedTerms(recordings, context);
    const [seen, right] = [0, 1].map(() => new Array<number>(texts.length + 1).fill(0));
    const capacity = ids.reduce((sum, { length }) => sum + length, 0);
    const [index, spread, counts] = [new PairIndex(capacity), new Spread(capacity), new Int32Array(3 * capacity)];
    for (const [place, { labels, groups }] of recordings.entries()) {
      const terms = ids[place];
      for (let word = 0; word < terms.length; word++) {
        if (labels[word] === UNJUDGED) continue;
        seen[terms[word]]++;
        right[terms[word]] += labels[word];
        if (word === 0 || labels[word - 1] === UNJUDGED) continue;
        const pair = index.add(terms[word - 1], terms[word]);
        spread.see(pair, groups[word]);
        counts[3 * pair]++;
        counts[3 * pair + 1] += labels[word - 1];
        counts[3 * pair + 2] += labels[word];
      }
    }
    const { firsts, seconds } = index;
    const kept = [...firsts.subarray(0, index.size).keys()].filter((pair) => spread.isShared(pair));
    kept.sort((left, other) => firsts[left] - firsts[other] || seconds[left] - seconds[other]);
    const pairs: number[] = [];
    for (const pair of kept)
      pairs.push(firsts[pair], seconds[pair], counts[3 * pair], counts[3 * pair + 1], counts[3 * pair + 2]);
    return { words: texts, seen, right, pairs };
  },
  parseState(raw: unknown): HistoryState {
    const words = wordsIn(raw);
    const [seen, right] = ["seen", "right"].map((key) => numbersIn(raw, key, words.length + 1));
    return { words, seen, right, pairs: numbersIn(raw, "pairs") };
  },
  compute(state: HistoryState, { words }: Recording): Scores {
    const { index, rates } = tablesOf(state);
    const { pairs } = state;
    const terms = storedIds(state.words, words);
    const own = Float64Array.from(terms, (term) => rates[term]);
    const [before, after] = [own.slice(), own.slice()];
    for (let word = 1; word < terms.length; word++) {
      const at = 5 * index.find(terms[word - 1], terms[word]);
      if (at < 0) continue;
      after[word - 1] = (pairs[at + 3] + PRIOR * own[word - 1]) / (pairs[at + 2] + PRIOR);
      before[word] = (pairs[at + 4] + PRIOR * own[word]) / (pairs[at + 2] + PRIOR);
    }
    return table(own, before, after);
  },
};
