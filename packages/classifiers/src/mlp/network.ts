import { sigmoid } from "@sureword/numeric";
import { addProduct, type Matrix, matrix, transposed } from "../matrix.js";

/** The rows that go through the network together. */
export const BATCH = 64;

/**
 * A perceptron with softsign hidden units, x / (1 + |x|), which act like tanh at a fraction of its cost. Its weights are
 * one flat list: layer by layer and unit by unit, a bias and then a weight for each unit of the layer before. Tables are
 * stored row after row.
 */
export interface Network {
  /** The log-odds for each row. */
  logits(table: Float64Array): Float64Array;
  /** Adds the gradient of the cross entropy of `BATCH` rows to `gradient`. */
  backpropagate(table: Float64Array, correct: Uint8Array, rows: Uint32Array): void;
  readonly gradient: Float64Array;
}

/** The matrices of a batch have a row for each unit and a column for each word. */
interface Layer {
  /** A row of ones for the biases, and then the outputs of the layer before. */
  readonly inputs: Matrix;
  readonly outputs: Matrix;
  /** The loss's derivative in each unit's sum. */
  readonly errors: Matrix;
  readonly weights: Matrix;
  readonly weightsWithoutBias: Matrix;
  readonly gradient: Matrix;
}

export function weightCount(widths: readonly number[]): number {
  return widths.reduce((count, width, layer) => count + (layer > 0 ? width * (widths[layer - 1] + 1) : 0), 0);
}

function makeLayers(widths: readonly number[], weights: Float64Array, gradient: Float64Array): Layer[] {
  const activities = widths.map((width) => new Float64Array((width + 1) * BATCH).fill(1));
  return widths.slice(1).map((units, layer) => {
    const [start, sources] = [weightCount(widths.slice(0, layer + 1)), widths[layer] + 1];
    return {
      inputs: matrix(activities[layer], sources, BATCH),
      outputs: matrix(activities[layer + 1].subarray(BATCH), units, BATCH),
      errors: matrix(new Float64Array(units * BATCH), units, BATCH),
      weights: matrix(weights.subarray(start), units, sources),
      weightsWithoutBias: matrix(weights.subarray(start + 1), units, sources - 1, sources),
      gradient: matrix(gradient.subarray(start), units, sources),
    };
  });
}

function forward(layers: readonly Layer[]): void {
  for (const [index, { inputs, outputs, weights }] of layers.entries()) {
    const sums = outputs.values.fill(0);
    addProduct(outputs, weights, inputs);
    if (index < layers.length - 1) for (let at = 0; at < sums.length; at++) sums[at] /= 1 + Math.abs(sums[at]);
  }
}

/** Starts from the errors of the last layer. */
function backward(layers: readonly Layer[]): void {
  for (let index = layers.length - 1; index >= 0; index--) {
    const { inputs, errors, weightsWithoutBias, gradient } = layers[index];
    addProduct(gradient, errors, transposed(inputs));
    if (index === 0) return;
    const [earlier, outputs] = [layers[index - 1].errors.values.fill(0), layers[index - 1].outputs.values];
    addProduct(layers[index - 1].errors, transposed(weightsWithoutBias), errors);
    for (let at = 0; at < earlier.length; at++) {
      const room = 1 - Math.abs(outputs[at]);
      earlier[at] *= room * room;
    }
  }
}

/** `widths` runs from the inputs to the single output. The network follows later changes to `weights`. */
export function makeNetwork(widths: readonly number[], weights: Float64Array): Network {
  const gradient = new Float64Array(weights.length);
  const layers = makeLayers(widths, weights, gradient);
  const [width] = widths;
  const inputs = layers[0].inputs.values;
  const { outputs, errors } = layers[layers.length - 1];

  function load(table: Float64Array, row: number, slot: number): void {
    for (let input = 0; input < width; input++) inputs[(input + 1) * BATCH + slot] = table[row * width + input];
  }

  function logits(table: Float64Array): Float64Array {
    const result = new Float64Array(table.length / width);
    for (let first = 0; first < result.length; first += BATCH) {
      const count = Math.min(BATCH, result.length - first);
      for (let slot = 0; slot < count; slot++) load(table, first + slot, slot);
      forward(layers);
      result.set(outputs.values.subarray(0, count), first);
    }
    return result;
  }

  function backpropagate(table: Float64Array, correct: Uint8Array, rows: Uint32Array): void {
    for (let slot = 0; slot < BATCH; slot++) load(table, rows[slot], slot);
    forward(layers);
    for (let slot = 0; slot < BATCH; slot++) errors.values[slot] = sigmoid(outputs.values[slot]) - correct[rows[slot]];
    backward(layers);
  }

  return { logits, backpropagate, gradient };
}
