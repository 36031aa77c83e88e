export type { MinimizeOptions, Minimum, Objective } from "./minimize.js";
export { minimizeBounded } from "./minimize.js";
