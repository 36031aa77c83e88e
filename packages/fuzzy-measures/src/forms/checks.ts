import type { Capacity, Criterion, Mobius, Naming } from "./types.js";

/** Differences below this share of μ(N) are taken for rounding. */
export const TOLERANCE = 1e-9;

/** A copy, so that the caller's array cannot change a checked value. */
export function finiteCopy(values: ArrayLike<number>, what: string): Float64Array {
  const copy = new Float64Array(values.length);
  for (let index = 0; index < copy.length; index++) {
    if (!Number.isFinite(values[index])) {
      throw new RangeError(`expected ${what} to be finite numbers, got ${values[index]} at index ${index}`);
    }
    copy[index] = values[index];
  }
  return copy;
}

export function checkCount(count: number, what: string): void {
  if (!Number.isInteger(count) || count < 1) {
    throw new RangeError(`expected ${what} to be a whole number from 1 up, got ${count}`);
  }
}

export function checkEnds(empty: number, total: number): void {
  if (!(total > 0)) throw new RangeError(`expected the whole set to weigh more than 0, got ${total}`);
  if (Math.abs(empty) > TOLERANCE * total) throw new RangeError(`expected the empty set to weigh 0, got ${empty}`);
}

export function checkNames(size: number, { names }: Naming): Naming {
  if (names === undefined) return {};
  if (names.length !== size || new Set(names).size !== size || names.some((name) => typeof name !== "string")) {
    throw new RangeError(`expected ${size} different names, got ${JSON.stringify(names)}`);
  }
  return { names: Object.freeze([...names]) };
}

/** Positions in increasing order. */
export function resolveCriteria(criteria: readonly Criterion[], size: number, { names }: Naming): number[] {
  const members = criteria.map((criterion) => {
    const position = typeof criterion === "string" ? (names?.indexOf(criterion) ?? -1) : criterion;
    if (Number.isInteger(position) && position >= 0 && position < size) return position;
    const known = names ? `one of ${names.join(", ")}, or a position` : "a position";
    throw new RangeError(`expected a criterion to be ${known} from 0 to ${size - 1}, got ${JSON.stringify(criterion)}`);
  });
  if (new Set(members).size < members.length) {
    throw new RangeError(`expected each criterion once in a subset, got ${JSON.stringify(criteria)}`);
  }
  return members.sort((left, right) => left - right);
}

export function describeSubset(members: readonly number[], { names }: Naming): string {
  return `{${members.map((member) => names?.[member] ?? member).join(", ")}}`;
}

type Fields<Form> = Omit<Form, symbol | "values"> & { readonly values?: Float64Array };

/** Vouches for fields that have been checked. A compact form gives `expand`, which runs when `values` is first read. */
export function seal<Form extends Capacity | Mobius>(fields: Fields<Form>, expand?: () => Float64Array): Form {
  return Object.freeze(expand ? withLazyValues(fields, expand) : fields) as unknown as Form;
}

/** `values` is not enumerable, so that printing or copying the object never builds it. */
export function withLazyValues<Target extends object>(
  target: Target,
  expand: () => Float64Array,
): Target & { readonly values: Float64Array } {
  let values: Float64Array | undefined;
  const get = (): Float64Array => {
    values ??= expand();
    return values;
  };
  return Object.defineProperty(target, "values", { get }) as Target & { readonly values: Float64Array };
}
