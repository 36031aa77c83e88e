import { type Aggregator, inputError, type Json, type Measure, type Registry } from "@sureword/core";
import { preparedNames } from "@sureword/eval";
import { columnMeasure } from "../corpus/choose-measures.js";
import type { Model } from "./model.js";
import { checkPart } from "./parse-model.js";

/** A model joined to the code that its names stand for, with each state checked. */
export interface BoundModel {
  readonly measures: readonly { readonly measure: Measure; readonly state: Json }[];
  readonly aggregator: Aggregator;
  readonly state: Json;
  /** The aggregator's inputs: the columns, and an indicator for each that training saw missing. */
  readonly inputs: readonly string[];
}

function registered<Entry extends { readonly name: string }>(
  entries: readonly Entry[],
  noun: string,
  name: string,
  file: string,
): Entry {
  const found = entries.find((entry) => entry.name === name);
  if (!found)
    throw inputError(`the model uses the ${noun} "${name}", which no loaded plugin gives; add --plugin NAME`, file);
  return found;
}

export function bindModel(model: Model, registry: Registry, file: string): BoundModel {
  const saved = model.aggregator;
  const aggregator = registered(registry.aggregators, "aggregator", saved.name, file);
  if (aggregator.stateVersion !== saved.stateVersion) {
    const versions = `state version ${saved.stateVersion}, and the loaded one reads version ${aggregator.stateVersion}`;
    throw inputError(
      `the model's aggregator "${saved.name}" was saved with ${versions}; use the plugin that trained it, or train again`,
      file,
    );
  }
  const measures = model.measures.map(({ name, column, state }) => {
    const measure = column ? columnMeasure(name) : registered(registry.measures, "measure", name, file);
    return {
      measure,
      state: checkPart(file, `the measure "${name}"`, () => (measure.parseState ? measure.parseState(state) : state)),
    };
  });
  const inputs = preparedNames(model.preparation);
  const state = checkPart(file, `the aggregator "${saved.name}"`, () =>
    aggregator.parseState(saved.state, inputs.length),
  );
  return { measures, aggregator, state, inputs };
}
