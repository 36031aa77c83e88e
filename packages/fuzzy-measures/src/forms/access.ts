import { resolveCriteria } from "./checks.js";
import { sumOfTerms } from "./k-additive.js";
import { bitmaskOf, membersOf } from "./subsets.js";
import { mobius, toCapacity } from "./table.js";
import type { AnyCapacity, Criterion } from "./types.js";

/** μ of one subset. */
export function weightOf(measure: AnyCapacity, criteria: readonly Criterion[]): number {
  const source = toCapacity(measure);
  const members = resolveCriteria(criteria, source.size, source);
  if (source.form === "table") return source.values[bitmaskOf(members)];
  if (source.form === "cardinal") return source.levels[members.length];
  const present = new Set(members);
  return sumOfTerms(source.terms.filter((term) => term.members.every((member) => present.has(member))));
}

/** μ(N). */
export function totalWeight(measure: AnyCapacity): number {
  const source = toCapacity(measure);
  if (source.form === "k-additive") return sumOfTerms(source.terms);
  return source.form === "cardinal" ? source.levels[source.size] : source.values[source.values.length - 1];
}

/** Visits each Möbius coefficient that is not zero. */
export function forEachTerm(
  measure: AnyCapacity,
  visit: (members: readonly number[], coefficient: number) => void,
): void {
  const source = toCapacity(measure);
  if (source.form === "k-additive") {
    for (const { members, coefficient } of source.terms) visit(members, coefficient);
    return;
  }
  (measure.form === "mobius" ? measure : mobius(source)).values.forEach((coefficient, subset) => {
    if (coefficient !== 0) visit(membersOf(subset), coefficient);
  });
}
