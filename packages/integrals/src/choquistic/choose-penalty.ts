import { type FitContext, type Labelled, rowsWhere, shuffle } from "@sureword/core";
import { type Draft, descend } from "./descend.js";
import { logLoss } from "./objective.js";
import { locateRows, type Sample } from "./sample.js";

/** From weak to strong, since a weight that a strong penalty has put out does not come back. */
const PENALTIES = [1, 3, 10, 40, 400];
/** A few errors make a noisy judge, so the penalty times the count of the rarer label is at least this. */
const LEAST_PENALTY_BY_ERRORS = 900;
const FOLDS = 4;
/** Folds are added until this many rows have been held out. */
const HELD_OUT_ROWS = 4000;
const MOST_JUDGED = 12_000;
const STEPS = 60;

interface Trial {
  draft: Draft;
  readonly fitRows: Uint32Array;
  loss(draft: Draft): number;
}

/** Whole groups are dealt to the folds in turn. With fewer groups than folds, each fold is a run of rows. */
function foldOfRow({ groups, rows }: Labelled, random: () => number): (row: number) => number {
  const dealt = shuffle([...new Set(groups)], random);
  if (dealt.length < FOLDS) return (row) => Math.floor((row * FOLDS) / rows);
  const folds = new Map(dealt.map((group, place) => [group, place % FOLDS]));
  const byRow = groups.map((group) => folds.get(group) ?? 0);
  return (row) => byRow[row];
}

export interface PenaltySearch {
  readonly train: Labelled;
  readonly knots: readonly (readonly number[])[];
  readonly sample: Sample;
  readonly rows: Uint32Array;
  /** A draft that has seen only the given rows' labels. */
  start(rows: Uint32Array): Draft;
}

function trialsOf({ train, knots, sample, rows, start }: PenaltySearch, { dev, random }: FitContext): Trial[] {
  const trial = (fitRows: Uint32Array, judge: Sample, judged: Uint32Array): Trial => ({
    draft: start(fitRows),
    fitRows,
    loss: ({ layout, point }) => logLoss(layout, point, judge, judged),
  });
  if (dev && dev.rows > 0)
    return [
      trial(
        rows,
        locateRows(dev, knots),
        rowsWhere(dev.rows, () => true),
      ),
    ];
  const foldOf = foldOfRow(train, random);
  const trials: Trial[] = [];
  for (let fold = 0, heldOut = 0; fold < FOLDS && heldOut < HELD_OUT_ROWS; fold++) {
    const judged = rows.filter((row) => foldOf(row) === fold).subarray(0, MOST_JUDGED);
    const fitRows = rows.filter((row) => foldOf(row) !== fold);
    if (fitRows.length > 0) trials.push(trial(fitRows, sample, judged));
    heldOut += judged.length;
  }
  return trials;
}

function penaltiesFor({ correct, rows }: Labelled): number[] {
  const right = correct.reduce((sum, label) => sum + label, 0);
  const least = Math.round(LEAST_PENALTY_BY_ERRORS / Math.max(1, Math.min(right, rows - right)));
  const first = Math.max(PENALTIES[0], least);
  return [first, ...PENALTIES.filter((penalty) => penalty >= 2 * first)];
}

/** Strengthens the penalty on a model without pairs for as long as that lowers the loss on held-out rows. */
export function choosePenalty(search: PenaltySearch, context: FitContext): number {
  const trials = trialsOf(search, context);
  const penalties = penaltiesFor(search.train);
  let best = { penalty: penalties[0], loss: Infinity };
  for (const penalty of penalties) {
    let loss = 0;
    for (const trial of trials) {
      const steps = penalty === penalties[0] ? 2 * STEPS : STEPS;
      trial.draft = descend(trial.draft, search.sample, {
        rows: trial.fitRows,
        penalty,
        steps,
        random: context.random,
      });
      loss += trial.loss(trial.draft);
    }
    if (loss >= best.loss) break;
    best = { penalty, loss };
  }
  return best.penalty;
}
