import type { Plugin } from "@sureword/core";

const plugin: Plugin = { apiVersion: 1, name: "@sureword/classifiers" };
export default plugin;
