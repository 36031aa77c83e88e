import { type LabelledRecording, UNJUDGED } from "@sureword/core";
import { sigmoid } from "@sureword/numeric";
import { type Packed, pack, packedAt, tableIn } from "./packed.js";
import { type Pairs, pairsIn } from "./pairs.js";
import { termCount, wordsIn } from "./stored.js";

/** Weights are stored in hundredths of a log-odds. */
const SCALE = 100;

export type WeightsState = { readonly words: readonly string[]; readonly pairs: Pairs; readonly table: string };

export function weightsIn(raw: unknown, weightCount: (words: readonly string[], pairs: Pairs) => number): WeightsState {
  const words = wordsIn(raw);
  const pairs = pairsIn(raw, termCount(words));
  return { words, pairs, table: tableIn(raw, weightCount(words, pairs)) };
}

const PASSES = 2;
const RATE = 0.1;
/** Where each weight's sum of squared gradients starts. It keeps the first steps of a rare feature small. */
const DAMPING = 1;
/** A prime above any count of words, so that its multiples visit every word once, in a scattered order. */
const STRIDE = 2_654_435_761;

/** Each recording's features: `width` numbers below `size` for each word. The first is the same on every word. */
export interface Features {
  readonly width: number;
  readonly size: number;
  of(recording: number): Int32Array;
}

function judgedWords(
  recordings: readonly LabelledRecording[],
  { width, of }: Features,
): { rows: Int32Array; correct: Uint8Array } {
  let count = 0;
  for (const { labels } of recordings)
    for (let word = 0; word < labels.length; word++) if (labels[word] !== UNJUDGED) count++;
  const [rows, correct] = [new Int32Array(count * width), new Uint8Array(count)];
  const stride = STRIDE % count;
  let row = 0;
  for (const [index, { labels }] of recordings.entries()) {
    const features = of(index);
    for (let word = 0; word < labels.length; word++) {
      if (labels[word] === UNJUDGED) continue;
      for (let slot = 0; slot < width; slot++) rows[row * width + slot] = features[word * width + slot];
      correct[row] = labels[word];
      row = (row + stride) % count;
    }
  }
  return { rows, correct };
}

function descend(
  rows: Int32Array,
  correct: Uint8Array,
  width: number,
  weights: Float64Array,
  squares: Float64Array,
): void {
  for (let row = 0, from = 0; row < correct.length; row++, from += width) {
    let odds = 0;
    for (let at = from; at < from + width; at++) odds += weights[rows[at]];
    const error = correct[row] - sigmoid(odds);
    for (let at = from; at < from + width; at++) {
      const feature = rows[at];
      squares[feature] += error * error;
      weights[feature] += (RATE * error) / Math.sqrt(squares[feature]);
    }
  }
}

/** Logistic regression by AdaGrad (Duchi, Hazan and Singer, 2011). Stopping early is its regularisation. */
export function fitWeights(recordings: readonly LabelledRecording[], features: Features): string {
  const { rows, correct } = judgedWords(recordings, features);
  const weights = new Float64Array(features.size);
  const squares = new Float64Array(features.size).fill(DAMPING);
  const right = correct.reduce((sum, label) => sum + label, 0);
  if (rows.length > 0) weights[rows[0]] = Math.log((right + 1) / (correct.length - right + 1));
  for (let pass = 0; pass < PASSES; pass++) descend(rows, correct, features.width, weights, squares);
  return pack(weights, SCALE);
}

/** Each word's log-odds from its features in the slots `from` up to `to`. */
export function sumWeights(
  weights: Packed,
  features: Int32Array,
  width: number,
  from: number,
  to: number,
): Float64Array {
  const sums = new Float64Array(features.length / width);
  for (let word = 0; word < sums.length; word++) {
    let sum = 0;
    for (let at = word * width + from; at < word * width + to; at++) sum += packedAt(weights, features[at]);
    sums[word] = sum / SCALE;
  }
  return sums;
}

/** Takes log-odds into (0, 1) in place, with 0 at one half, so that the host has no quantile map to apply. */
export function squash(odds: Float64Array): Float64Array {
  for (let word = 0; word < odds.length; word++) odds[word] = 0.5 + (0.5 * odds[word]) / (1 + Math.abs(odds[word]));
  return odds;
}
