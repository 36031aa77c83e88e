import {
  type Aggregator,
  blame,
  type Explanation,
  type FitContext,
  type Json,
  type Labelled,
  type Scores,
  usageError,
} from "@sureword/core";

/** Rounding may carry a score this far outside [0, 1]. */
const SLACK = 1e-9;

/** Why an aggregator does not apply to these inputs, if it does not. */
function tooManyInputs({ traits }: Aggregator, names: readonly string[]): string | undefined {
  if (names.length <= (traits.maxInputs ?? names.length)) return undefined;
  const indicators = names.filter((name) => name.endsWith(":missing")).length;
  const got = `${names.length}${indicators > 0 ? `, counting ${indicators} added for missing values` : ""}`;
  return `takes at most ${traits.maxInputs} measures, got ${got}; choose some with --measures`;
}

/** JSON would make a typed array an object, and NaN null, which arithmetic then takes for 0. */
function throughJson(data: unknown, what: string): unknown {
  const text = JSON.stringify(data, (key, value) => {
    if (typeof value === "number" && !Number.isFinite(value)) {
      throw new Error(`expected finite numbers in ${what}, got ${value}${key ? ` under "${key}"` : ""}`);
    }
    return ArrayBuffer.isView(value) ? Object.values(value) : value;
  });
  return JSON.parse(text);
}

/** Checks options as the user gave them. */
export function parseAggregatorOptions(aggregator: Aggregator, options: unknown): unknown {
  try {
    return aggregator.parseOptions(options ?? {});
  } catch (thrown) {
    throw usageError(`aggregator ${aggregator.name}: ${Object(thrown).message ?? thrown}`);
  }
}

/**
 * Fits on a prepared table, with options as the user gave them. The state comes back through JSON and `parseState`,
 * so that it scores now exactly as it will from a model file.
 */
export function fitAggregator(aggregator: Aggregator, train: Labelled, options: unknown, context: FitContext): Json {
  const refusal = tooManyInputs(aggregator, train.names);
  if (refusal) throw usageError(`aggregator ${aggregator.name}: ${refusal}`);
  const parsed = parseAggregatorOptions(aggregator, options);
  return blame(`aggregator ${aggregator.name}`, () => {
    const state = aggregator.fit(train, parsed, context) ?? null;
    if (typeof Object(state).then === "function") throw new Error("expected fit to return a state, got a promise");
    return aggregator.parseState(throughJson(state, "the state"), train.columns.length);
  });
}

/** Scores a prepared table, and checks that there is one score in [0, 1] for each row. */
export function scoreWith(aggregator: Aggregator, state: Json, table: Scores): Float64Array {
  return blame(`aggregator ${aggregator.name}`, () => {
    const given = aggregator.score(state, { names: table.names, columns: table.columns, rows: table.rows });
    if (given?.length !== table.rows) throw new Error(`expected ${table.rows} scores, got ${given?.length ?? "none"}`);
    let scores = given.BYTES_PER_ELEMENT === 8 ? given : Float64Array.from(given);
    for (let row = 0; row < scores.length; row++) {
      const score = scores[row];
      if (score >= 0 && score <= 1) continue;
      if (!(score >= -SLACK && score <= 1 + SLACK)) {
        throw new Error(`expected a score in [0, 1], got ${score} for row ${row + 1}`);
      }
      if (scores === given) scores = given.slice();
      scores[row] = Number(score > 1);
    }
    return scores;
  });
}

/** The aggregator's explanation as plain JSON, checked to have an entry for each input. */
export function explainWith(aggregator: Aggregator, state: Json, inputs: number): Explanation | undefined {
  return blame(`aggregator ${aggregator.name}`, () => {
    const given = aggregator.explain?.(state);
    if (!given) return undefined;
    const explanation = throughJson(given, "the explanation") as Explanation;
    const { importance, interaction, utilities, selection = [] } = explanation;
    const isFull = (list: unknown): boolean => Array.isArray(list) && list.length === inputs;
    const faults = {
      importance: !(isFull(importance) && importance.every(Number.isFinite)),
      interaction: interaction && !(isFull(interaction) && interaction.every(isFull)),
      utilities: utilities && !(isFull(utilities) && utilities.every((curve) => curve?.x?.length > 0 && curve.y)),
      selection: !(Array.isArray(selection) && selection.every((step) => Array.isArray(step?.inputs))),
    };
    const fault = Object.entries(faults).find(([, isFaulty]) => isFaulty);
    if (fault) throw new Error(`expected the "${fault[0]}" of its explanation to describe ${inputs} input(s)`);
    return explanation;
  });
}
