import { checkEnds, checkNames, describeSubset, finiteCopy, seal, TOLERANCE } from "./checks.js";
import { largestBelow, membersOf, removeRounding, sumOverSubsets } from "./subsets.js";
import type { AnyCapacity, Capacity, Mobius, Naming, TableCapacity } from "./types.js";

function countCriteria(values: ArrayLike<number>): number {
  const size = Math.log2(values.length);
  if (Number.isInteger(size) && size >= 1) return size;
  throw new RangeError(`expected one value for each subset (2, 4, 8, … of them), got ${values.length}`);
}

function checkMonotone(values: Float64Array, naming: Naming): void {
  const slack = TOLERANCE * values[values.length - 1];
  for (let subset = 1; subset < values.length; subset++) {
    const largest = largestBelow(values, subset);
    if (values[subset] >= largest - slack) continue;
    const members = membersOf(subset);
    const culprit = members.find((member) => values[subset ^ (1 << member)] === largest);
    const smaller = culprit === undefined ? [] : members.filter((member) => member !== culprit);
    throw new RangeError(
      `expected a monotone capacity, but ${describeSubset(members, naming)} weighs ${values[subset]}, ` +
        `less than its subset ${describeSubset(smaller, naming)} at ${largest}`,
    );
  }
}

/** A capacity from its 2^n values, where bit i of the index stands for criterion i. Throws if they are not one. */
export function capacity(values: ArrayLike<number>, options: Naming = {}): TableCapacity {
  const size = countCriteria(values);
  const naming = checkNames(size, options);
  const copy = finiteCopy(values, "a capacity's values");
  checkEnds(copy[0], copy[copy.length - 1]);
  checkMonotone(copy, naming);
  return seal<TableCapacity>({ form: "table", size, ...naming, values: removeRounding(copy) });
}

/** The capacity that a Möbius form stands for (its zeta transform). Any other form is given back as it is. */
export function toCapacity(measure: AnyCapacity): Capacity {
  if (measure?.form === undefined) throw new TypeError("expected a capacity; make one with capacity(values)");
  return measure.form === "mobius" ? measure.capacity : measure;
}

/** The Möbius transform, with a coefficient for every subset. */
export function mobius(measure: AnyCapacity): Mobius {
  const source = toCapacity(measure);
  const values = sumOverSubsets(source.values.slice(), -1);
  return seal<Mobius>({
    form: "mobius",
    size: source.size,
    ...checkNames(source.size, source),
    values,
    capacity: source,
  });
}

/** A Möbius form from its 2^n coefficients. Throws if they are not a capacity's. */
export function mobiusCapacity(coefficients: ArrayLike<number>, options: Naming = {}): Mobius {
  const size = countCriteria(coefficients);
  const values = finiteCopy(coefficients, "Möbius coefficients");
  const source = capacity(sumOverSubsets(values.slice(), 1), options);
  return seal<Mobius>({ form: "mobius", size, ...checkNames(size, options), values, capacity: source });
}
