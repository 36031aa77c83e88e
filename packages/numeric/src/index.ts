export { isotonicRegression } from "./isotonic.js";
export { choleskySolver } from "./linear-system.js";
export { type QuadraticProgram, type QuadraticSolution, solveQuadratic } from "./quadratic/dual-active-set.js";
export { type LazyGram, minimizeOnSimplex, type SimplexSolution } from "./quadratic/simplex.js";
export { addScaled, type Constraint, dot, type SparseVector, sparseDot } from "./quadratic/vectors.js";
export { type MinimizeOptions, type Minimum, minimizeBounded, type Objective } from "./quasi-newton/index.js";
export { sigmoid } from "./sigmoid.js";
