export * from "./evaluate/index.js";
export * from "./label/index.js";
export * from "./review/index.js";
