import type { Plugin } from "@sureword/core";
import { mean } from "./mean.js";

export { mean };

const plugin: Plugin = { apiVersion: 1, name: "@sureword/classifiers", aggregators: [mean] };
export default plugin;
