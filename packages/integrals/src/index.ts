import type { Plugin } from "@sureword/core";
import { choquetSelectedAggregator } from "./aggregators/choquet-selected.js";
import {
  choquetAggregator,
  choquetHeuristicAggregator,
  shapleyMeanAggregator,
  sugenoAggregator,
} from "./aggregators/learned.js";
import { maxAggregator, medianAggregator, minAggregator, owaAggregator } from "./aggregators/ordered.js";
import { choquisticAggregators } from "./choquistic/index.js";

export { contributionsFrom, typicalRow } from "./aggregators/contributions.js";
export {
  clampScores,
  type IntegralDefinition,
  type IntegralState,
  integralAggregator,
} from "./aggregators/integral-aggregator.js";
export { parseFields, sharePerInput } from "./aggregators/parsing.js";
export { mostRedundant } from "./aggregators/selection.js";
export { type ChoquisticOptions, type ChoquisticState, choquistic } from "./choquistic/index.js";
export { choquet, choquetParts } from "./operators/choquet.js";
export { choquetColumns } from "./operators/choquet-columns.js";
export { owa, owaColumns, weightedOwa, weightedOwaColumns } from "./operators/owa.js";
export { sipos, siposColumns } from "./operators/sipos.js";
export { sugeno, sugenoColumns } from "./operators/sugeno.js";

const plugin: Plugin = {
  apiVersion: 1,
  name: "@sureword/integrals",
  // A spread would keep every aggregator in a bundle that wants only `choquet`.
  aggregators: /* @__PURE__ */ [
    sugenoAggregator,
    choquetAggregator,
    choquetHeuristicAggregator,
    shapleyMeanAggregator,
    choquetSelectedAggregator,
    minAggregator,
    maxAggregator,
    medianAggregator,
    owaAggregator,
    choquisticAggregators,
  ].flat(),
};
export default plugin;
