import type { Plugin } from "@sureword/core";

const plugin: Plugin = { apiVersion: 1, name: "@sureword/possibility" };
export default plugin;
