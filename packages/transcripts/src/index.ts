import type { Plugin } from "@sureword/core";
import { formats } from "./formats/index.js";

export * from "./align/index.js";
export * from "./formats/index.js";
export { textCell } from "./formats/tables/cell.js";
export * from "./judge/judgement.js";
export * from "./normalize/index.js";
export { confidenceHint, readTable, wholeRecordings, writeManifest } from "./pending.js";

const plugin: Plugin = { apiVersion: 1, name: "@sureword/transcripts", formats };
export default plugin;
