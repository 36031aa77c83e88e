import {
  type LabelledRecording,
  type Measure,
  type MeasureContext,
  numbersIn,
  type Recording,
  type Scores,
} from "@sureword/core";
import { BANDS, confidenceBands, pauseBands, stretchBands } from "./bands.js";
import { namedColumns } from "./columns.js";
import { pairsIn, sharedPairs, storedPairIds, withPrevious } from "./pairs.js";
import { fitWeights, squash, sumWeights } from "./sparse-logistic.js";
import { sharedTerms } from "./spread.js";
import { storedIds, termCount, wordsIn } from "./stored.js";
import { windowMean } from "./windows.js";

/** A logistic model of each word's own ways: "a" may be wrong when it is long, and "and" when it is short. */
export type HabitsState = {
  readonly words: readonly string[];
  readonly pairs: readonly number[];
  readonly weights: readonly number[];
};

/** The weights start with those that all words share. They take up what is no habit of the word itself. */
const COMMON = { confidence: 1, before: 10, after: 19, stretch: 28, size: 28 + BANDS.stretch } as const;
/** Then come each term's, and last two for each pair. Stretch is banded twice, the edges of one midway in the other. */
const OWN = { confidence: 1, stretch: 4, stretchAgain: 10, pauses: 17, before: 21, after: 22, size: 23 } as const;
/** Where each kind of feature starts among a word's. */
const SLOTS = { word: 5, timing: 7, context: 10, width: 14 } as const;

const pairsAt = (words: readonly string[]): number => COMMON.size + OWN.size * termCount(words);
const weightCount = (words: readonly string[], pairs: readonly number[]): number => pairsAt(words) + pairs.length + 2;

function featuresOf(recording: Recording, terms: Int32Array, pairs: Int32Array, firstPair: number): Int32Array {
  const [confidence, stretch, pauses] = [
    confidenceBands(recording),
    stretchBands(recording.words),
    pauseBands(recording.words),
  ];
  const features = new Int32Array(terms.length * SLOTS.width);
  for (let word = 0, at = 0; word < terms.length; word++) {
    // At either end, the word stands in for the neighbour that it lacks.
    const before = Math.max(0, word - 1);
    const after = Math.min(terms.length - 1, word + 1);
    const own = COMMON.size + OWN.size * terms[word];
    features[at++] = 0;
    features[at++] = COMMON.confidence + confidence[word];
    features[at++] = COMMON.before + confidence[before];
    features[at++] = COMMON.after + confidence[after];
    features[at++] = COMMON.stretch + stretch[word];
    features[at++] = own;
    features[at++] = own + OWN.confidence + Math.ceil(confidence[word] / 4);
    features[at++] = own + OWN.stretch + (stretch[word] >> 1);
    features[at++] = own + OWN.stretchAgain + ((stretch[word] + 1) >> 1);
    features[at++] = own + OWN.pauses + pauses[word];
    features[at++] = COMMON.size + OWN.size * terms[before] + OWN.before;
    features[at++] = COMMON.size + OWN.size * terms[after] + OWN.after;
    features[at++] = firstPair + 2 * pairs[word];
    features[at++] = firstPair + 2 * pairs[after] + 1;
  }
  return features;
}

function fit(recordings: readonly LabelledRecording[], context: MeasureContext): HabitsState {
  const { texts, ids } = sharedTerms(recordings, context);
  const shared = sharedPairs(recordings, ids.map(withPrevious));
  const weights = fitWeights(recordings, {
    width: SLOTS.width,
    size: weightCount(texts, shared.pairs),
    of: (index) => featuresOf(recordings[index], ids[index], shared.ids[index], pairsAt(texts)),
  });
  return { words: texts, pairs: shared.pairs, weights };
}

const table = namedColumns("habits", ["word", "timing", "context", "beside", "mean-11", "mean-101"]);

function compute({ words, pairs, weights }: HabitsState, recording: Recording): Scores {
  const terms = storedIds(words, recording.words);
  const features = featuresOf(recording, terms, storedPairIds(pairs, withPrevious(terms)), pairsAt(words));
  const part = (from: number, to: number): Float64Array => sumWeights(weights, features, SLOTS.width, from, to);
  const [word, timing, context] = [
    part(SLOTS.word, SLOTS.timing),
    part(SLOTS.timing, SLOTS.context),
    part(SLOTS.context, SLOTS.width),
  ];
  const chances = part(0, SLOTS.word);
  for (let at = 0; at < chances.length; at++)
    chances[at] = 1 / (1 + Math.exp(-chances[at] - word[at] - timing[at] - context[at]));
  const beside = chances.map((own, at) => (chances[at - 1] ?? own) * (chances[at + 1] ?? own));
  return table(squash(word), squash(timing), squash(context), beside, windowMean(chances, 5), windowMean(chances, 50));
}

export const habitsMeasure: Measure<HabitsState> = {
  name: "habits",
  summary: "What this confidence, timing and company meant for this very word in training, and for the words around",
  needs: [],
  fit,
  parseState(raw: unknown): HabitsState {
    const [words, pairs] = [wordsIn(raw), pairsIn(raw)];
    return { words, pairs, weights: numbersIn(raw, "weights", weightCount(words, pairs)) };
  },
  compute,
};
