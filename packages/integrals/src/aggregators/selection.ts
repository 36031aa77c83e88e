import { type FitContext, fitAndStopParts, type Labelled, selectColumns } from "@sureword/core";
import { type Capacity, interaction, shapley } from "@sureword/fuzzy-measures";
import { choquetColumns } from "../operators/choquet-columns.js";
import { labelFitter, type OrderOptions } from "./least-squares.js";

export interface Candidate {
  readonly inputs: readonly number[];
  readonly capacity: Capacity;
  /** The mean squared error on rows that the capacity was not fitted to. */
  readonly devError: number;
}

const FEWEST_INPUTS = 2;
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

function eliminate(fit: (inputs: readonly number[]) => Capacity, dev: Labelled): Candidate[] {
  const path: Candidate[] = [];
  for (let inputs = [...dev.columns.keys()]; ; ) {
    const capacity = fit(inputs);
    path.push({ inputs, capacity, devError: squaredError(capacity, selectColumns(dev, inputs)) });
    if (inputs.length <= FEWEST_INPUTS) return path;
    inputs = inputs.toSpliced(mostRedundant(capacity), 1);
  }
}

/** Every size from all inputs down. Without a dev part, held-out groups set the path, and all rows then refit it. */
export function selectionPath(train: Labelled, options: OrderOptions, context: FitContext): Candidate[] {
  const [kept, heldOut] = fitAndStopParts(train, context);
  const fit = labelFitter(train, options, context);
  if (kept.rows === train.rows) return eliminate(fit, heldOut);
  // The host's `once` is for the whole of `train`.
  const path = eliminate(labelFitter(kept, options, { warn: context.warn }), heldOut);
  return path.map((step) => ({ ...step, capacity: fit(step.inputs) }));
}
