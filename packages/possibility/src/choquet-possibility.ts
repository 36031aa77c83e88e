import type { Aggregator, Explanation, Labelled } from "@sureword/core";
import { clampScores, contributionsFrom, parseFields, sharePerInput, typicalRow } from "@sureword/integrals";
import { toPignistic, toPossibility } from "./transforms.js";

export type PossibilityState = {
  /** The possibility distribution over the inputs. A set of inputs weighs as much as its most possible one. */
  readonly possibilities: readonly number[];
  readonly typical: readonly number[];
};

/** A measure's reliability is 1 less its mean squared error against the labels. */
function fitPossibilities({ columns, correct, rows }: Labelled): number[] {
  const reliabilities = columns.map((column) => {
    let squares = 0;
    for (let row = 0; row < rows; row++) squares += (column[row] - correct[row]) ** 2;
    return Math.max(Number.EPSILON, 1 - squares / rows);
  });
  const total = reliabilities.reduce((sum, reliability) => sum + reliability, 0);
  return [...toPossibility(reliabilities.map((reliability) => reliability / total))];
}

/**
 * Over a possibility measure, the Choquet integral is a weighted mean of the maxima of the 1, 2, … n most possible
 * inputs. That needs no table of subsets, so any number of inputs will do.
 */
function integrate(possibilities: readonly number[], columns: readonly Float64Array[]): Float64Array {
  const order = [...possibilities.keys()].sort((left, right) => possibilities[right] - possibilities[left]);
  const maxima = new Float64Array(columns[0].length);
  const scores = new Float64Array(maxima.length);
  order.forEach((input, rank) => {
    const weight = possibilities[input] - (possibilities[order[rank + 1]] ?? 0);
    const column = columns[input];
    for (let row = 0; row < scores.length; row++) {
      maxima[row] = Math.max(maxima[row], column[row]);
      scores[row] += weight * maxima[row];
    }
  });
  return clampScores(scores);
}

/** Each of those maxima, over k inputs, gives each of its pairs the interaction −1 / (k − 1). */
function explain({ possibilities }: PossibilityState): Explanation {
  const falling = possibilities.toSorted((left, right) => right - left);
  const upTo = (level: number): number =>
    falling.reduce(
      (sum, degree, rank) => (rank > 0 && degree <= level ? sum - (degree - (falling[rank + 1] ?? 0)) / rank : sum),
      0,
    );
  const byInput = possibilities.map(upTo);
  return {
    importance: [...toPignistic(possibilities)],
    interaction: byInput.map((left, row) =>
      byInput.map((right, column) => (row === column ? 0 : Math.max(left, right))),
    ),
  };
}

export const choquetPossibilityAggregator: Aggregator<object, PossibilityState> = {
  name: "choquet-possibility",
  summary: "The Choquet integral over a possibility measure made from the measures' reliabilities",
  stateVersion: 1,
  traits: { monotone: true, idempotent: true },
  optionHelp: {},
  parseOptions: (raw) => parseFields("option", {}, raw ?? {}),
  parseState(raw, inputs) {
    const state = parseFields(
      "state field",
      { possibilities: sharePerInput(inputs), typical: sharePerInput(inputs) },
      raw,
    );
    if (!state.possibilities.includes(1)) throw new Error("expected an input with possibility 1");
    return state;
  },
  fit: (train) => ({ possibilities: fitPossibilities(train), typical: typicalRow(train) }),
  score: ({ possibilities }, { columns }) => integrate(possibilities, columns),
  explain,
  contributions: ({ possibilities, typical }, scores) =>
    contributionsFrom(typical, scores, (columns) => integrate(possibilities, columns)),
};
