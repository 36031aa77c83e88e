import type { Aggregator } from "./aggregator.js";
import { failureError, toFailure } from "./failure.js";
import type { Json } from "./json.js";
import { seededRandom } from "./random.js";
import { type Labelled, type Scores, selectRows } from "./scores.js";

/** The aggregator under test, fitted to one table. */
interface Trial {
  readonly aggregator: Aggregator;
  readonly table: Labelled;
  readonly state: Json;
  readonly scores: Float64Array;
  fit(table: Labelled, dev?: Labelled): Json;
}

const ROWS = 400;
const TOLERANCE = 1e-9;

function demand(holds: boolean, message: string): void {
  if (!holds) throw new Error(message);
}

/** Measures of falling quality, with ties and with both ends of the range among their values. */
function sampleTable(inputs: number, seed: number): Labelled {
  const random = seededRandom(seed);
  const correct = Uint8Array.from({ length: ROWS }, () => Number(random() < 0.7));
  const columns = Array.from({ length: inputs }, (_, input) =>
    Float64Array.from(correct, (label) => {
      const value = (label * 0.5) / (input + 1) + random() - 0.2;
      return Math.round(Math.min(1, Math.max(0, value)) * 200) / 200;
    }),
  );
  const groups = Uint32Array.from(correct, (_, row) => Math.floor(row / 20));
  return { names: columns.map((_, input) => `measure${input + 1}`), columns, rows: ROWS, correct, groups };
}

function checkedScores(aggregator: Aggregator, state: Json, { names, columns, rows }: Scores): Float64Array {
  const scores = aggregator.score(state, { names, columns, rows });
  demand(scores?.length === rows, `expected ${rows} scores, got ${scores?.length ?? "none"}`);
  const stray = scores.findIndex((score) => !(score >= -TOLERANCE && score <= 1 + TOLERANCE));
  demand(stray < 0, `expected a score in [0, 1], got ${scores[stray]}`);
  return Float64Array.from(scores);
}

function demandSame(got: ArrayLike<number>, expected: ArrayLike<number>): void {
  for (let row = 0; row < got.length; row++) {
    demand(Math.abs(got[row] - expected[row]) <= TOLERANCE, `expected ${expected[row]}, got ${got[row]}`);
  }
}

function inputsUntouched({ table }: Trial): void {
  const fresh = sampleTable(table.columns.length, 1);
  demand(JSON.stringify(table) === JSON.stringify(fresh), "the table changed during fit or score");
}

function repeatable({ fit, table, state }: Trial): void {
  demand(JSON.stringify(fit(table)) === JSON.stringify(state), "two fits differed; draw only from context.random");
}

function survivesJson({ aggregator, table, state, scores }: Trial): void {
  const restored = aggregator.parseState(JSON.parse(JSON.stringify(state ?? null)), table.columns.length);
  demandSame(checkedScores(aggregator, restored, table), scores);
}

function rowsIndependent({ aggregator, table, state, scores }: Trial): void {
  for (const rows of [[], [7], [399, 12, 12, 250, 3]]) {
    const expected = rows.map((row) => scores[row]);
    demandSame(checkedScores(aggregator, state, selectRows(table, rows)), expected);
  }
}

function monotoneIfDeclared({ aggregator, table, state, scores }: Trial): void {
  if (!aggregator.traits.monotone) return;
  for (const [input, column] of table.columns.entries()) {
    const raised = column.map((value, row) => Math.min(1, value + (row % 2 ? 0.02 : 0.3)));
    const after = checkedScores(aggregator, state, { ...table, columns: table.columns.with(input, raised) });
    const fallen = after.findIndex((score, row) => score < scores[row] - TOLERANCE);
    demand(fallen < 0, `raising input ${input + 1} took a score from ${scores[fallen]} to ${after[fallen]}`);
  }
}

function idempotentIfDeclared({ aggregator, table, state }: Trial): void {
  if (!aggregator.traits.idempotent) return;
  const [first] = table.columns;
  demandSame(checkedScores(aggregator, state, { ...table, columns: table.columns.map(() => first.slice()) }), first);
}

function survivesDegenerateColumns({ aggregator, table, fit }: Trial): void {
  const constant = (value: number): Float64Array => new Float64Array(ROWS).fill(value);
  const awkward = [
    table.columns.with(-1, constant(1)),
    table.columns.with(-1, table.columns[0].slice()),
    table.columns.map(() => constant(0.5)),
  ];
  for (const columns of awkward) {
    const state = fit({ ...table, columns });
    const scores = checkedScores(aggregator, state, table);
    survivesJson({ aggregator, table, state, scores, fit });
  }
}

function acceptsDevPart({ aggregator, table, fit }: Trial): void {
  checkedScores(aggregator, fit(table, sampleTable(table.columns.length, 2)), table);
}

function explainsEachInput({ aggregator, table, state }: Trial): void {
  const inputs = table.columns.length;
  if (aggregator.explain) {
    const { importance = [] } = aggregator.explain(state);
    const total = importance.reduce((sum, share) => sum + share, 0);
    const isSound = importance.length === inputs && Math.abs(total - 1) < 1e-6;
    demand(isSound, `expected ${inputs} importances that sum to 1, got ${importance.join(", ") || "none"}`);
  }
  const contributions = aggregator.contributions?.(state, table);
  if (contributions) {
    const isFull = contributions.every((column) => column.length === ROWS && column.every(Number.isFinite));
    demand(contributions.length === inputs && isFull, "expected a finite contribution for each input and row");
  }
}

const LAWS: readonly (readonly [string, (trial: Trial) => void])[] = [
  ["inputs are left untouched", inputsUntouched],
  ["one seed gives one state", repeatable],
  ["a JSON round trip keeps the scores", survivesJson],
  ["rows score independently", rowsIndependent],
  ["a monotone aggregator never falls when an input rises", monotoneIfDeclared],
  ["an idempotent aggregator gives back equal inputs", idempotentIfDeclared],
  ["constant and duplicate columns are survived", survivesDegenerateColumns],
  ["a dev part is accepted", acceptsDevPart],
  ["explanations cover each input", explainsEachInput],
];

/**
 * Runs the laws of `Aggregator` on small seeded tables of one and of four measures, and throws an error that names the
 * first one broken. It needs no test framework.
 */
export function checkAggregator(aggregator: Aggregator, { options = {} }: { readonly options?: unknown } = {}): void {
  function under<Result>(law: string, inputs: number, work: () => Result): Result {
    try {
      return work();
    } catch (thrown) {
      const message = `breaks the law "${law}" on ${inputs} input(s): ${toFailure(thrown).message}`;
      throw failureError({ kind: "plugin", plugin: `aggregator ${aggregator.name}`, message });
    }
  }
  const fit = (table: Labelled, dev?: Labelled): Json =>
    aggregator.fit(table, aggregator.parseOptions(options), { random: seededRandom(1), dev, warn: () => {} });
  for (const inputs of new Set([Math.min(4, aggregator.traits.maxInputs ?? 4), 1])) {
    const table = sampleTable(inputs, 1);
    const trial = under("each row gets a score in [0, 1]", inputs, (): Trial => {
      const state = fit(table);
      return { aggregator, table, state, scores: checkedScores(aggregator, state, table), fit };
    });
    for (const [law, check] of LAWS) under(law, inputs, () => check(trial));
  }
}
