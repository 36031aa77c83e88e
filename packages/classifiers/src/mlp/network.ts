import { sigmoid } from "@sureword/numeric";
import { logisticLoss } from "../links.js";

/**
 * A perceptron with softsign hidden units, x / (1 + |x|), which act like tanh at a fraction of its cost. Its weights are
 * one flat list: layer by layer and unit by unit, a bias and then a weight for each unit of the layer before.
 */
export interface Network {
  /** The log-odds for one row of a table that is stored row after row. */
  logit(weights: Float64Array, table: Float64Array, row: number): number;
  /** Adds the gradient of the row's cross entropy to `gradient`. */
  backpropagate(weights: Float64Array, table: Float64Array, row: number, correct: number, gradient: Float64Array): void;
}

export function weightCount(widths: readonly number[]): number {
  return widths.reduce((count, width, layer) => count + (layer > 0 ? width * (widths[layer - 1] + 1) : 0), 0);
}

/** `widths` runs from the inputs to the single output. */
export function makeNetwork(widths: readonly number[]): Network {
  const last = widths.length - 1;
  const units = widths.reduce((sum, width) => sum + width);
  const outputs = new Float64Array(units);
  const errors = new Float64Array(units);

  function logit(weights: Float64Array, table: Float64Array, row: number): number {
    for (let input = 0; input < widths[0]; input++) outputs[input] = table[row * widths[0] + input];
    for (let layer = 1, at = 0, from = 0; layer <= last; layer++) {
      const to = from + widths[layer - 1];
      for (let unit = to, end = to + widths[layer]; unit < end; unit++) {
        let sum = weights[at++];
        for (let source = from; source < to; source++) sum += weights[at++] * outputs[source];
        outputs[unit] = layer < last ? sum / (1 + Math.abs(sum)) : sum;
      }
      from = to;
    }
    return outputs[units - 1];
  }

  function backpropagate(
    weights: Float64Array,
    table: Float64Array,
    row: number,
    correct: number,
    gradient: Float64Array,
  ): void {
    errors[units - 1] = sigmoid(logit(weights, table, row)) - correct;
    for (let layer = last, at = weights.length - 1, unit = units - 1; layer > 0; layer--) {
      const to = unit + 1 - widths[layer];
      const from = to - widths[layer - 1];
      for (let source = from; source < to; source++) errors[source] = 0;
      for (; unit >= to; unit--) {
        const room = layer < last ? 1 - Math.abs(outputs[unit]) : 1;
        const error = errors[unit] * room * room;
        for (let source = to - 1; source >= from; source--, at--) {
          gradient[at] += error * outputs[source];
          errors[source] += error * weights[at];
        }
        gradient[at--] += error;
      }
    }
  }

  return { logit, backpropagate };
}

export function crossEntropy(
  network: Network,
  weights: Float64Array,
  table: Float64Array,
  correct: Uint8Array,
): number {
  let loss = 0;
  for (let row = 0; row < correct.length; row++) loss += logisticLoss(network.logit(weights, table, row), correct[row]);
  return loss;
}
