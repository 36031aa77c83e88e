export * from "./isotonic.js";
export * from "./linear-system.js";
export * from "./quadratic/index.js";
export * from "./quasi-newton/index.js";
export * from "./sigmoid.js";
