import type { Aggregator, AggregatorTraits, Scores } from "@sureword/core";
import { contributionsFrom, parseFields, sharePerInput, typicalRow } from "@sureword/integrals";
import { adaptiveRule, conjunctiveRule, disjunctiveRule, type FusionRule } from "./fusion.js";

export type FusionState = {
  /** Each input's mean in training, from which contributions are measured. Scores do not depend on it. */
  readonly typical: readonly number[];
};

/** `toPossibility` for two classes. */
function possibilityOf(probability: number): number {
  return probability >= 0.5 ? 1 : probability;
}

/**
 * A measure m gives the probabilities (m, 1 − m) to "correct" and "wrong". Their possibilities rise and fall with m, so
 * a row's lowest and highest measures settle the fusion. The score is the mean of the possibility and the necessity of
 * "correct", since the possibility alone is 1 for most words.
 */
function fuseColumns(rule: FusionRule, columns: Scores["columns"]): Float64Array {
  const lowest = columns[0].slice();
  const highest = columns[0].slice();
  for (const column of columns.slice(1)) {
    for (let row = 0; row < column.length; row++) {
      lowest[row] = Math.min(lowest[row], column[row]);
      highest[row] = Math.max(highest[row], column[row]);
    }
  }
  const scores = new Float64Array(lowest.length);
  for (let row = 0; row < scores.length; row++) {
    const leastCorrect = possibilityOf(lowest[row]);
    const leastWrong = possibilityOf(1 - highest[row]);
    const agreement = Math.max(leastCorrect, leastWrong);
    const correct = rule(leastCorrect, possibilityOf(highest[row]), agreement);
    const wrong = rule(leastWrong, possibilityOf(1 - lowest[row]), agreement);
    scores[row] = (1 + correct - wrong) / 2;
  }
  return scores;
}

function fusionAggregator(name: string, summary: string, rule: FusionRule): Aggregator<object, FusionState> {
  const traits: AggregatorTraits = { monotone: true, idempotent: false };
  return {
    name,
    summary,
    stateVersion: 1,
    traits,
    optionHelp: {},
    parseOptions: (raw) => parseFields("option", {}, raw ?? {}),
    parseState: (raw, inputs) => parseFields("state field", { typical: sharePerInput(inputs) }, raw),
    fit: (train) => ({ typical: typicalRow(train) }),
    score: (_state, { columns }) => fuseColumns(rule, columns),
    contributions: ({ typical }, scores) => contributionsFrom(typical, scores, (columns) => fuseColumns(rule, columns)),
  };
}

export const conjunctiveAggregator: Aggregator<object, FusionState> = /* @__PURE__ */ fusionAggregator(
  "conjunctive",
  "Normalised conjunctive fusion of possibilities, which trusts every measure",
  conjunctiveRule,
);

export const disjunctiveAggregator: Aggregator<object, FusionState> = /* @__PURE__ */ fusionAggregator(
  "disjunctive",
  "Disjunctive fusion of possibilities, which trusts at least one measure",
  disjunctiveRule,
);

export const adaptiveAggregator: Aggregator<object, FusionState> = /* @__PURE__ */ fusionAggregator(
  "adaptive",
  "Fusion of possibilities that turns from conjunctive to disjunctive as the measures conflict",
  adaptiveRule,
);
