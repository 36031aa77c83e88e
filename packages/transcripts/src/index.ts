import type { Plugin } from "@sureword/core";
import { formats } from "./formats/index.js";

export * from "./align/index.js";
export * from "./formats/index.js";
export * from "./judge/judgement.js";
export * from "./normalize/index.js";

const plugin: Plugin = { apiVersion: 1, name: "@sureword/transcripts", formats };
export default plugin;
