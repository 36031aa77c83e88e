import { type Aggregator, type Labelled, usageError } from "@sureword/core";
import { type Capacity, fitOwa, normalize, owaCapacity } from "@sureword/fuzzy-measures";
import * as v from "valibot";
import { type IntegralState, integralAggregator } from "./integral-aggregator.js";
import { parseFields } from "./parsing.js";

export interface OwaOptions {
  readonly weights?: readonly number[];
}

/** The value at a share of the way from the largest to the smallest, or the mean of the two on either side. */
function orderStatistic({ columns }: Labelled, share: number): Capacity {
  const rank = share * (columns.length - 1);
  return owaCapacity(columns.map((_, index) => Math.max(0, 1 - Math.abs(index - rank))));
}

export const minAggregator: Aggregator<object, IntegralState> = /* @__PURE__ */ integralAggregator({
  name: "min",
  summary: "The lowest measure",
  fit: (train) => orderStatistic(train, 1),
});

export const maxAggregator: Aggregator<object, IntegralState> = /* @__PURE__ */ integralAggregator({
  name: "max",
  summary: "The highest measure",
  fit: (train) => orderStatistic(train, 0),
});

export const medianAggregator: Aggregator<object, IntegralState> = /* @__PURE__ */ integralAggregator({
  name: "median",
  summary: "The middle measure, or the mean of the middle two",
  fit: (train) => orderStatistic(train, 1 / 2),
});

function parseOwaOptions(raw: unknown): OwaOptions {
  const expected = "expected a list of numbers from 0 up, not all 0, such as [1,2,1]";
  const weights = v.pipe(
    v.array(v.pipe(v.number(expected), v.finite(expected), v.minValue(0, expected)), expected),
    v.someItem((weight) => weight > 0, expected),
  );
  return parseFields("option", { weights: v.optional(weights) }, raw ?? {});
}

export const owaAggregator: Aggregator<OwaOptions, IntegralState> = /* @__PURE__ */ integralAggregator({
  name: "owa",
  summary: "An ordered weighted average: one weight for the highest measure, one for the next, and so on",
  optionHelp: { weights: "One for each rank, highest first, such as [1,2,1] (default: fitted by least squares)" },
  parseOptions: parseOwaOptions,
  fit({ columns, correct }, { weights }) {
    if (!weights) return fitOwa(columns, new Float64Array(correct));
    if (weights.length !== columns.length) {
      throw usageError(`expected ${columns.length} owa weights, one for each measure, got ${weights.length}`);
    }
    return normalize(owaCapacity(weights));
  },
});
