import { type Aggregator, type Explanation, type FitContext, type Labelled, oncePer } from "@sureword/core";
import {
  type Capacity,
  type CapacityJson,
  capacityFromJson,
  capacityToJson,
  interaction,
  isNormalized,
  shapley,
} from "@sureword/fuzzy-measures";
import * as v from "valibot";
import { choquetColumns } from "../operators/choquet-columns.js";
import { contributionsFrom, typicalRow } from "./contributions.js";
import { parseFields, sharePerInput } from "./parsing.js";

export type IntegralState = {
  readonly capacity: CapacityJson;
  /** Each input's mean in training, from which contributions are measured. */
  readonly typical: readonly number[];
};

export interface IntegralDefinition<Options> {
  readonly name: string;
  readonly summary: string;
  readonly maxInputs?: number;
  readonly optionHelp?: Readonly<Record<string, string>>;
  /** By default, every option is refused. */
  readonly parseOptions?: (raw: unknown) => Options;
  /** A normalised capacity with one criterion for each input. */
  readonly fit: (train: Labelled, options: Options, context: FitContext) => Capacity;
  /** By default, Choquet's. */
  readonly integrate?: (source: Capacity, columns: readonly Float64Array[]) => Float64Array;
}

/** Checks a saved capacity once, since a stream of short recordings scores with it many times. */
export const openCapacity: (json: CapacityJson) => Capacity = /* @__PURE__ */ oncePer(capacityFromJson);

export function parseCapacity(raw: unknown, inputs: number): CapacityJson {
  const source = capacityFromJson(raw);
  if (source.size !== inputs) throw new Error(`expected a capacity on ${inputs} inputs, got one on ${source.size}`);
  if (!isNormalized(source)) throw new Error("expected a capacity in which all inputs together weigh 1");
  return capacityToJson(source);
}

/** Rounding can take an integral of values in [0, 1] just outside that range. */
export function clampScores(scores: Float64Array): Float64Array {
  for (let row = 0; row < scores.length; row++) {
    if (scores[row] > 1) scores[row] = 1;
    else if (scores[row] < 0) scores[row] = 0;
  }
  return scores;
}

export function explainCapacity(source: Capacity): Required<Pick<Explanation, "importance" | "interaction">> {
  return { importance: [...shapley(source)], interaction: interaction(source).map((row) => [...row]) };
}

/** An aggregator that integrates over a capacity. Saving, checking, scoring and explaining are done here. */
export function integralAggregator<Options = object>(
  definition: IntegralDefinition<Options>,
): Aggregator<Options, IntegralState> {
  const { name, summary, maxInputs, optionHelp = {}, integrate = choquetColumns } = definition;
  const score = (state: IntegralState, columns: readonly Float64Array[]): Float64Array =>
    clampScores(integrate(openCapacity(state.capacity), columns));
  return {
    name,
    summary,
    stateVersion: 1,
    traits: { monotone: true, idempotent: true, ...(maxInputs === undefined ? {} : { maxInputs }) },
    optionHelp,
    parseOptions: definition.parseOptions ?? ((raw) => parseFields("option", {}, raw ?? {}) as Options),
    parseState(raw, inputs) {
      const state = parseFields("state field", { capacity: v.unknown(), typical: sharePerInput(inputs) }, raw);
      return { capacity: parseCapacity(state.capacity, inputs), typical: state.typical };
    },
    fit: (train, options, context) => ({
      capacity: capacityToJson(definition.fit(train, options, context)),
      typical: typicalRow(train),
    }),
    score: (state, { columns }) => score(state, columns),
    explain: (state) => explainCapacity(openCapacity(state.capacity)),
    contributions: (state, scores) => contributionsFrom(state.typical, scores, (columns) => score(state, columns)),
  };
}
