import { checkCount, checkNames } from "../forms/checks.js";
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

function checkFinite(values: ArrayLike<number>, rows: number, what: string): void {
  if (values.length !== rows) throw new RangeError(`expected ${rows} rows in ${what}, got ${values.length}`);
  for (let row = 0; row < rows; row++) {
    if (!Number.isFinite(values[row])) {
      throw new RangeError(`expected finite numbers in ${what}, got ${values[row]} at row ${row}`);
    }
  }
}

export function checkSamples(columns: readonly Float64Array[], targets: Float64Array, options: FitOptions): void {
  checkCount(columns.length, "the number of columns");
  checkCount(targets.length, "the number of rows");
  checkNames(columns.length, options);
  checkFinite(targets, targets.length, "the targets");
  for (const [index, column] of columns.entries()) {
    checkFinite(column, targets.length, `column ${options.names?.[index] ?? index}`);
  }
  if (options.weights) checkFinite(options.weights, targets.length, "the weights");
}

/** Each row's share of the total weight. */
export function rowShares(weights: ArrayLike<number>): Float64Array {
  const copy = Float64Array.from(weights);
  const total = copy.reduce((sum, weight) => sum + weight, 0);
  if (!(total > 0) || copy.some((weight) => weight < 0)) {
    throw new RangeError("expected row weights of 0 or more, and not all 0");
  }
  return copy.map((weight) => weight / total);
}

/**
 * Columns whose Choquet integral is each row's error, scaled so that the squares sum to the weighted mean squared error.
 * A normalised integral commutes with shifting and scaling a row, so the solvers need know neither targets nor weights.
 */
export function errorColumns(
  columns: readonly Float64Array[],
  targets: Float64Array,
  options: FitOptions,
): Float64Array[] {
  checkSamples(columns, targets, options);
  const rows = targets.length;
  const scales = options.weights && rowShares(options.weights).map(Math.sqrt);
  const evenScale = 1 / Math.sqrt(rows);
  return columns.map((column) => {
    const errors = new Float64Array(rows);
    for (let row = 0; row < rows; row++)
      errors[row] = (column[row] - targets[row]) * (scales ? scales[row] : evenScale);
    return errors;
  });
}
