import type { Plugin } from "@sureword/core";
import { reviewExportFormat } from "./review/export-format.js";

const plugin: Plugin = { apiVersion: 1, name: "@sureword/report", formats: [reviewExportFormat] };
export default plugin;
