import { type Aggregator, type FitContext, type Labelled, numericOptions, selectRows, shuffle } from "@sureword/core";
import { additive, type Capacity, fitHeuristic, normalize, shapley } from "@sureword/fuzzy-measures";
import { sugenoColumns } from "../operators/sugeno.js";
import { type IntegralState, integralAggregator } from "./integral-aggregator.js";
import { labelFitter, ORDER_HELP, type OrderOptions, parseOrder } from "./least-squares.js";

export interface HeuristicAggregatorOptions {
  readonly rate: number;
  readonly passes: number;
}

function fitExactly(train: Labelled, options: OrderOptions, context: FitContext): Capacity {
  return labelFitter(train, options, context)();
}

export const choquetAggregator: Aggregator<OrderOptions, IntegralState> = /* @__PURE__ */ integralAggregator({
  name: "choquet",
  summary: "The Choquet integral over the capacity with the least squared error",
  optionHelp: ORDER_HELP,
  parseOptions: parseOrder,
  fit: fitExactly,
});

export const sugenoAggregator: Aggregator<OrderOptions, IntegralState> = /* @__PURE__ */ integralAggregator({
  name: "sugeno",
  summary: "The Sugeno integral over the capacity that choquet fits",
  optionHelp: ORDER_HELP,
  parseOptions: parseOrder,
  fit: fitExactly,
  integrate: sugenoColumns,
});

export const shapleyMeanAggregator: Aggregator<OrderOptions, IntegralState> = /* @__PURE__ */ integralAggregator({
  name: "shapley-mean",
  summary: "A mean weighted by the Shapley values of the capacity that choquet fits",
  optionHelp: ORDER_HELP,
  parseOptions: parseOrder,
  fit: (train, options, context) => normalize(additive(shapley(fitExactly(train, options, context)))),
});

function heuristicAggregator(): Aggregator<HeuristicAggregatorOptions, IntegralState> {
  return integralAggregator({
    name: "choquet-heuristic",
    summary: "The Choquet integral over a capacity fitted by Grabisch's heuristic, as in the paper",
    // It keeps a value for every subset, and so does the model file.
    maxInputs: 12,
    ...numericOptions({
      rate: { help: "The share of a word's error that one step corrects", fallback: 0.01, range: [1e-6, 1] },
      passes: { help: "The most passes over the words", fallback: 30, range: [1, 10_000], whole: true },
    }),
    fit(train, options, { random }) {
      // The last rows count most, and in the given order they would all be one speaker's.
      const order = new Uint32Array(train.rows).map((_, row) => row);
      const { columns, correct } = selectRows(train, shuffle(order, random));
      return fitHeuristic(columns, new Float64Array(correct), options);
    },
  });
}

export const choquetHeuristicAggregator: Aggregator<HeuristicAggregatorOptions, IntegralState> =
  /* @__PURE__ */ heuristicAggregator();
