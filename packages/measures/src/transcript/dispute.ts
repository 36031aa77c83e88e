import {
  type LabelledRecording,
  type Measure,
  type MeasureContext,
  type Recording,
  type Scores,
  scoreTable,
} from "@sureword/core";
import { BANDS, confidenceBands } from "./bands.js";
import { pollOf } from "./others.js";
import { tableOf } from "./packed.js";
import { type Pairs, type Sides, sharedPairs, storedPairIds } from "./pairs.js";
import { fitWeights, squash, sumWeights, type WeightsState, weightsIn } from "./sparse-logistic.js";
import { sharedTerms } from "./spread.js";
import { storedId, storedIds, termCount } from "./stored.js";

/** Shares are rounded to fifths. */
const SHARES = 6;
/** The weights start with those that all words share, then come each term's, and last one for each pair. */
const COMMON = { confidence: 1, shares: 1 + BANDS.confidence, size: 1 + BANDS.confidence + SHARES ** 2 } as const;
const OWN = { undisputed: 3, asRival: 4, size: 5 } as const;
const SLOTS = { own: 3, width: 6 } as const;

const pairsAt = (words: readonly string[]): number => COMMON.size + OWN.size * termCount(words);
const weightCount = (words: readonly string[], pairs: Pairs): number => pairsAt(words) + pairs.seconds.length + 1;

function withRivals(recording: Recording, words: readonly string[], terms: Int32Array): Sides {
  const rivals = new Int32Array(terms.length).fill(-1);
  for (const [word, { rival }] of pollOf(recording).disputes) rivals[word] = storedId(words, rival);
  return [rivals, terms];
}

function featuresOf(recording: Recording, [rivals, terms]: Sides, pairs: Int32Array, firstPair: number): Int32Array {
  const { vote, disputes } = pollOf(recording);
  const confidence = confidenceBands(recording);
  const fifths = (share: number): number => Math.round(share * (SHARES - 1));
  const features = new Int32Array(terms.length * SLOTS.width);
  for (let word = 0, at = 0; word < terms.length; word++, at += SLOTS.width) {
    const own = COMMON.size + OWN.size * terms[word];
    const rivalShare = rivals[word] < 0 ? 0 : (disputes.get(word)?.share ?? 0);
    features[at + 1] = COMMON.confidence + confidence[word];
    features[at + 2] = COMMON.shares + SHARES * fifths(vote[word]) + fifths(rivalShare);
    features[at + 3] = own + Math.floor(2 * vote[word]);
    features[at + 4] = rivals[word] < 0 ? own + OWN.undisputed : COMMON.size + OWN.size * rivals[word] + OWN.asRival;
    features[at + 5] = firstPair + pairs[word];
  }
  return features;
}

function fit(recordings: readonly LabelledRecording[], context: MeasureContext): WeightsState {
  const { texts, ids } = sharedTerms(recordings, context);
  const sides = recordings.map((recording, index) => withRivals(recording, texts, ids[index]));
  const shared = sharedPairs(recordings, sides, termCount(texts));
  const weights = fitWeights(recordings, {
    width: SLOTS.width,
    size: weightCount(texts, shared.pairs),
    of: (index) => featuresOf(recordings[index], sides[index], shared.ids[index], pairsAt(texts)),
  });
  return { words: texts, pairs: shared.pairs, table: weights };
}

/** A logistic model of who is right when recognisers differ. Its pairs are of a rival reading and a word. */
export const disputeMeasure: Measure<WeightsState> = {
  name: "dispute",
  summary: "Who was right in training when the other recognisers had this rival for this word",
  needs: ["other"],
  fit,
  parseState: (raw: unknown): WeightsState => weightsIn(raw, weightCount),
  compute(state: WeightsState, recording: Recording): Scores {
    const { words, pairs } = state;
    const sides = withRivals(recording, words, storedIds(words, recording.words));
    const features = featuresOf(recording, sides, storedPairIds(pairs, sides), pairsAt(words));
    return scoreTable({ dispute: squash(sumWeights(tableOf(state), features, SLOTS.width, SLOTS.own, SLOTS.width)) });
  },
};
