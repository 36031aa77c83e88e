export { wordKey } from "./basic.js";
export { chooseNormalizer } from "./language.js";
