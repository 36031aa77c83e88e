import { type FitContext, type Labelled, usageError } from "@sureword/core";
import { type Capacity, highestOrder, leastSquaresFitter } from "@sureword/fuzzy-measures";
import * as v from "valibot";
import { parseFields, wholeNumber } from "./parsing.js";

export interface OrderOptions {
  readonly order?: number;
}

/** With more inputs than this, a full capacity has more values than labelled words can settle. */
const MOST_INPUTS_AT_FULL_ORDER = 8;

export const ORDER_HELP = {
  order: "The most measures that may interact at once (default: all of up to 8 measures, else 2, and 1 above 64)",
} as const;

export function parseOrder(raw: unknown): OrderOptions {
  return parseFields("option", { order: v.optional(wholeNumber(1, 1000)) }, raw ?? {});
}

function chooseOrder(inputs: number, { order }: OrderOptions): number {
  const highest = highestOrder(inputs);
  if (order === undefined) return inputs <= MOST_INPUTS_AT_FULL_ORDER ? inputs : Math.max(1, Math.min(2, highest));
  if (Math.min(order, inputs) <= highest) return order;
  throw usageError(`order ${order} is too large to fit on ${inputs} measures; order ${highest} would work`);
}

/**
 * Gives a function that minimises the squared error against the labels, on some of the inputs or on all. Four
 * aggregators start from the same fit, so it goes through the host's `once`.
 */
export function labelFitter(
  train: Labelled,
  options: OrderOptions,
  context: Pick<FitContext, "once" | "warn">,
): (inputs?: readonly number[]) => Capacity {
  const { once = (_key, work) => work() } = context;
  const fit = once("integrals: fitter", () => leastSquaresFitter(train.columns, new Float64Array(train.correct)));
  return (inputs = [...train.columns.keys()]) => {
    const order = chooseOrder(inputs.length, options);
    const fitted = once(`integrals: order ${order} on ${inputs}`, () => fit(inputs, order));
    if (!fitted.converged) context.warn("the least-squares fit stopped short of its optimum");
    return fitted;
  };
}
