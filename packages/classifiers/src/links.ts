import { sigmoid } from "@sureword/numeric";

/** Where `softClip` leaves the straight line. */
const EDGE = 0.02;

/** Brings a regression's output into (0, 1). Plain clipping would tie all the words beyond each end. */
export function softClip(value: number): number {
  if (value < EDGE) return (EDGE * EDGE) / (2 * EDGE - value);
  return value > 1 - EDGE ? 1 - softClip(1 - value) : value;
}

/** Turns log-odds into probabilities, in place. */
export function toChances(logits: Float64Array): Float64Array {
  for (let row = 0; row < logits.length; row++) logits[row] = sigmoid(logits[row]);
  return logits;
}

/** The negative log-likelihood of the labels. Multiplying the chances takes one logarithm for hundreds of rows. */
export function crossEntropy(chances: Float64Array, correct: Uint8Array): number {
  let [loss, product] = [0, 1];
  for (let row = 0; row < chances.length; row++) {
    product *= Math.abs(1 - correct[row] - chances[row]) + 1e-100;
    if (product > 1e-200) continue;
    loss -= Math.log(product);
    product = 1;
  }
  return loss - Math.log(product);
}

/** The log-odds of a word being right, kept finite when all or none are. */
export function baseLogit(correct: Uint8Array): number {
  const right = correct.reduce((sum, label) => sum + label, 0);
  return Math.log((right + 0.5) / (correct.length - right + 0.5));
}
