import type { Plugin } from "@sureword/core";
import { capacityAggregators } from "./aggregators/index.js";
import { choquisticAggregators } from "./choquistic/index.js";

export * from "./aggregators/index.js";
export * from "./choquistic/index.js";
export * from "./operators/index.js";

const plugin: Plugin = {
  apiVersion: 1,
  name: "@sureword/integrals",
  aggregators: /* @__PURE__ */ capacityAggregators.concat(choquisticAggregators),
};
export default plugin;
