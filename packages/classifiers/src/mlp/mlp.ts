import {
  type Aggregator,
  type FitContext,
  fitAndStopParts,
  type Labelled,
  numbersIn,
  numericOptions,
  type Scores,
  shuffle,
} from "@sureword/core";
import { stopEarly } from "../early-stopping.js";
import { baseLogit, crossEntropy, toChances } from "../links.js";
import { type Moments, momentsOf, parseMoments, standardRows } from "../standardize.js";
import { BATCH, makeNetwork, weightCount } from "./network.js";

type MlpOptions = Record<"first" | "second" | "epochs" | "rate", number>;
type MlpState = Moments & { readonly hidden: readonly number[]; readonly weights: readonly number[] };

const PATIENCE = 4;
const WEIGHT_DECAY = 0.02;
/** The held-out loss is checked after a pass over the data, but after no fewer or more rows than these. */
const ROWS_IN_EPOCH = [4096, 65_536];

/** Glorot's uniform start, with the output at the base rate. */
function firstWeights(widths: readonly number[], bias: number, random: () => number): Float64Array {
  const weights: number[] = [];
  for (let layer = 1; layer < widths.length; layer++) {
    const reach = Math.sqrt(6 / (widths[layer - 1] + widths[layer]));
    for (let unit = 0; unit < widths[layer]; unit++) {
      weights.push(layer === widths.length - 1 ? bias : 0);
      for (let source = 0; source < widths[layer - 1]; source++) weights.push((2 * random() - 1) * reach);
    }
  }
  return Float64Array.from(weights);
}

/** Adam with decoupled weight decay (Loshchilov and Hutter, 2019). Each step uses up the gradient and zeroes it. */
function adam(weights: Float64Array, gradient: Float64Array, rate: number): () => void {
  const momentum = new Float64Array(weights.length);
  const power = new Float64Array(weights.length);
  let steps = 0;
  return () => {
    steps++;
    const length = (rate * Math.sqrt(1 - 0.999 ** steps)) / (1 - 0.9 ** steps);
    for (let at = 0; at < weights.length; at++) {
      momentum[at] += 0.1 * (gradient[at] - momentum[at]);
      power[at] += 0.001 * (gradient[at] * gradient[at] - power[at]);
      weights[at] -= (length * momentum[at]) / (Math.sqrt(power[at]) + 1e-8) + rate * WEIGHT_DECAY * weights[at];
      gradient[at] = 0;
    }
  };
}

/** Each epoch gives the mean of the weights that it passed through, which is far steadier than the last of them. */
function* epochs(train: Labelled, options: MlpOptions, context: FitContext): Iterable<[MlpState, number]> {
  const [fit, stop] = fitAndStopParts(train, context);
  const moments = momentsOf(fit);
  const [fitTable, stopTable] = [standardRows(moments, fit), standardRows(moments, stop)];
  const hidden = [options.first, options.second];
  const widths = [train.columns.length, ...hidden, 1];
  const weights = firstWeights(widths, baseLogit(fit.correct), context.random);
  const network = makeNetwork(widths, weights);
  const step = adam(weights, network.gradient, options.rate);
  const rows = new Uint32Array(BATCH);
  const order = new Uint32Array(fit.rows).map((_, row) => row);
  const batches = Math.ceil(Math.min(Math.max(fit.rows, ROWS_IN_EPOCH[0]), ROWS_IN_EPOCH[1]) / BATCH);
  for (let epoch = 0, seen = 0; epoch < options.epochs; epoch++) {
    const mean = new Float64Array(weights.length);
    for (let batch = 0; batch < batches; batch++) {
      for (let slot = 0; slot < BATCH; slot++, seen++) {
        if (seen % fit.rows === 0) shuffle(order, context.random);
        rows[slot] = order[seen % fit.rows];
      }
      network.backpropagate(fitTable, fit.correct, rows);
      step();
      for (let at = 0; at < mean.length; at++) mean[at] += weights[at] / batches;
    }
    const chances = toChances(makeNetwork(widths, mean).logits(stopTable));
    yield [{ ...moments, hidden, weights: [...mean] }, crossEntropy(chances, stop.correct)];
  }
}

export const mlp: Aggregator<MlpOptions, MlpState> = {
  name: "mlp",
  summary: "A multi-layer perceptron with two hidden layers, stopped early",
  stateVersion: 1,
  traits: { monotone: false, idempotent: false },
  ...numericOptions({
    first: { help: "Units in the first hidden layer", fallback: 16, range: [1, 512], whole: true },
    second: { help: "Units in the second hidden layer", fallback: 8, range: [1, 512], whole: true },
    epochs: { help: "The most epochs to train for", fallback: 40, range: [1, 10_000], whole: true },
    rate: { help: "The learning rate", fallback: 0.01, range: [1e-6, 1] },
  }),
  parseState(raw: unknown, inputs: number): MlpState {
    const hidden = numbersIn(raw, "hidden", 2);
    if (!hidden.every((width) => Number.isInteger(width) && width > 0)) throw new Error("expected whole layer widths");
    const weights = numbersIn(raw, "weights", weightCount([inputs, ...hidden, 1]));
    return { ...parseMoments(raw, inputs), hidden, weights };
  },
  fit: (train: Labelled, options: MlpOptions, context: FitContext): MlpState =>
    stopEarly(epochs(train, options, context), PATIENCE),
  score(state: MlpState, scores: Scores): Float64Array {
    const network = makeNetwork([state.means.length, ...state.hidden, 1], Float64Array.from(state.weights));
    return toChances(network.logits(standardRows(state, scores)));
  },
};
