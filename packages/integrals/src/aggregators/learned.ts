import { type Aggregator, type FitContext, type Labelled, selectRows, shuffle } from "@sureword/core";
import { additive, type Capacity, fitHeuristic, normalize, shapley } from "@sureword/fuzzy-measures";
import * as v from "valibot";
import { sugenoColumns } from "../operators/index.js";
import { type IntegralState, integralAggregator } from "./integral-aggregator.js";
import { labelFitter, ORDER_HELP, type OrderOptions, parseOrder } from "./least-squares.js";
import { parseFields, wholeNumber } from "./parsing.js";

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

function parseHeuristicOptions(raw: unknown): HeuristicAggregatorOptions {
  const rate = v.pipe(v.number(), v.gtValue(0), v.maxValue(1));
  return parseFields(
    "option",
    { rate: v.optional(rate, 0.01), passes: v.optional(wholeNumber(1, 10_000), 30) },
    raw ?? {},
  );
}

export const choquetHeuristicAggregator: Aggregator<HeuristicAggregatorOptions, IntegralState> =
  /* @__PURE__ */ integralAggregator({
    name: "choquet-heuristic",
    summary: "The Choquet integral over a capacity fitted by Grabisch's heuristic, as in the paper",
    // It keeps a value for every subset, and so does the model file.
    maxInputs: 12,
    optionHelp: {
      rate: "The share of a word's error that one step corrects (default 0.01)",
      passes: "The most passes over the words (default 30)",
    },
    parseOptions: parseHeuristicOptions,
    fit(train, options, { random }) {
      // The last rows count most, and in the given order they would all be one speaker's.
      const order = new Uint32Array(train.rows).map((_, row) => row);
      const { columns, correct } = selectRows(train, shuffle(order, random));
      return fitHeuristic(columns, new Float64Array(correct), options);
    },
  });
