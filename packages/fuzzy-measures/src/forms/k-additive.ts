import { checkCount, checkEnds, checkNames, describeSubset, resolveCriteria, seal, TOLERANCE } from "./checks.js";
import { bitmaskOf, MOST_TABLE_CRITERIA, membersOf, removeRounding, subsetTable, sumOverSubsets } from "./subsets.js";
import type { Criterion, KAdditiveCapacity, Naming, Term } from "./types.js";

export interface TermInput {
  readonly members: readonly Criterion[];
  readonly coefficient: number;
}

/** What `criterion` adds on joining `others`. */
export interface Rise {
  readonly criterion: number;
  readonly others: readonly number[];
  readonly amount: number;
}

export function sumOfTerms(terms: readonly Term[]): number {
  return terms.reduce((sum, term) => sum + term.coefficient, 0);
}

export function expandTerms(size: number, terms: readonly Term[]): Float64Array {
  const values = subsetTable(size);
  for (const { members, coefficient } of terms) values[bitmaskOf(members)] += coefficient;
  return sumOverSubsets(values, 1);
}

/** `terms` are those of the criterion. Only partners in a negative term can lower its rise, but others may offset them. */
function leastRise(criterion: number, terms: readonly Term[], enough: number): Rise {
  const lowering = terms.filter((term) => term.members.length === 1 || term.coefficient < 0);
  const partners = [...new Set(lowering.flatMap((term) => term.members))].filter((member) => member !== criterion);
  const bound = { criterion, others: partners, amount: sumOfTerms(lowering) };
  if (bound.amount >= enough || terms.every((term) => term.members.length <= 2)) return bound;
  if (partners.length > MOST_TABLE_CRITERIA) {
    throw new RangeError(
      `cannot check monotonicity: above order 2, a criterion may share negative terms with at most ${MOST_TABLE_CRITERIA} others, and criterion ${criterion} has ${partners.length}`,
    );
  }
  const amongPartners = terms
    .map(({ members, coefficient }) => ({
      members: members.filter((member) => member !== criterion).map((member) => partners.indexOf(member)),
      coefficient,
    }))
    .filter(({ members }) => !members.includes(-1));
  const rises = expandTerms(partners.length, amongPartners);
  const least = rises.reduce((best, rise, subset) => (rise < rises[best] ? subset : best), 0);
  return { criterion, others: membersOf(least).map((position) => partners[position]), amount: rises[least] };
}

/** The least rise of each criterion for which that is below `enough`. */
export function risesBelow(size: number, terms: readonly Term[], enough: number): Rise[] {
  const termsOf = Array.from({ length: size }, (): Term[] => []);
  for (const term of terms) for (const member of term.members) termsOf[member].push(term);
  return termsOf.map((own, criterion) => leastRise(criterion, own, enough)).filter((rise) => rise.amount < enough);
}

function checkTerms(size: number, inputs: readonly TermInput[], naming: Naming): Term[] {
  const seen = new Set<string>();
  return inputs.map((input) => {
    const members = Object.freeze(resolveCriteria(input.members, size, naming));
    const { coefficient } = input;
    const subset = describeSubset(members, naming);
    if (!Number.isFinite(coefficient)) throw new RangeError(`expected a finite term for ${subset}, got ${coefficient}`);
    if (members.length === 0) checkEnds(coefficient, 1);
    if (seen.has(members.join())) throw new RangeError(`expected one term for ${subset}, got two`);
    seen.add(members.join());
    return Object.freeze({ members, coefficient });
  });
}

/** A capacity from its Möbius coefficients that are not zero. It never builds 2^n values unless they are asked for. */
export function kAdditive(size: number, inputs: readonly TermInput[], options: Naming = {}): KAdditiveCapacity {
  checkCount(size, "the number of criteria");
  const naming = checkNames(size, options);
  const terms = checkTerms(size, inputs, naming).filter((term) => term.coefficient !== 0 && term.members.length > 0);
  const total = sumOfTerms(terms);
  checkEnds(0, total);
  const [fall] = risesBelow(size, terms, -TOLERANCE * total);
  if (fall) {
    throw new RangeError(
      `expected a monotone capacity, but adding ${describeSubset([fall.criterion], naming)} ` +
        `to ${describeSubset(fall.others, naming)} lowers its weight by ${-fall.amount}`,
    );
  }
  const order = terms.reduce((largest, term) => Math.max(largest, term.members.length), 1);
  return seal<KAdditiveCapacity>({ form: "k-additive", size, ...naming, order, terms: Object.freeze(terms) }, () => {
    const values = expandTerms(size, terms);
    // Rounding in a sum of many terms must not make a normalised capacity weigh 1.0000000000000002.
    if (Math.abs(total - 1) < 1e-14) values[values.length - 1] = 1;
    return removeRounding(values);
  });
}
