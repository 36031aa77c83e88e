import type { Json } from "./json.js";
import type { Labelled, Scores } from "./scores.js";

export interface FitContext {
  /** The only randomness a fit may use: uniform in [0, 1), from the user's seed. */
  random(): number;
  /** Rows to stop or select on. Without them, hold out some of the training groups. */
  readonly dev?: Labelled;
  warn(message: string): void;
  /** Runs `work` once for all the aggregators that the host fits to this same `train`. A host need not offer it. */
  once?<Result>(key: string, work: () => Result): Result;
}

/** A piecewise-linear curve through the points (x[i], y[i]), with x increasing. */
export type Curve = { readonly x: readonly number[]; readonly y: readonly number[] };

/** One size on the way from all inputs down to the fewest. */
export interface SelectionStep {
  readonly inputs: readonly number[];
  /** The error that chose the size, on rows that the capacity was not fitted to. */
  readonly devError: number;
  readonly chosen: boolean;
}

export interface Explanation {
  /** One share for each input, summing to 1. */
  readonly importance: readonly number[];
  /** Positive where two inputs complement each other, negative where one can stand in for the other. */
  readonly interaction?: readonly (readonly number[])[];
  readonly utilities?: readonly Curve[];
  readonly selection?: readonly SelectionStep[];
}

export interface AggregatorTraits {
  /** Raising an input never lowers the score. */
  readonly monotone: boolean;
  /** When all inputs are equal, the score is that value. */
  readonly idempotent: boolean;
  readonly maxInputs?: number;
}

/**
 * Fuses several measures of a word into one score. The host hands over finite values in [0, 1], and calibrates the
 * result. A method that cannot go on throws.
 *
 * Laws, which `checkAggregator` runs:
 * 1. Scores are finite and in [0, 1], one for each row.
 * 2. Inputs are left untouched.
 * 3. One seed gives one state.
 * 4. A JSON round trip of the state, through `parseState`, keeps the scores.
 * 5. A row's score does not depend on the other rows.
 * 6. The declared traits hold.
 * 7. Constant and duplicate columns are survived.
 */
export interface Aggregator<Options = unknown, State extends Json = Json> {
  readonly name: string;
  readonly summary: string;
  /** Raise this when saved states stop being readable. */
  readonly stateVersion: number;
  readonly traits: AggregatorTraits;
  /** Each option's name, with a line that gives its meaning and default. */
  readonly optionHelp?: Readonly<Record<string, string>>;
  /** `raw` is an object, empty when the user set nothing. Values from the command line are JSON where they parse as it. */
  parseOptions(raw: unknown): Options;
  parseState(raw: unknown, inputs: number): State;
  fit(train: Labelled, options: Options, context: FitContext): State;
  score(state: State, scores: Scores): Float64Array;
  explain?(state: State): Explanation;
  /** One column for each input: how far it raised or lowered each row. */
  contributions?(state: State, scores: Scores): Float64Array[];
  /** Other states met while fitting, which a comparison shows as rows of their own. */
  variants?(state: State): readonly { readonly label: string; readonly state: State }[];
}

/** An aggregator that learns nothing. `combine` gets one reused array for all rows, and may reorder it. */
export function fromRowFunction(
  name: string,
  combine: (row: Float64Array) => number,
  about: { readonly summary?: string; readonly traits?: AggregatorTraits } = {},
): Aggregator<null, null> {
  return {
    name,
    summary: about.summary ?? "A fixed function of the measures",
    stateVersion: 1,
    traits: about.traits ?? { monotone: false, idempotent: false },
    parseOptions: () => null,
    parseState: () => null,
    fit: () => null,
    score(_state: null, { columns, rows }: Scores): Float64Array {
      const scores = new Float64Array(rows);
      const values = new Float64Array(columns.length);
      for (let row = 0; row < rows; row++) {
        for (let input = 0; input < columns.length; input++) values[input] = columns[input][row];
        scores[row] = combine(values);
      }
      return scores;
    },
  };
}
