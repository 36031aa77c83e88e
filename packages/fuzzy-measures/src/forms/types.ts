declare const checked: unique symbol;

/** Only this package's constructors make one, and they check it. */
interface Checked {
  readonly [checked]: true;
  /** The number of criteria. */
  readonly size: number;
  readonly names?: readonly string[];
}

/** A criterion's position, counted from 0, or its name. */
export type Criterion = number | string;

export interface Naming {
  readonly names?: readonly string[];
}

/** One Möbius coefficient, with the criteria of its subset in increasing order. */
export type Term = { readonly members: readonly number[]; readonly coefficient: number };

interface Valued extends Checked {
  /** μ of each subset, where bit i of the index stands for criterion i. A compact form builds them when first read. */
  readonly values: Readonly<Float64Array>;
}

export interface TableCapacity extends Valued {
  readonly form: "table";
}

/** Holds only the Möbius coefficients that are not zero. */
export interface KAdditiveCapacity extends Valued {
  readonly form: "k-additive";
  /** The size of the largest term. */
  readonly order: number;
  readonly terms: readonly Term[];
}

/** A subset's weight depends only on its size. */
export interface CardinalCapacity extends Valued {
  readonly form: "cardinal";
  /** μ of a subset with 0, 1, … `size` members. */
  readonly levels: Readonly<Float64Array>;
}

/** A set function with μ(∅) = 0 and μ(N) > 0 that never falls as a set grows. μ(N) need not be 1. */
export type Capacity = TableCapacity | KAdditiveCapacity | CardinalCapacity;

export interface Mobius extends Checked {
  readonly form: "mobius";
  /** The Möbius coefficient of each subset, in bitmask order. */
  readonly values: Readonly<Float64Array>;
  readonly capacity: Capacity;
}

export type AnyCapacity = Capacity | Mobius;
