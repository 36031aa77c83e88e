export type { QueueOptions } from "./doubt-queue.js";
export { doubtQueue } from "./doubt-queue.js";
export type { ExportedRecording, ExportedSegment, ExportedWord, ReviewExport } from "./export.js";
export { reviewPlugin } from "./export-format.js";
export type { ReviewItem, ReviewQueue } from "./item.js";
export { sampleQueue } from "./sample-queue.js";
export type { QueueSummary } from "./summary.js";
export { queueJson, splitQueue, summarizeQueue } from "./summary.js";
