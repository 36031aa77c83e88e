import { type Constraint, solveQuadratic } from "@sureword/numeric";
import { contradiction } from "./bounds.js";
import { type Coordinates, normalization } from "./coordinates.js";

/** The normalised capacities that a fit may choose from. */
export interface Region {
  readonly coordinates: Coordinates;
  /** One for each preference. */
  readonly demands: readonly Constraint[];
  readonly bounds: readonly (readonly Constraint[])[];
  /** The least that any criterion must add to any set. */
  readonly leastRise: number;
}

/** Minimises ½ xᵀ hessian x + linearᵀ x. Throws a `Contradiction` if the region is empty. */
export function minimizeQuadratic(
  { coordinates, demands, bounds, leastRise }: Region,
  hessian: Float64Array,
  linear: Float64Array,
): { point: Float64Array; converged: boolean } {
  const asked = [...demands, ...bounds.flat()];
  const { inequalities = [], separate } = coordinates.monotonicity(leastRise);
  const { point, status, conflict } = solveQuadratic({
    hessian,
    linear,
    equalities: [normalization(coordinates)],
    inequalities: [...asked, ...inequalities],
    separate,
  });
  if (status === "infeasible" && asked.length > 0) throw contradiction(coordinates, conflict, demands, bounds);
  return { point, converged: status === "optimal" };
}
