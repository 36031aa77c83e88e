export { tokensPerWord, wordKey } from "./basic.js";
export { isLoop } from "./coverage.js";
export type { Disfluencies, DisfluencyCount } from "./disfluency.js";
export { countDisfluencies, excuseDisfluencies } from "./disfluency.js";
export { forEachErrorRun } from "./excuse.js";
export { agree, judge } from "./judge.js";
export { chooseNormalizer } from "./language.js";
