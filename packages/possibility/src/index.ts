import type { Plugin } from "@sureword/core";
import { choquetPossibilityAggregator } from "./choquet-possibility.js";
import { adaptiveAggregator, conjunctiveAggregator, disjunctiveAggregator } from "./fusion-aggregators.js";

export type { PossibilityState } from "./choquet-possibility.js";
export { adaptive, agreementOf, conjunctive, disjunctive } from "./fusion.js";
export type { FusionState } from "./fusion-aggregators.js";
export { toPignistic, toPossibility, toProbability } from "./transforms.js";
export { adaptiveAggregator, choquetPossibilityAggregator, conjunctiveAggregator, disjunctiveAggregator };

const plugin: Plugin = {
  apiVersion: 1,
  name: "@sureword/possibility",
  aggregators: [conjunctiveAggregator, disjunctiveAggregator, adaptiveAggregator, choquetPossibilityAggregator],
};
export default plugin;
