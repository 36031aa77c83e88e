import { forEachTerm, totalWeight } from "./access.js";
import { cardinal } from "./cardinal.js";
import { checkCount, TOLERANCE, withLazyValues } from "./checks.js";
import { expandTerms, kAdditive, risesBelow, sumOfTerms } from "./k-additive.js";
import { membersOf } from "./subsets.js";
import { capacity, toCapacity } from "./table.js";
import type { AnyCapacity, Capacity, KAdditiveCapacity, Term } from "./types.js";

/** What is left of a capacity without its higher terms, which need not be a capacity. */
export interface Truncation {
  readonly terms: readonly Term[];
  /** The set function in bitmask order, built when first read. */
  readonly values: Readonly<Float64Array>;
  readonly monotone: boolean;
  /** Present when the set function is monotone and not zero. */
  readonly capacity?: KAdditiveCapacity;
}

/** The conjugate's coefficient of A is (−1)^(|A| + 1) times the sum of the coefficients of A's supersets. */
function conjugateTerms(terms: readonly Term[]): Term[] {
  const sums = new Map<string, Term>();
  for (const term of terms) {
    for (let subset = 1; subset < 2 ** term.members.length; subset++) {
      const members = membersOf(subset).map((position) => term.members[position]);
      const earlier = sums.get(members.join())?.coefficient ?? 0;
      sums.set(members.join(), { members, coefficient: earlier - (-1) ** members.length * term.coefficient });
    }
  }
  return [...sums.values()];
}

/** Above this order, spreading each term over its subsets costs more than a table would. */
const MOST_CONJUGATE_ORDER = 8;

/** The dual capacity, μ(N) − μ(N \ A). A compact form stays compact. */
export function conjugate(measure: AnyCapacity): Capacity {
  const source = toCapacity(measure);
  if (source.form === "k-additive" && source.order <= MOST_CONJUGATE_ORDER) {
    return kAdditive(source.size, conjugateTerms(source.terms), source);
  }
  const total = totalWeight(source);
  const flip = (values: Float64Array): Float64Array => values.map((value) => total - value).reverse();
  return source.form === "cardinal" ? cardinal(flip(source.levels), source) : capacity(flip(source.values), source);
}

/** Scales a capacity so that μ(N) = 1. */
export function normalize(measure: AnyCapacity): Capacity {
  const source = toCapacity(measure);
  const total = totalWeight(source);
  const scale = (value: number): number => value / total;
  if (source.form === "table") return capacity(source.values.map(scale), source);
  if (source.form === "cardinal") return cardinal(source.levels.map(scale), source);
  const terms = source.terms.map(({ members, coefficient }) => ({ members, coefficient: scale(coefficient) }));
  return kAdditive(source.size, terms, source);
}

/** Drops the Möbius terms of more than `order` criteria, without scaling the rest. */
export function truncate(measure: AnyCapacity, order: number): Truncation {
  checkCount(order, "the order");
  const { size } = measure;
  const terms: Term[] = [];
  forEachTerm(measure, (members, coefficient) => {
    if (members.length <= order) terms.push({ members, coefficient });
  });
  const total = sumOfTerms(terms);
  const noise = TOLERANCE * totalWeight(measure);
  const isZero = total <= noise;
  const monotone = risesBelow(size, terms, isZero ? -noise : -TOLERANCE * total).length === 0;
  const valid = monotone && !isZero ? { capacity: kAdditive(size, terms, measure) } : {};
  return withLazyValues({ terms, monotone, ...valid }, () => expandTerms(size, terms));
}
