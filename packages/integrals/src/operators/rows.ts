import {
  type AnyCapacity,
  type Capacity,
  emptyRanking,
  type Ranking,
  rankRow,
  readRow,
  toCapacity,
  weighChain,
} from "@sureword/fuzzy-measures";

/** A ranked row, with μ of its first 1, 2, … n criteria. */
export interface Chain extends Ranking {
  readonly weights: Float64Array;
}

export type RowIntegral = (measure: AnyCapacity, row: ArrayLike<number>) => number;

/** One for each size met, so that a row allocates nothing. */
const scratch: Chain[] = [];

export function checkSize({ size }: Capacity, given: number, what: string): void {
  if (given !== size) throw new RangeError(`expected ${size} ${what}, one for each criterion, got ${given}`);
}

/** The result holds until the next call. */
export function chainOf(measure: AnyCapacity, row: ArrayLike<number>): Chain {
  const source = toCapacity(measure);
  const { size } = source;
  checkSize(source, row.length, "values");
  scratch[size] ??= { ...emptyRanking(size), weights: new Float64Array(size) };
  const chain = scratch[size];
  rankRow(row, chain);
  weighChain(source, chain, chain.weights);
  return chain;
}

export function countRows(source: Capacity, columns: readonly Float64Array[]): number {
  checkSize(source, columns.length, "columns");
  const rows = columns[0].length;
  const uneven = columns.findIndex((column) => column.length !== rows);
  if (uneven >= 0) throw new RangeError(`expected ${rows} rows in column ${uneven}, got ${columns[uneven].length}`);
  return rows;
}

export function mapRows(integral: RowIntegral, measure: AnyCapacity, columns: readonly Float64Array[]): Float64Array {
  const source = toCapacity(measure);
  const results = new Float64Array(countRows(source, columns));
  const values = new Float64Array(source.size);
  for (let row = 0; row < results.length; row++) results[row] = integral(source, readRow(columns, row, values));
  return results;
}
