export type { QuadraticProgram, QuadraticSolution } from "./dual-active-set.js";
export { solveQuadratic } from "./dual-active-set.js";
export type { SimplexSolution } from "./simplex.js";
export { minimizeOnSimplex } from "./simplex.js";
export type { Constraint, SparseVector } from "./vectors.js";
export { addScaled, dot, sparseDot } from "./vectors.js";
