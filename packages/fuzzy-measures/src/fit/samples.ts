import { dot } from "@sureword/numeric";
import { checkCount, checkNames, finiteCopy } from "../forms/checks.js";
import type { Capacity, Naming } from "../forms/types.js";

export interface FitOptions extends Naming {
  /** Fit a k-additive capacity. By default the order is the number of criteria, which restricts nothing. */
  readonly order?: number;
  /** One for each row, 0 or more. */
  readonly weights?: ArrayLike<number>;
}

export interface FitReport {
  readonly error: number;
  /** False when the solver stopped short of its goal. The result is a valid capacity either way. */
  readonly converged: boolean;
}

export type Fit<Form extends Capacity = Capacity> = Form & FitReport;

/** Copies descriptors and not values, which would expand a compact form. */
export function withReport<Form extends Capacity, Report extends FitReport>(form: Form, report: Report): Form & Report {
  return Object.freeze(Object.defineProperties({ ...report }, Object.getOwnPropertyDescriptors(form))) as Form & Report;
}

/** Rows that have been checked. */
export interface Samples {
  readonly columns: readonly Float64Array[];
  readonly targets: Float64Array;
  /** The rows' weights, which sum to 1. Without them the rows weigh the same. */
  readonly shares?: Float64Array;
}

/** A `Float64Array` is not copied. Any other list is, so that the hot loops meet only one type. */
function finiteColumn(values: ArrayLike<number>, rows: number, what: string): Float64Array {
  if (values.length !== rows) throw new RangeError(`expected ${rows} rows in ${what}, got ${values.length}`);
  if (!(values instanceof Float64Array)) return finiteCopy(values, `the values of ${what}`);
  // A finite sum of squares clears every value, and takes less time than testing each.
  const row = Number.isFinite(dot(values, values, rows)) ? -1 : values.findIndex((value) => !Number.isFinite(value));
  if (row >= 0) throw new RangeError(`expected finite numbers in ${what}, got ${values[row]} at row ${row}`);
  return values;
}

/** Each row's share of the total weight. */
function rowShares(weights: ArrayLike<number>): Float64Array {
  const copy = Float64Array.from(weights);
  const total = copy.reduce((sum, weight) => sum + weight, 0);
  if (!(total > 0) || copy.some((weight) => weight < 0)) {
    throw new RangeError("expected row weights of 0 or more, and not all 0");
  }
  return copy.map((weight) => weight / total);
}

export function checkSamples(
  columns: readonly ArrayLike<number>[],
  targets: ArrayLike<number>,
  options: FitOptions,
): Samples {
  const { names, weights } = options;
  const rows = targets.length;
  checkCount(columns.length, "the number of columns");
  checkCount(rows, "the number of rows");
  checkNames(columns.length, options);
  return {
    targets: finiteColumn(targets, rows, "the targets"),
    columns: columns.map((column, index) => finiteColumn(column, rows, `column ${names?.[index] ?? index}`)),
    shares: weights && rowShares(finiteColumn(weights, rows, "the weights")),
  };
}

/**
 * Columns whose Choquet integral is each row's error, scaled so that the squares sum to the weighted mean squared error.
 * A normalised integral commutes with shifting and scaling a row, so the solvers need know neither targets nor weights.
 * Rows of zeros, which add no error, fill each column to `length`.
 */
export function errorColumns({ columns, targets, shares }: Samples, length: number = targets.length): Float64Array[] {
  const scales = shares?.map(Math.sqrt) ?? new Float64Array(targets.length).fill(1 / Math.sqrt(targets.length));
  return columns.map((column) => scaledErrors(column, targets, scales, new Float64Array(length)));
}

function scaledErrors(
  column: Float64Array,
  targets: Float64Array,
  scales: Float64Array,
  into: Float64Array,
): Float64Array {
  for (let row = 0; row < column.length; row++) into[row] = (column[row] - targets[row]) * scales[row];
  return into;
}
