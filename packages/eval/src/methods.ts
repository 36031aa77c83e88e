import {
  type Aggregator,
  blame,
  type Explanation,
  type FitContext,
  findByName,
  inputError,
  type Labelled,
  oncePer,
  type Scores,
  seededRandom,
} from "@sureword/core";
import type { Comparison } from "./comparison.js";
import { explainWith, fitAggregator, scoreWith } from "./host.js";

export interface CompareOptions {
  readonly seed?: number;
  /** The row to take differences from. By default, the single measure with the highest test NCE. */
  readonly against?: string;
  /** Columns that hold another program's fusion. Each is judged among the aggregators, and is no input to them. */
  readonly rivals?: readonly string[];
  /** What the table's groups are. */
  readonly groupedBy?: Comparison["groupedBy"];
  /** Each aggregator's options, under its name. */
  readonly options?: Readonly<Record<string, unknown>>;
  warn?(message: string): void;
  /** Called before each measure or aggregator, with the share of them that is done. */
  progress?(name: string, share: number): void;
}

/** One row of a comparison, once fitted. */
export interface Fitted {
  readonly name: string;
  score(table: Scores): Float64Array;
  explain?(): Explanation | undefined;
}

/** A measure or an aggregator. Its first row is its own, and any others are its variants. */
export interface Method {
  readonly name: string;
  readonly kind: "measure" | "aggregator";
  fit(train: Labelled, dev?: Labelled): Fitted[];
}

export function isFused(column: string, { rivals = [] }: CompareOptions): boolean {
  return !rivals.some((rival) => column === rival || column === `${rival}:missing`);
}

function columnMethod(name: string, kind: Method["kind"]): Method {
  return { name, kind, fit: () => [{ name, score: ({ names, columns }) => columns[names.indexOf(name)] }] };
}

/**
 * Gives fresh copies of columns, so that an aggregator that writes to its input cannot spoil the others' figures. Each
 * column's copy reuses its memory, since collecting hundreds of them took a tenth of a comparison's time.
 */
function copier(): (column: Float64Array) => Float64Array {
  const copyOf = oncePer((column: Float64Array): Float64Array => new Float64Array(column.length));
  return (column) => {
    const copy = copyOf(column);
    copy.set(column);
    return copy;
  };
}

/** For each training table, the `once` that all aggregators fitted to it are given. */
function sharer(): (train: Labelled) => FitContext["once"] {
  const doneFor = oncePer((_train: Labelled): Map<string, unknown> => new Map());
  return (train) => {
    const done = doneFor(train);
    return <Result>(key: string, work: () => Result): Result => {
      if (!done.has(key)) done.set(key, work());
      return done.get(key) as Result;
    };
  };
}

function aggregatorMethod(
  aggregator: Aggregator,
  settings: CompareOptions,
  copy: ReturnType<typeof copier>,
  share: ReturnType<typeof sharer>,
): Method {
  const { name } = aggregator;
  const options = settings.options?.[name];
  const isInput = (column: string): boolean => isFused(column, settings);
  const warned = new Set<string>();
  function warn(message: string): void {
    if (!warned.has(message)) settings.warn?.(`${name}: ${message}`);
    warned.add(message);
  }
  function privateCopy<Table extends Scores>(table: Table): Table {
    const columns = table.columns.filter((_, position) => isInput(table.names[position]));
    return { ...table, names: table.names.filter(isInput), columns: columns.map(copy) };
  }
  const labelledCopy = (table: Labelled): Labelled => ({
    ...privateCopy(table),
    correct: table.correct.slice(),
    groups: table.groups.slice(),
  });
  return {
    name,
    kind: "aggregator",
    fit(train: Labelled, dev?: Labelled): Fitted[] {
      const random = seededRandom(settings.seed ?? 1);
      const context = { random, dev: dev && labelledCopy(dev), warn, once: share(train) };
      const state = fitAggregator(aggregator, labelledCopy(train), options, context);
      const variants = blame(`aggregator ${name}`, () => aggregator.variants?.(state) ?? []);
      return [
        {
          name,
          score: (table) => scoreWith(aggregator, state, privateCopy(table)),
          explain: () => explainWith(aggregator, state, train.names.filter(isInput).length),
        },
        ...variants.map((variant) => ({
          name: `${name}:${variant.label}`,
          score: (table: Scores) => scoreWith(aggregator, variant.state, privateCopy(table)),
        })),
      ];
    },
  };
}

/** The measures, the aggregators and then the rivals. Every name is checked here, before any fitting. */
export function makeMethods({ names }: Scores, aggregators: readonly Aggregator[], options: CompareOptions): Method[] {
  const { against, rivals = [] } = options;
  const twin = aggregators.find(({ name }) => names.includes(name));
  if (twin) {
    throw inputError(`the measure "${twin.name}" has the name of an aggregator; rename it, or leave one of them out`);
  }
  const measures = names.filter((name) => isFused(name, options)).map((name) => columnMethod(name, "measure"));
  if (measures.length === 0) throw inputError("there is no measure to compare");
  const candidates = names.map((name) => columnMethod(name, "aggregator"));
  const [copy, share] = [copier(), sharer()];
  const methods = [
    ...measures,
    ...aggregators.map((aggregator) => aggregatorMethod(aggregator, options, copy, share)),
    ...rivals.map((rival) => findByName(candidates, "column", rival)),
  ];
  const mayBeVariant = aggregators.some(({ name, variants }) => variants && against?.startsWith(`${name}:`));
  if (against !== undefined && !mayBeVariant) findByName(methods, "measure or aggregator", against);
  return methods;
}
