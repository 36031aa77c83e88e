export {
  additive,
  lambdaMeasure,
  necessityMeasure,
  owaCapacity,
  possibilityMeasure,
  sugenoLambda,
  twoAdditive,
  uniform,
} from "./families.js";
export type { Bounded, Contradiction, IndexBound } from "./fit/bounds.js";
export type { HeuristicOptions } from "./fit/heuristic.js";
export { fitHeuristic } from "./fit/heuristic.js";
export { fitLeastAbsolute } from "./fit/least-absolute.js";
export { fitLeastSquares, fitOwa, leastSquaresFitter } from "./fit/least-squares.js";
export { highestOrder } from "./fit/limits.js";
export type { SolverOptions } from "./fit/linear-program.js";
export type { Preference, PreferenceOptions } from "./fit/preferences.js";
export { fitMaximumMargin, fitMinimumVariance, fitNearest } from "./fit/preferences.js";
export type { Fit, FitOptions, FitReport } from "./fit/samples.js";
export { totalWeight, weightOf } from "./forms/access.js";
export { cardinal, owaWeights } from "./forms/cardinal.js";
export type { Ranking } from "./forms/chain.js";
export { emptyRanking, rankRow, readRow, weighChain } from "./forms/chain.js";
export type { Truncation } from "./forms/derived.js";
export { conjugate, normalize, truncate } from "./forms/derived.js";
export type { CapacityJson } from "./forms/json.js";
export { capacityFromJson, capacityToJson } from "./forms/json.js";
export type { TermInput } from "./forms/k-additive.js";
export { kAdditive } from "./forms/k-additive.js";
export { capacity, mobius, mobiusCapacity, toCapacity } from "./forms/table.js";
export type {
  AnyCapacity,
  Capacity,
  CardinalCapacity,
  Criterion,
  KAdditiveCapacity,
  Mobius,
  Naming,
  TableCapacity,
  Term,
} from "./forms/types.js";
export { entropy, expectedChoquet, favour, normalizedEntropy, orness, variance, veto } from "./indices/behaviour.js";
export {
  banzhaf,
  banzhafInteractions,
  interaction,
  nonadditivity,
  nonmodularity,
  shapley,
  subsetInteractions,
} from "./indices/importance.js";
export {
  additivityOrder,
  isAdditive,
  isBalanced,
  isNormalized,
  isSelfDual,
  isSubadditive,
  isSubmodular,
  isSuperadditive,
  isSupermodular,
  isSymmetric,
  maxitivityOrder,
} from "./indices/properties.js";
export type { RandomOptions } from "./random.js";
export { randomCapacity } from "./random.js";
