export type { JudgedRecordings } from "./judge-recordings.js";
export { judgeRecordings } from "./judge-recordings.js";
export type { JudgedRecording } from "./judged.js";
export { attachOther } from "./other.js";
