import type { LabelledRecording, Measure, MeasureContext, Recording, Scores } from "@sureword/core";
import { BANDS, confidenceBands, pauseBands, stretchBands } from "./bands.js";
import { namedColumns } from "./columns.js";
import { tableOf } from "./packed.js";
import { type Pairs, sharedPairs, storedPairIds, withPrevious } from "./pairs.js";
import { fitWeights, squash, sumWeights, type WeightsState, weightsIn } from "./sparse-logistic.js";
import { sharedTerms } from "./spread.js";
import { storedIds, termCount } from "./stored.js";
import { windowMean } from "./windows.js";

/** The weights start with those that all words share. They take up what is no habit of the word itself. */
const COMMON = { confidence: 1, before: 10, after: 19, stretch: 28, size: 28 + BANDS.stretch } as const;
/** Then come each term's, and last two for each pair. Stretch is banded twice, the edges of one midway in the other. */
const OWN = {
  confidence: 1,
  stretch: 4,
  stretchAgain: 10,
  pauses: 17,
  before: 21,
  after: 22,
  twoBefore: 23,
  twoAfter: 24,
  size: 25,
} as const;
/** Where each kind of feature starts among a word's. */
const SLOTS = { word: 5, timing: 7, context: 10, width: 16 } as const;

const pairsAt = (words: readonly string[]): number => COMMON.size + OWN.size * termCount(words);
const weightCount = (words: readonly string[], pairs: Pairs): number => pairsAt(words) + 2 * (pairs.seconds.length + 1);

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
    features[at++] = COMMON.size + OWN.size * terms[Math.max(0, word - 2)] + OWN.twoBefore;
    features[at++] = COMMON.size + OWN.size * terms[Math.min(terms.length - 1, word + 2)] + OWN.twoAfter;
    features[at++] = firstPair + 2 * pairs[word];
    features[at++] = firstPair + 2 * pairs[after] + 1;
  }
  return features;
}

function fit(recordings: readonly LabelledRecording[], context: MeasureContext): WeightsState {
  const { texts, ids } = sharedTerms(recordings, context);
  const shared = sharedPairs(recordings, ids.map(withPrevious), termCount(texts));
  const weights = fitWeights(recordings, {
    width: SLOTS.width,
    size: weightCount(texts, shared.pairs),
    of: (index) => featuresOf(recordings[index], ids[index], shared.ids[index], pairsAt(texts)),
  });
  return { words: texts, pairs: shared.pairs, table: weights };
}

const table = namedColumns("habits", ["word", "timing", "context", "beside", "mean-11", "mean-101"]);

function compute(state: WeightsState, recording: Recording): Scores {
  const { words, pairs } = state;
  const terms = storedIds(words, recording.words);
  const features = featuresOf(recording, terms, storedPairIds(pairs, withPrevious(terms)), pairsAt(words));
  const part = (from: number, to: number): Float64Array => sumWeights(tableOf(state), features, SLOTS.width, from, to);
  const [word, timing, context] = [
    part(SLOTS.word, SLOTS.timing),
    part(SLOTS.timing, SLOTS.context),
    part(SLOTS.context, SLOTS.width),
  ];
  const chances = part(0, SLOTS.word);
  for (let at = 0; at < chances.length; at++)
    chances[at] = 1 / (1 + Math.exp(-chances[at] - word[at] - timing[at] - context[at]));
  const beside = new Float64Array(chances.length).fill(1);
  for (let at = 1; at < chances.length; at++) {
    beside[at] = chances[at - 1];
    beside[at - 1] *= chances[at];
  }
  return table(squash(word), squash(timing), squash(context), beside, windowMean(chances, 5), windowMean(chances, 50));
}

/** A logistic model of each word's own ways: "a" may be wrong when it is long, and "and" when it is short. */
export const habitsMeasure: Measure<WeightsState> = {
  name: "habits",
  summary: "What this confidence, timing and company meant for this very word in training, and for the words around",
  needs: [],
  fit,
  parseState: (raw: unknown): WeightsState => weightsIn(raw, weightCount),
  compute,
};
