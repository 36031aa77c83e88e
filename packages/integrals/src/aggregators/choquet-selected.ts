import { type Aggregator, type Explanation, type Scores, selectColumns } from "@sureword/core";
import { type CapacityJson, capacityToJson } from "@sureword/fuzzy-measures";
import * as v from "valibot";
import { choquetColumns } from "../operators/choquet-columns.js";
import { contributionsFrom, typicalRow } from "./contributions.js";
import { clampScores, explainCapacity, openCapacity, parseCapacity } from "./integral-aggregator.js";
import { ORDER_HELP, type OrderOptions, parseOrder } from "./least-squares.js";
import { parseFields, sharePerInput, wholeNumber } from "./parsing.js";
import { selectionPath } from "./selection.js";

type Step = { readonly inputs: readonly number[]; readonly capacity: CapacityJson; readonly devError: number };

export type SelectedState = {
  /** From all inputs down to two. */
  readonly steps: readonly Step[];
  readonly chosen: number;
  readonly typical: readonly number[];
};

/** A comparison gets a row for each size up to this. The explanation lists every size. */
const LARGEST_VARIANT = 8;
/** A smaller set wins unless its error is higher by more than rounding. */
const ROUNDING = 1e-12;

function parseState(raw: unknown, inputs: number): SelectedState {
  const positions = v.pipe(
    v.array(wholeNumber(0, inputs - 1)),
    v.everyItem((input, index, all) => index === 0 || input > all[index - 1], "expected increasing positions"),
  );
  const step = v.strictObject({
    inputs: positions,
    capacity: v.unknown(),
    devError: v.pipe(v.number(), v.minValue(0)),
  });
  const fields = { steps: v.array(step), chosen: wholeNumber(0, inputs), typical: sharePerInput(inputs) };
  const state = parseFields("state field", fields, raw);
  if (state.chosen >= state.steps.length)
    throw new Error(`expected a step at position ${state.chosen}, the chosen one`);
  const steps = state.steps.map((saved) => ({
    ...saved,
    capacity: parseCapacity(saved.capacity, saved.inputs.length),
  }));
  return { ...state, steps };
}

function integrate({ capacity }: Step, columns: readonly Float64Array[]): Float64Array {
  return clampScores(choquetColumns(openCapacity(capacity), columns));
}

function explain({ steps, chosen, typical }: SelectedState): Explanation {
  const { importance, interaction } = explainCapacity(openCapacity(steps[chosen].capacity));
  const places = typical.map((_, input) => steps[chosen].inputs.indexOf(input));
  return {
    importance: places.map((place) => importance[place] ?? 0),
    interaction: places.map((row) => places.map((column) => interaction[row]?.[column] ?? 0)),
    selection: steps.map(({ inputs, devError }, step) => ({ inputs, devError, chosen: step === chosen })),
  };
}

function contributions({ steps, chosen, typical }: SelectedState, scores: Scores): Float64Array[] {
  const { inputs } = steps[chosen];
  const ofKept = contributionsFrom(
    inputs.map((input) => typical[input]),
    selectColumns(scores, inputs),
    (columns) => integrate(steps[chosen], columns),
  );
  return typical.map((_, input) => ofKept[inputs.indexOf(input)] ?? new Float64Array(scores.rows));
}

export const choquetSelectedAggregator: Aggregator<OrderOptions, SelectedState> = {
  name: "choquet-selected",
  summary:
    "The Choquet integral of the measures left after dropping redundant ones, as many as do best on held-out words",
  stateVersion: 1,
  // Selection needs interactions, so order 2 at least.
  traits: { monotone: true, idempotent: true, maxInputs: 64 },
  optionHelp: ORDER_HELP,
  parseOptions: parseOrder,
  parseState,
  fit(train, options, context) {
    const steps = selectionPath(train, options, context).map((step) => ({
      ...step,
      capacity: capacityToJson(step.capacity),
    }));
    const least = Math.min(...steps.map((step) => step.devError));
    return {
      steps,
      chosen: steps.findLastIndex((step) => step.devError <= least + ROUNDING),
      typical: typicalRow(train),
    };
  },
  score: ({ steps, chosen }, scores) => integrate(steps[chosen], selectColumns(scores, steps[chosen].inputs).columns),
  explain,
  contributions,
  variants: (state) =>
    state.steps.flatMap(({ inputs: { length } }, chosen) =>
      length > LARGEST_VARIANT
        ? []
        : [{ label: `${length} measure${length === 1 ? "" : "s"}`, state: { ...state, chosen } }],
    ),
};
