import { type FitContext, type Labelled, rowsWhere, shuffle } from "@sureword/core";
import { choosePenalty } from "./choose-penalty.js";
import { type Draft, descend, withoutShifts } from "./descend.js";
import { placeKnots, rowsForKnots } from "./knots.js";
import { biasAt, logOdds, readUtilities, slopesAndFolds } from "./objective.js";
import { addPairs } from "./pairs.js";
import { knotOffsets, locateRows, type Sample } from "./sample.js";
import { startingDraft } from "./start.js";
import type { ChoquisticState } from "./state.js";

export interface ChoquisticOptions {
  readonly knots: number;
  readonly pairs: number;
  readonly penalty?: number;
}

/** Steps of each stage, on a table of `USUAL_ROWS`. Their number follows the square root of the table's size. */
const STEPS = { additive: 150, firstPairs: 150, last: 700 } as const;
const USUAL_ROWS = 120_000;
const ROWS_BEFORE_THINNING = 20_000;
const ROWS_FOR_MEANS = 5000;

/**
 * Keeps each row with a chance that grows with the draft's error on it, and weights it by the inverse. The loss stays
 * unbiased, and steps are not spent on the many words that are plainly right.
 */
function thinEasyRows({ layout, point }: Draft, sample: Sample, rows: Uint32Array, random: () => number): Uint32Array {
  const odds = logOdds(
    layout,
    point,
    sample,
    rowsWhere(sample.rows, () => true),
  );
  return rows.filter((row) => {
    const error = Math.abs(sample.correct[row] - 1 / (1 + Math.exp(-odds[row])));
    const chance = Math.min(1, 0.05 + 3 * error);
    sample.weights[row] = 1 / chance;
    return random() < chance;
  });
}

function meanUtilities({ layout, point }: Draft, sample: Sample, rows: Uint32Array): number[] {
  const utilities = new Float64Array(layout.inputs);
  const sums = new Float64Array(layout.inputs);
  for (const row of rows) {
    readUtilities(sample.places, row, point, utilities);
    for (let input = 0; input < sums.length; input++) sums[input] += utilities[input];
  }
  return Array.from(sums, (sum) => Math.min(1, Math.max(0, 0.5 + sum / Math.max(1, rows.length))));
}

function stateOf({ layout, point }: Draft, knots: readonly number[][]): Omit<ChoquisticState, "typical" | "penalty"> {
  const { offsets, pairs, anchor } = layout;
  const { slopes, folds } = slopesAndFolds(layout, point);
  const scale = slopes.reduce((sum, slope) => sum + slope, 0);
  return {
    bias: point[biasAt(layout)] - scale / 2,
    scale,
    shapley: Array.from(slopes, (slope, input) => (scale > 0 ? slope / scale : Number(input === anchor))),
    interactions: [...folds.keys()]
      .filter((pair) => folds[pair] !== 0)
      .map((pair) => ({ first: pairs[2 * pair], second: pairs[2 * pair + 1], index: (2 * folds[pair]) / scale })),
    utilities: knots.map((x, input) => ({ x, y: [...point.subarray(offsets[input], offsets[input + 1])] })),
  };
}

export function fit(train: Labelled, options: ChoquisticOptions, context: FitContext): ChoquisticState {
  if (train.rows === 0 || train.columns.length === 0) throw new Error("expected at least one row and one measure");
  const { random } = context;
  const knotRows = rowsForKnots(train);
  const knots = train.columns.map((column) => placeKnots(column, knotRows, options.knots - 1));
  const sample = locateRows(train, knots);
  const everyRow = shuffle(
    rowsWhere(train.rows, () => true),
    random,
  );
  const start = (rows: Uint32Array): Draft => startingDraft(sample, rows, knotOffsets(knots));
  const penalty = options.penalty ?? choosePenalty({ train, knots, sample, rows: everyRow, start }, context);
  const effort = Math.max(0.3, Math.sqrt(train.rows / USUAL_ROWS));
  const refine = (draft: Draft, rows: Uint32Array, steps: number): Draft =>
    descend(draft, sample, { rows, penalty, steps: Math.round(steps * effort), random });

  let draft = refine(start(everyRow), everyRow, STEPS.additive);
  const rows = train.rows > ROWS_BEFORE_THINNING ? thinEasyRows(draft, sample, everyRow, random) : everyRow;
  draft = refine(addPairs(draft, sample, rows, Math.ceil(options.pairs / 2)), rows, STEPS.firstPairs);
  draft = refine(addPairs(draft, sample, rows.toReversed(), Math.floor(options.pairs / 2)), rows, STEPS.last);
  draft = withoutShifts(draft, sample);
  const typical = meanUtilities(draft, sample, everyRow.subarray(0, ROWS_FOR_MEANS));
  return { ...stateOf(draft, knots), typical, penalty };
}
