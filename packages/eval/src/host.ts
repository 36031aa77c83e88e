import {
  type Aggregator,
  blame,
  type FitContext,
  type Json,
  type Labelled,
  type Scores,
  usageError,
} from "@sureword/core";

/** Rounding may carry a score this far outside [0, 1]. */
const SLACK = 1e-9;

/** Why an aggregator does not apply to so many inputs, if it does not. */
function tooManyInputs({ traits }: Aggregator, inputs: number): string | undefined {
  if (inputs <= (traits.maxInputs ?? inputs)) return undefined;
  return `takes at most ${traits.maxInputs} measures, got ${inputs}; choose some with --measures`;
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
  const refusal = tooManyInputs(aggregator, train.columns.length);
  if (refusal) throw usageError(`aggregator ${aggregator.name}: ${refusal}`);
  const parsed = parseAggregatorOptions(aggregator, options);
  return blame(`aggregator ${aggregator.name}`, () => {
    const state = aggregator.fit(train, parsed, context) ?? null;
    if (typeof Object(state).then === "function") throw new Error("expected fit to return a state, got a promise");
    return aggregator.parseState(JSON.parse(JSON.stringify(state)), train.columns.length);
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
