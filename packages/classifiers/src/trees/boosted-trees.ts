import {
  type Aggregator,
  type Explanation,
  type FitContext,
  fitAndStopParts,
  type Labelled,
  numberIn,
  numbersIn,
  numericOptions,
  type Scores,
  shuffle,
} from "@sureword/core";
import { sigmoid } from "@sureword/numeric";
import { stopEarly } from "../early-stopping.js";
import { baseLogit, crossEntropy, toChances } from "../links.js";
import { asShares } from "../standardize.js";
import { binTable } from "./bins.js";
import { type GrowthOptions, treeGrower } from "./grow.js";
import { addTrees, parseTree, type Tree } from "./tree.js";

type ForestOptions = GrowthOptions & Record<"trees" | "share", number>;
type Forest = { readonly bias: number; readonly trees: readonly Tree[]; readonly importance: readonly number[] };

const PATIENCE = 25;
/** A tree sees at least this many inputs, so that few measures can still interact. */
const LEAST_INPUTS = 3;

function writeDerivatives(logits: Float64Array, correct: Uint8Array, derivatives: Float64Array): void {
  for (let row = 0; row < logits.length; row++) {
    const chance = sigmoid(logits[row]);
    derivatives[2 * row] = correct[row] - chance;
    derivatives[2 * row + 1] = chance * (1 - chance);
  }
}

function* rounds(train: Labelled, options: ForestOptions, context: FitContext): Iterable<[Forest, number]> {
  const [fit, stop] = fitAndStopParts(train, context);
  const everyInput = Uint32Array.from(train.columns.keys());
  const usable = Math.min(everyInput.length, Math.max(LEAST_INPUTS, Math.round(options.share * everyInput.length)));
  const grow = treeGrower(fit.rows, usable, options);
  const table = binTable(fit);
  const bias = baseLogit(fit.correct);
  const [logits, stopLogits] = [fit, stop].map(({ rows }) => new Float64Array(rows).fill(bias));
  const derivatives = new Float64Array(2 * fit.rows);
  const gains = train.columns.map(() => 0);
  const trees: Tree[] = [];
  while (trees.length < options.trees) {
    writeDerivatives(logits, fit.correct, derivatives);
    const inputs = shuffle(everyInput, context.random).slice(0, usable).sort();
    trees.push(grow({ table, inputs, derivatives, logits, gains }));
    addTrees(trees.slice(-1), stop, stopLogits);
    const loss = crossEntropy(toChances(stopLogits.slice()), stop.correct);
    yield [{ bias, trees: [...trees], importance: asShares(gains) }, loss];
  }
}

export const boostedTrees: Aggregator<ForestOptions, Forest> = {
  name: "boosted-trees",
  summary: "Histogram-based gradient-boosted trees, stopped early",
  stateVersion: 1,
  traits: { monotone: false, idempotent: false },
  ...numericOptions({
    trees: { help: "The most trees to grow", fallback: 600, range: [1, 10_000], whole: true },
    leaves: { help: "The most leaves in a tree", fallback: 24, range: [2, 1024], whole: true },
    rate: { help: "The learning rate", fallback: 0.06, range: [1e-4, 1] },
    l2: { help: "Penalty on the squared leaf values", fallback: 20, range: [1e-6, 1e6] },
    share: { help: "The share of the measures that each tree may use", fallback: 0.5, range: [0, 1] },
  }),
  parseState(raw: unknown, inputs: number): Forest {
    const { trees } = Object(raw);
    if (!Array.isArray(trees)) throw new Error('expected "trees" to be a list');
    return {
      bias: numberIn(raw, "bias"),
      trees: trees.map((tree) => parseTree(tree, inputs)),
      importance: numbersIn(raw, "importance", inputs),
    };
  },
  fit: (train: Labelled, options: ForestOptions, context: FitContext): Forest =>
    stopEarly(rounds(train, options, context), PATIENCE),
  score: ({ bias, trees }: Forest, scores: Scores): Float64Array =>
    toChances(addTrees(trees, scores, new Float64Array(scores.rows).fill(bias))),
  explain: ({ importance }: Forest): Explanation => ({ importance }),
};
