import { checkDegrees } from "./transforms.js";

/** A class's fused possibility, from its lowest and highest among the sources, and the sources' agreement h. */
export type FusionRule = (lowest: number, highest: number, agreement: number) => number;

type Distributions = readonly ArrayLike<number>[];

/** Where the sources share no class, there is nothing to normalise, and the rule falls back on the disjunction. */
export function conjunctiveRule(lowest: number, highest: number, agreement: number): number {
  return agreement > 0 ? lowest / agreement : highest;
}

export function disjunctiveRule(_lowest: number, highest: number): number {
  return highest;
}

export function adaptiveRule(lowest: number, highest: number, agreement: number): number {
  return Math.max(conjunctiveRule(lowest, highest, agreement), Math.min(1 - agreement, highest));
}

function envelope(distributions: Distributions, pick: (left: number, right: number) => number): Float64Array {
  if (distributions.length === 0) throw new RangeError("expected at least one possibility distribution, got none");
  const bound = Float64Array.from(distributions[0]);
  for (const distribution of distributions) {
    checkDegrees(distribution, "possibilities");
    if (distribution.length !== bound.length) {
      throw new RangeError(`expected ${bound.length} classes in each distribution, got ${distribution.length}`);
    }
    for (let index = 0; index < bound.length; index++) bound[index] = pick(bound[index], distribution[index]);
  }
  return bound;
}

/** h: the highest possibility that all sources grant to one class. 0 is total conflict. */
export function agreementOf(distributions: Distributions): number {
  return envelope(distributions, Math.min).reduce((highest, lowest) => Math.max(highest, lowest));
}

function fuse(distributions: Distributions, rule: FusionRule): Float64Array {
  const agreement = agreementOf(distributions);
  const highest = envelope(distributions, Math.max);
  return envelope(distributions, Math.min).map((lowest, index) => rule(lowest, highest[index], agreement));
}

/** min π / h: for sources that are all reliable. */
export function conjunctive(distributions: Distributions): Float64Array {
  return fuse(distributions, conjunctiveRule);
}

/** max π: for sources of which at least one is reliable. */
export function disjunctive(distributions: Distributions): Float64Array {
  return fuse(distributions, disjunctiveRule);
}

/** Dubois and Prade's max(min π / h, min(1 − h, max π)): conjunctive in agreement, disjunctive in conflict. */
export function adaptive(distributions: Distributions): Float64Array {
  return fuse(distributions, adaptiveRule);
}
