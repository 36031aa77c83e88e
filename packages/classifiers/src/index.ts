import type { Plugin } from "@sureword/core";
import { anfis } from "./anfis/anfis.js";
import { mean } from "./mean.js";
import { mlp } from "./mlp/mlp.js";
import { linear, logistic } from "./regression/regression.js";
import { boostedTrees } from "./trees/boosted-trees.js";

export { anfis, boostedTrees, linear, logistic, mean, mlp };

const plugin: Plugin = {
  apiVersion: 1,
  name: "@sureword/classifiers",
  aggregators: [mean, linear, mlp, anfis, logistic, boostedTrees],
};
export default plugin;
