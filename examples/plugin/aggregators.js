/** @import { Aggregator, Labelled, Scores } from "@sureword/core" */
import { fromRowFunction, numberIn, numericOptions } from "@sureword/core";

const TRAITS = { monotone: true, idempotent: true };

/** An operator that learns nothing is one call. */
export const geometricMean = fromRowFunction(
  "geometric-mean",
  (row) => row.reduce((product, value) => product * value, 1) ** (1 / row.length),
  { summary: "The geometric mean of the measures", traits: TRAITS },
);

/** @type {(state: { exponent: number }, scores: Scores) => Float64Array} */
function score({ exponent }, { columns, rows }) {
  return Float64Array.from({ length: rows }, (_, row) => {
    const sum = columns.reduce((total, column) => total + column[row] ** exponent, 0);
    return (sum / columns.length) ** (1 / exponent);
  });
}

/** @type {(exponent: number, train: Labelled) => number} */
function squaredError(exponent, train) {
  return score({ exponent }, train).reduce((sum, value, row) => sum + (value - train.correct[row]) ** 2, 0);
}

/**
 * One that learns returns plain JSON from `fit`, which Sureword saves and hands back to `score`.
 * @type {Aggregator<{ reach: number }, { exponent: number }>}
 */
export const powerMean = {
  name: "power-mean",
  summary: "The power mean whose exponent fits best, between the minimum and the maximum",
  stateVersion: 1,
  traits: TRAITS,
  ...numericOptions({
    reach: { help: "The largest size of exponent to try", fallback: 4, range: [1, 16], whole: true },
  }),
  parseState: (raw) => ({ exponent: numberIn(raw, "exponent") }),
  fit(train, { reach }) {
    const exponents = Array.from({ length: reach }, (_, index) => [index + 1, -index - 1]).flat();
    const errors = exponents.map((exponent) => squaredError(exponent, train));
    return { exponent: exponents[errors.indexOf(Math.min(...errors))] };
  },
  score,
};
