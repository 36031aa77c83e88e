export { judgementOf } from "../judge/from-alignment.js";
export type { Pair, Pairing } from "../judge/pair.js";
export { pairRecordings } from "../judge/pair.js";
export { splitByTime } from "../judge/split-by-time.js";
export { judgeVerbatim } from "../judge/verbatim.js";
export { alignTokens } from "./align-tokens.js";
