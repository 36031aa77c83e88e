import {
  type LabelledRecording,
  type Measure,
  type MeasureContext,
  numberIn,
  numbersIn,
  type Recording,
  type Scores,
  UNJUDGED,
} from "@sureword/core";
import { namedColumns } from "./columns.js";
import { PACKED_LIMIT, pack, packedAt, tableIn, tableOf } from "./packed.js";
import { type Pairs, pairsIn, type SharedPairs, sharedPairs, storedPairIds, withPrevious } from "./pairs.js";
import { type SharedTerms, sharedTerms } from "./spread.js";
import { storedIds, termCount, wordsIn } from "./stored.js";
import { termsOf } from "./terms.js";

/** Counts of judged words, in all and for each term. */
type Counts = {
  readonly allSeen: number;
  readonly allRight: number;
  readonly seen: readonly number[];
  readonly right: readonly number[];
};

/** `table` has three shares for each pair of neighbours: see `PAIR`. */
export type HistoryState = Counts & {
  readonly words: readonly string[];
  readonly pairs: Pairs;
  readonly table: string;
};

/** How often a pair's first and second words were right, and how well the two go together. */
const PAIR = { first: 0, second: 1, fit: 2, size: 3 } as const;
/** A word's rate starts from this many words at the overall rate, and a pair's from as many at the word's. */
const PRIOR_WORDS = 5;
/** Added to a count and to what was expected of it, so that two small numbers are taken to be alike. */
const PRIOR_COUNT = 0.5;

const smoothed = (right: number, seen: number, toward: number): number =>
  (right + PRIOR_WORDS * toward) / (seen + PRIOR_WORDS);

const rateOf = ({ allSeen, allRight, seen, right }: Counts, term: number): number =>
  smoothed(right[term], seen[term], (allRight + 1) / (allSeen + 2));

/** One half where a count is as expected, and nearer 1 the more it exceeds that. */
const against = (count: number, expected: number): number =>
  (count + PRIOR_COUNT) / (count + expected + 2 * PRIOR_COUNT);

/** How often two terms would have been right side by side if words came in no order. */
const byChance = ({ allRight, right }: Counts, first: number, second: number): number =>
  (right[first] * right[second]) / (allRight + 1);

function countWords(recordings: readonly LabelledRecording[], { texts, ids }: SharedTerms): Counts {
  const [seen, right] = [0, 1].map(() => new Array<number>(termCount(texts)).fill(0));
  for (const [index, { labels }] of recordings.entries()) {
    const terms = ids[index];
    for (let word = 0; word < labels.length; word++) {
      if (labels[word] === UNJUDGED) continue;
      seen[terms[word]]++;
      right[terms[word]] += labels[word];
    }
  }
  const total = (counts: readonly number[]): number => counts.reduce((sum, count) => sum + count, 0);
  return { allSeen: total(seen), allRight: total(right), seen, right };
}

function describePairs(
  recordings: readonly LabelledRecording[],
  { pairs, ids }: SharedPairs,
  counts: Counts,
): Float64Array {
  const { starts, seconds } = pairs;
  // For each pair: the times that neither word was right, only the second, only the first, and both.
  const outcomes = new Int32Array(4 * (seconds.length + 1));
  for (const [index, { labels }] of recordings.entries()) {
    const own = ids[index];
    for (let word = 1; word < labels.length; word++) {
      if (labels[word] !== UNJUDGED && labels[word - 1] !== UNJUDGED)
        outcomes[4 * own[word] + 2 * labels[word - 1] + labels[word]]++;
    }
  }
  const shares = new Float64Array(PAIR.size * seconds.length);
  for (let pair = 0, first = 0; pair < seconds.length; pair++) {
    while (starts[first + 1] <= pair) first++;
    const [at, both] = [4 * pair, outcomes[4 * pair + 3]];
    const seen = outcomes[at] + outcomes[at + 1] + outcomes[at + 2] + both;
    shares[PAIR.size * pair + PAIR.first] = smoothed(outcomes[at + 2] + both, seen, rateOf(counts, first));
    shares[PAIR.size * pair + PAIR.second] = smoothed(outcomes[at + 1] + both, seen, rateOf(counts, seconds[pair]));
    shares[PAIR.size * pair + PAIR.fit] = against(both, byChance(counts, first, seconds[pair]));
  }
  return shares;
}

function fit(recordings: readonly LabelledRecording[], context: MeasureContext): HistoryState {
  const terms = sharedTerms(recordings, context);
  const counts = countWords(recordings, terms);
  const shared = sharedPairs(recordings, terms.ids.map(withPrevious), termCount(terms.texts));
  const table = pack(describePairs(recordings, shared, counts), PACKED_LIMIT);
  return { words: terms.texts, ...counts, pairs: shared.pairs, table };
}

function parseState(raw: unknown): HistoryState {
  const words = wordsIn(raw);
  const pairs = pairsIn(raw, termCount(words));
  const [allSeen, allRight] = ["allSeen", "allRight"].map((key) => numberIn(raw, key));
  const [seen, right] = ["seen", "right"].map((key) => numbersIn(raw, key, termCount(words)));
  return { words, allSeen, allRight, seen, right, pairs, table: tableIn(raw, PAIR.size * pairs.seconds.length) };
}

/** Each word's share of the right words in training, and its other uses here against what that share predicts. */
function frequencies(
  { words: stored, right, allRight }: HistoryState,
  terms: Int32Array,
  { words }: Recording,
): Float64Array[] {
  const { texts, ids } = termsOf(words);
  const uses = new Int32Array(texts.length);
  for (let word = 0; word < ids.length; word++) uses[ids[word]]++;
  const [frequency, surge] = [new Float64Array(ids.length), new Float64Array(ids.length)];
  for (let word = 0; word < ids.length; word++) {
    frequency[word] = terms[word] < stored.length ? right[terms[word]] / (allRight + 1) : 0;
    surge[word] = against(uses[ids[word]] - 1, frequency[word] * (ids.length - 1));
  }
  return [frequency, surge];
}

const columns = namedColumns("history", [
  "word",
  "pair-before",
  "pair-after",
  "fit-before",
  "fit-after",
  "frequency",
  "surge",
]);

function compute(state: HistoryState, recording: Recording): Scores {
  const terms = storedIds(state.words, recording.words);
  const [pairs, table] = [storedPairIds(state.pairs, withPrevious(terms)), tableOf(state)];
  const own = new Float64Array(terms.length);
  for (let word = 0; word < terms.length; word++) own[word] = rateOf(state, terms[word]);
  const [before, after, fits] = [own.slice(), own.slice(), new Float64Array(terms.length + 1).fill(0.5)];
  const unknown = state.pairs.seconds.length;
  for (let word = 1; word < terms.length; word++) {
    if (pairs[word] === unknown) {
      fits[word] = against(0, byChance(state, terms[word - 1], terms[word]));
      continue;
    }
    const at = PAIR.size * pairs[word];
    after[word - 1] = packedAt(table, at + PAIR.first) / PACKED_LIMIT;
    before[word] = packedAt(table, at + PAIR.second) / PACKED_LIMIT;
    fits[word] = packedAt(table, at + PAIR.fit) / PACKED_LIMIT;
  }
  return columns(own, before, after, fits.subarray(0, -1), fits.subarray(1), ...frequencies(state, terms, recording));
}

export const historyMeasure: Measure<HistoryState> = {
  name: "history",
  summary: "How often this word and its pairs came in training, and how often they were right",
  needs: [],
  fit,
  parseState,
  compute,
};
