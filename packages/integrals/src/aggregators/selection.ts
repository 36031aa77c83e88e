import { type FitContext, type Labelled, rowsWhere, selectColumns, selectRows, shuffle } from "@sureword/core";
import { type Capacity, interaction, shapley } from "@sureword/fuzzy-measures";
import { choquetColumns } from "../operators/index.js";
import { labelFitter, type OrderOptions } from "./least-squares.js";

export interface Candidate {
  readonly inputs: readonly number[];
  readonly capacity: Capacity;
  /** The mean squared error on rows that the capacity was not fitted to. */
  readonly devError: number;
}

const FEWEST_INPUTS = 2;
const HELD_OUT_SHARE = 1 / 4;
/** An interaction must be this far below the average to count, so that rounding decides nothing. */
const ROUNDING = 1e-9;

/**
 * The criterion to drop next: the least important of those that have a pairwise interaction below the average, since
 * another can stand in for them. If all interactions are equal, the least important of all.
 */
export function mostRedundant(source: Capacity): number {
  const { size } = source;
  const importance = shapley(source);
  const pairs = interaction(source);
  const average = pairs.flatMap((row) => [...row]).reduce((sum, index) => sum + index, 0) / (size * (size - 1));
  const criteria = [...importance.keys()];
  const redundant = criteria.filter((own) =>
    pairs[own].some((index, other) => other !== own && index < average - ROUNDING),
  );
  return (redundant.length > 0 ? redundant : criteria).reduce((least, next) =>
    importance[next] < importance[least] ? next : least,
  );
}

function squaredError(source: Capacity, { columns, correct, rows }: Labelled): number {
  const scores = choquetColumns(source, columns);
  let sum = 0;
  for (let row = 0; row < rows; row++) sum += (scores[row] - correct[row]) ** 2;
  return sum / rows;
}

function eliminate(train: Labelled, dev: Labelled, options: OrderOptions, context: FitContext): Candidate[] {
  const fit = labelFitter(train, options, context);
  const path: Candidate[] = [];
  for (let inputs = [...train.columns.keys()]; ; ) {
    const capacity = fit(inputs);
    path.push({ inputs, capacity, devError: squaredError(capacity, selectColumns(dev, inputs)) });
    if (inputs.length <= FEWEST_INPUTS) return path;
    inputs = inputs.toSpliced(mostRedundant(capacity), 1);
  }
}

/** A quarter of the groups or, with only one, its last quarter. */
function heldOutTest({ groups, rows }: Labelled, random: () => number): (row: number) => boolean {
  const dealt = shuffle([...new Set(groups)], random);
  if (dealt.length < 2) return (row) => row >= Math.floor(rows * (1 - HELD_OUT_SHARE));
  const heldOut = new Set(dealt.slice(0, Math.ceil(dealt.length * HELD_OUT_SHARE)));
  return (row) => heldOut.has(groups[row]);
}

/** Every size from all inputs down. Without a dev part, held-out groups set the path, and all rows then refit it. */
export function selectionPath(train: Labelled, options: OrderOptions, context: FitContext): Candidate[] {
  if (context.dev?.rows) return eliminate(train, context.dev, options, context);
  if (train.rows < 2) return eliminate(train, train, options, context);
  const isHeldOut = heldOutTest(train, context.random);
  const [kept, heldOut] = [false, true].map((side) =>
    selectRows(
      train,
      rowsWhere(train.rows, (row) => isHeldOut(row) === side),
    ),
  );
  const refit = labelFitter(train, options, context);
  return eliminate(kept, heldOut, options, context).map((step) => ({ ...step, capacity: refit(step.inputs) }));
}
