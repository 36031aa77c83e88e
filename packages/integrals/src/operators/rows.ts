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

/** Arithmetic would take null for 0, and text from a CSV file would be ranked as text, with "9" above "10". */
function checkNumbers(values: ArrayLike<number>): ArrayLike<number> {
  for (let index = 0; index < values.length; index++) {
    if (typeof values[index] !== "number") {
      throw new TypeError(`expected numbers, got ${JSON.stringify(values[index])} at index ${index}`);
    }
  }
  return values;
}

/** The result holds until the next call. */
export function chainOf(measure: AnyCapacity, row: ArrayLike<number>): Chain {
  const source = toCapacity(measure);
  const { size } = source;
  checkSize(source, row.length, "values");
  scratch[size] ??= { ...emptyRanking(size), weights: new Float64Array(size) };
  const chain = scratch[size];
  rankRow(checkNumbers(row), chain);
  weighChain(source, chain, chain.weights);
  return chain;
}

export type Columns = readonly ArrayLike<number>[];

/** A `Float64Array` is not copied. Any other list is, so that the hot loops meet only one type. */
export function checkColumns(source: Capacity, columns: Columns): Float64Array[] {
  checkSize(source, columns.length, "columns");
  const rows = columns[0].length;
  if (rows === undefined) throw new TypeError(`expected each column to be a list of numbers, got ${columns[0]}`);
  const uneven = columns.findIndex((column) => column.length !== rows);
  if (uneven >= 0) throw new RangeError(`expected ${rows} rows in column ${uneven}, got ${columns[uneven].length}`);
  return columns.map((column) => (column instanceof Float64Array ? column : Float64Array.from(checkNumbers(column))));
}

export function mapRows(integral: RowIntegral, measure: AnyCapacity, given: Columns): Float64Array {
  const source = toCapacity(measure);
  const columns = checkColumns(source, given);
  const results = new Float64Array(columns[0].length);
  const values = new Float64Array(source.size);
  for (let row = 0; row < results.length; row++) results[row] = integral(source, readRow(columns, row, values));
  return results;
}
