export { htmlReport } from "./report/html-report.js";
export type { NamedCurves, ReportInput, ReportTranscript } from "./report/input.js";
export type { IndexEntry } from "./review/index-page.js";
export { reviewIndex } from "./review/index-page.js";
export type { ReviewPageOptions } from "./review/page.js";
export { reviewPage } from "./review/page.js";
export type { PageAudio } from "./review/page-data.js";
export { queueInWords } from "./review/queue-in-words.js";
