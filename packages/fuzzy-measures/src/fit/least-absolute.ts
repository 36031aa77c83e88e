import { type SparseVector, sparseDot } from "@sureword/numeric";
import { readRow } from "../forms/chain.js";
import { normalization } from "./coordinates.js";
import { coordinatesFor } from "./family.js";
import { checkOrder } from "./limits.js";
import { FREE, type SolverOptions, solveLinear } from "./linear-program.js";
import { checkSamples, type Fit, type FitOptions, withReport } from "./samples.js";

/** The linear program holds every row, unlike the Gram matrix of least squares. */
const MOST_ENTRIES = 2e7;

function checkEntries(rows: number, entriesInRow: number, size: number): void {
  if (rows * entriesInRow <= MOST_ENTRIES) return;
  const advice = rows * size <= MOST_ENTRIES ? "order 1 would work, as would" : "use";
  throw new RangeError(
    `least absolute deviation takes at most ${Math.floor(MOST_ENTRIES / entriesInRow)} rows at this size and order, got ${rows}; ${advice} fitLeastSquares`,
  );
}

/**
 * The normalised capacity whose Choquet integral has the least mean absolute `error`, which outliers sway less.
 * It solves the dual program, which has one equation for each unknown of the capacity, however many rows there are.
 */
export async function fitLeastAbsolute(
  columns: readonly ArrayLike<number>[],
  targets: ArrayLike<number>,
  options: FitOptions & SolverOptions = {},
): Promise<Fit> {
  const size = columns.length;
  const coordinates = coordinatesFor(size, checkOrder(size, options.order));
  const total = normalization(coordinates);
  const samples = checkSamples(columns, targets, options);
  checkEntries(targets.length, total.indices.length, size);
  const shares = samples.shares ?? new Float64Array(targets.length).fill(1 / targets.length);
  const values = new Float64Array(size);
  const errors = Array.from(samples.targets, (target, row) =>
    coordinates.integral(readRow(samples.columns, row, values).map((value) => value - target)),
  );
  const { constraints, extra } = coordinates.listMonotonicity(0);
  const { prices, converged } = await solveLinear(
    {
      layout: "csc",
      vectors: [...scaledToOne(errors), ...constraints, total],
      unknowns: [
        ...Array.from(shares, (share) => ({ gain: 0, lower: -share * shares.length, upper: share * shares.length })),
        ...constraints.map(() => ({ ...FREE, gain: 0, lower: 0 })),
        { ...FREE, gain: 1 },
      ],
      rows: Array.from({ length: coordinates.count + extra }, () => ({ lower: 0, upper: 0 })),
    },
    options,
  );
  const fitted = coordinates.capacity(prices, options);
  const point = coordinates.locate(fitted);
  const error = errors.reduce((sum, vector, row) => sum + shares[row] * Math.abs(sparseDot(vector, point)), 0);
  return withReport(fitted, { error, converged });
}

/** The solver drops tiny entries and refuses huge ones, so the data's unit must not reach it. */
function scaledToOne(vectors: readonly SparseVector[]): SparseVector[] {
  let sum = 0;
  for (const { values } of vectors) sum += values.reduce((largest, value) => Math.max(largest, Math.abs(value)), 0);
  const scale = sum / vectors.length || 1;
  return vectors.map(({ indices, values }) => ({ indices, values: values.map((value) => value / scale) }));
}
