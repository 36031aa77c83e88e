import type { Aggregator, Explanation, Labelled, Scores } from "@sureword/core";
import { numberIn, numbersIn, numericOptions } from "@sureword/core";
import { sigmoid } from "@sureword/numeric";
import { softClip } from "../links.js";
import { asShares, parseMoments } from "../standardize.js";
import { fitLinear, fitLogistic, type Regression, weightedSums } from "./fit.js";

function withLink(
  link: (sum: number) => number,
): Omit<Aggregator<unknown, Regression>, "name" | "summary" | "parseOptions" | "fit"> {
  return {
    stateVersion: 1,
    traits: { monotone: false, idempotent: false },
    parseState: (raw: unknown, inputs: number): Regression => ({
      intercept: numberIn(raw, "intercept"),
      weights: numbersIn(raw, "weights", inputs),
      ...parseMoments(raw, inputs),
    }),
    score(state: Regression, table: Scores): Float64Array {
      const scores = weightedSums(state, table);
      for (let row = 0; row < scores.length; row++) scores[row] = link(scores[row]);
      return scores;
    },
    explain: ({ weights, spreads }: Regression): Explanation => ({
      importance: asShares(weights.map((weight, input) => Math.abs(weight) * spreads[input])),
    }),
    contributions: ({ means, weights }: Regression, { columns }: Scores): Float64Array[] =>
      columns.map((column, input) => column.map((value) => (value - means[input]) * weights[input])),
  };
}

/** Equation 4 of the paper, on targets 0 and 1. */
export const linear: Aggregator<unknown, Regression> = {
  name: "linear",
  summary: "Least-squares linear regression, with an intercept",
  ...numericOptions({}),
  ...withLink(softClip),
  fit: fitLinear,
};

export const logistic: Aggregator<{ l2: number }, Regression> = {
  name: "logistic",
  summary: "Logistic regression",
  ...numericOptions({
    l2: { help: "Penalty on the squared weights; scikit-learn's 1/C", fallback: 1, range: [1e-6, 1e6] },
  }),
  ...withLink(sigmoid),
  fit: (train: Labelled, { l2 }: { l2: number }): Regression => fitLogistic(train, l2),
};
