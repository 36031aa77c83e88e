/** One way of doing some work. */
export type Runner =
  /** A whole process, whose standard output is thrown away. `stdin` is a file. */
  | { readonly argv: readonly string[]; readonly stdin?: string }
  /** A call in this process. */
  | { readonly call: () => unknown }
  /** Work that times itself, and gives its seconds. */
  | { readonly seconds: () => number | Promise<number> };

/** One row of the table. Its ratio is the peer's time over ours, so above 1 we are faster. */
export interface Case {
  readonly work: string;
  readonly input: string;
  readonly ours: Runner;
  readonly peer?: Runner & { readonly name: string };
  /** The ratio that must be reached, and the one aimed at. "At most 8 times as long" is 1 / 8. */
  readonly floor?: number;
  readonly target?: number;
}

/** What each file of `cases` default-exports. A generator makes each input only when its turn comes. */
export type Cases = () => Iterable<Case> | AsyncIterable<Case>;
