import type { Aggregator } from "@sureword/core";
import { choquetSelectedAggregator } from "./choquet-selected.js";
import { choquetAggregator, choquetHeuristicAggregator, shapleyMeanAggregator, sugenoAggregator } from "./learned.js";
import { maxAggregator, medianAggregator, minAggregator, owaAggregator } from "./ordered.js";

export type { SelectedState } from "./choquet-selected.js";
export { contributionsFrom, typicalRow } from "./contributions.js";
export type { IntegralDefinition, IntegralState } from "./integral-aggregator.js";
export { clampScores, integralAggregator } from "./integral-aggregator.js";
export type { HeuristicAggregatorOptions } from "./learned.js";
export type { OrderOptions } from "./least-squares.js";
export type { OwaOptions } from "./ordered.js";
export { parseFields, sharePerInput } from "./parsing.js";
export { mostRedundant } from "./selection.js";
export {
  choquetAggregator,
  choquetHeuristicAggregator,
  choquetSelectedAggregator,
  maxAggregator,
  medianAggregator,
  minAggregator,
  owaAggregator,
  shapleyMeanAggregator,
  sugenoAggregator,
};

export const capacityAggregators: readonly Aggregator[] = [
  sugenoAggregator,
  choquetAggregator,
  choquetHeuristicAggregator,
  shapleyMeanAggregator,
  choquetSelectedAggregator,
  minAggregator,
  maxAggregator,
  medianAggregator,
  owaAggregator,
];
