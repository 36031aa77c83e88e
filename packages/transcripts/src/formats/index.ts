export { formats } from "./built-in.js";
export { fileStem } from "./file-name.js";
export { readIdMap } from "./lines/id-map.js";
export { leadingIds } from "./lines/kaldi-text.js";
export { readTranscripts, type TranscriptOptions } from "./read.js";
export { type ScoredWords, type WordFormat, writeWords } from "./write/words.js";
