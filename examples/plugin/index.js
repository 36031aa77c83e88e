import { geometricMean, powerMean } from "./aggregators.js";
import { slashes } from "./slashes.js";
import { stutter } from "./stutter.js";

/** @type {import("@sureword/core").Plugin} */
export default {
  apiVersion: 1,
  aggregators: [geometricMean, powerMean],
  measures: [stutter],
  formats: [slashes],
};
