import type { SparseVector } from "@sureword/numeric";
import type { Highs, ModelData } from "highs";

export interface SolverOptions {
  /** A loaded HiGHS. Node finds its own; a bundled page passes one, since only the page knows where its Wasm file is. */
  readonly solver?: Highs;
}

export interface Range {
  readonly lower: number;
  readonly upper: number;
}

/** Maximise the sum of gain × unknown. `vectors` are the rows of the matrix ("csr") or its columns ("csc"). */
export interface LinearProgram {
  readonly unknowns: readonly (Range & { readonly gain: number })[];
  readonly rows: readonly Range[];
  readonly layout: "csr" | "csc";
  readonly vectors: readonly SparseVector[];
}

export interface LinearSolution {
  readonly point: Float64Array;
  /** How fast the optimum rises with each row's bound. */
  readonly prices: Float64Array;
  readonly converged: boolean;
}

export const FREE: Range = { lower: Number.NEGATIVE_INFINITY, upper: Number.POSITIVE_INFINITY };

const SETTINGS = { output_flag: false, primal_feasibility_tolerance: 1e-10, dual_feasibility_tolerance: 1e-10 };

let loading: Promise<Highs> | undefined;

async function loadSolver(): Promise<Highs> {
  // Bundlers follow a literal name even in unused code, and would then pull in the solver and its Node imports.
  const name = "highs";
  try {
    return await (await import(/* @vite-ignore */ /* webpackIgnore: true */ name)).default();
  } catch (cause) {
    throw new Error('could not load the "highs" package; in a bundle, load it and pass it as the solver option', {
      cause,
    });
  }
}

function toModel({ unknowns, rows, layout, vectors }: LinearProgram, highs: Highs): ModelData {
  const starts = [0];
  const indices: number[] = [];
  const values: number[] = [];
  for (const vector of vectors) {
    vector.values.forEach((value, entry) => {
      if (value === 0) return;
      indices.push(vector.indices[entry]);
      values.push(value);
    });
    starts.push(indices.length);
  }
  const shape = { numRows: rows.length, numCols: unknowns.length };
  return {
    ...shape,
    sense: highs.constants.objectiveSense.maximize,
    colCost: unknowns.map((unknown) => unknown.gain),
    colLower: unknowns.map((unknown) => unknown.lower),
    colUpper: unknowns.map((unknown) => unknown.upper),
    rowLower: rows.map((row) => row.lower),
    rowUpper: rows.map((row) => row.upper),
    matrix: { ...shape, format: layout, starts, indices, values },
  };
}

export async function solveLinear(program: LinearProgram, { solver }: SolverOptions): Promise<LinearSolution> {
  if (!solver) loading ??= loadSolver();
  const highs = solver ?? ((await loading) as Highs);
  return highs.withModel(toModel(program, highs), (model) => {
    model.options.set(SETTINGS);
    const { modelStatus } = model.run();
    const { colValue, rowDual } = model.getSolution();
    return { point: colValue, prices: rowDual, converged: modelStatus === highs.constants.modelStatus.optimal };
  });
}
