import type { Constraint, SparseVector } from "@sureword/numeric";
import { resolveCriteria } from "../forms/checks.js";
import type { Criterion, Naming } from "../forms/types.js";
import { type Coordinates, difference } from "./coordinates.js";

/** Limits the Shapley value of one criterion or the interaction of several, less that of `minus` if it is given. */
export interface IndexBound {
  readonly of: readonly Criterion[];
  readonly minus?: readonly Criterion[];
  readonly atLeast?: number;
  readonly atMost?: number;
}

export interface Bounded extends Naming {
  readonly bounds?: readonly IndexBound[];
}

/** What a fit throws when no capacity of the order meets every preference and bound. */
export type Contradiction = RangeError & {
  /** The positions of some preferences and some bounds that cannot all hold. */
  readonly conflicting: readonly number[];
  readonly conflictingBounds: readonly number[];
};

/** One or two inequalities for each bound. */
export function boundConstraints(coordinates: Coordinates, options: Bounded): Constraint[][] {
  const indexOf = (criteria: readonly Criterion[]): SparseVector =>
    coordinates.interaction(resolveCriteria(criteria, coordinates.size, options));
  const zero = { indices: [], values: [] };
  return (options.bounds ?? []).map(({ of, minus, atLeast, atMost }, position) => {
    const limits = [atLeast, atMost].filter((limit) => limit !== undefined);
    if (!of?.length || minus?.length === 0 || limits.length === 0 || !limits.every(Number.isFinite)) {
      throw new RangeError(`expected bound ${position} to have criteria in "of", and a finite "atLeast" or "atMost"`);
    }
    const [own, other] = [indexOf(of), minus ? indexOf(minus) : zero];
    return [
      ...(atLeast === undefined ? [] : [{ ...difference(own, other), bound: atLeast }]),
      ...(atMost === undefined ? [] : [{ ...difference(other, own), bound: -atMost }]),
    ];
  });
}

/** Names the preferences (`demands`) and bounds that are among the constraints of a solver's `conflict`. */
export function contradiction(
  { size, order }: Coordinates,
  conflict: readonly Constraint[],
  demands: readonly Constraint[],
  bounds: readonly (readonly Constraint[])[],
): Contradiction {
  const opposed = new Set(conflict);
  const conflicting = [...demands.keys()].filter((index) => opposed.has(demands[index]));
  const conflictingBounds = [...bounds.keys()].filter((index) => bounds[index].some((side) => opposed.has(side)));
  const culprits = Object.entries({ preferences: conflicting, bounds: conflictingBounds })
    .filter(([, positions]) => positions.length > 0)
    .map(([kind, positions]) => `${kind} (at ${positions.join(", ")})`);
  const verdict =
    order === size ? "no capacity meets them" : `no ${order}-additive capacity meets them; a higher order may`;
  const message = `contradictory ${culprits.join(" and ")}: ${verdict}`;
  return Object.assign(new RangeError(message), { conflicting, conflictingBounds });
}
