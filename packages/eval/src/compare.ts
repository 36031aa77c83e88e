import {
  type Aggregator,
  type Explanation,
  findByName,
  gather,
  inputError,
  type Labelled,
  rowsWhere,
  selectRows,
  toFailure,
} from "@sureword/core";
import type { Comparison, ComparisonResult, PartSize } from "./comparison.js";
import { curvesOfRanking } from "./curves.js";
import { describeFindings, judgeDifferences } from "./findings.js";
import { numberGroups } from "./groups.js";
import { type ByFigure, differencesOf, intervalsOf, type Jackknife, jackknife } from "./intervals.js";
import { type CompareOptions, isFused, type Method, makeMethods } from "./methods.js";
import { type ConfidenceMetrics, metricsOfRanking } from "./metrics.js";
import { fitPreparation, prepare } from "./preparation.js";
import { rank } from "./ranking.js";
import { fitAndCalibrate, foldRows, scatter } from "./trial.js";

/** The positions of each part's rows in the table, or the number of folds to cross-validate with by group. */
export type Protocol =
  { readonly train: Uint32Array; readonly dev?: Uint32Array; readonly test: Uint32Array } | { readonly folds: number };

export interface ComparisonRun {
  readonly comparison: Comparison;
  /** For each result, P(correct) at each row of the table. Rows that were not tested hold NaN. */
  readonly probabilities: ReadonlyMap<string, Float64Array>;
}

/** Tables prepared as `train` dictates, and where the test rows lie in the whole table. */
interface Round {
  readonly train: Labelled;
  readonly dev?: Labelled;
  readonly test: Labelled;
  readonly testRows: Uint32Array;
}

interface Outcome extends Pick<ComparisonResult, "name" | "kind" | "variantOf"> {
  readonly train: ConfidenceMetrics;
  readonly explanation?: Explanation;
  /** Both have a value for each row of the whole table. */
  readonly probabilities: Float64Array;
  readonly thresholds: Float64Array;
}

function makeRound(table: Labelled, trainRows: Uint32Array, testRows: Uint32Array, devRows?: Uint32Array): Round {
  const train = selectRows(table, trainRows);
  const preparation = fitPreparation(train);
  const part = (rows: Uint32Array): Labelled => prepare(preparation, selectRows(table, rows));
  const dev = devRows?.length ? part(devRows) : undefined;
  return { train: prepare(preparation, train), dev, test: part(testRows), testRows };
}

/** The first round gives the training figures and explanations. Any others are folds, which give the test scores. */
function makeRounds(table: Labelled, protocol: Protocol, seed: number): Round[] {
  if (!("folds" in protocol)) return [makeRound(table, protocol.train, protocol.test, protocol.dev)];
  const folds = foldRows(table.groups, protocol.folds, seed);
  if (folds.length < 2) throw inputError(`cross-validation needs at least two groups, got ${folds.length}`);
  const all = rowsWhere(table.rows, () => true);
  return [makeRound(table, all, all), ...folds.map(([kept, held]) => makeRound(table, kept, held))];
}

function sizeOf({ correct, groups, rows }: Pick<Labelled, "correct" | "groups" | "rows">): PartSize {
  const wrong = rows - correct.reduce((sum, label) => sum + label, 0);
  return { words: rows, wrongShare: wrong / rows, groups: numberGroups(groups).sizes.length };
}

function demandBothKinds(name: string, { words, wrongShare }: PartSize, remedy: string): void {
  if (wrongShare > 0 && wrongShare < 1) return;
  const found = words === 0 ? "no judged words" : `${words} words, all ${wrongShare === 0 ? "right" : "wrong"}`;
  throw inputError(`the ${name} part needs both right and wrong words, and has ${found}; ${remedy}`);
}

function runMethod(method: Method, rounds: readonly Round[], rows: number, seed: number): Outcome[] {
  const fits = rounds.map(({ train, dev }) => fitAndCalibrate(method, train, dev, seed));
  return fits[0].flatMap(({ name, train, explain }) => {
    const [probabilities, thresholds] = [new Float64Array(rows).fill(Number.NaN), new Float64Array(rows)];
    for (let round = rounds.length > 1 ? 1 : 0; round < rounds.length; round++) {
      const { test, testRows } = rounds[round];
      const fitted = fits[round].find((row) => row.name === name);
      if (!fitted) return [];
      scatter(fitted.score(test), testRows, probabilities);
      for (const row of testRows) thresholds[row] = fitted.train.threshold;
    }
    const variantOf = name === method.name ? undefined : method.name;
    return [{ name, kind: method.kind, variantOf, train, explanation: explain?.(), probabilities, thresholds }];
  });
}

function assess(outcome: Outcome, { test, testRows }: Round): [ComparisonResult, ByFigure<Jackknife>] {
  const { probabilities: everyProbability, thresholds, train, explanation, ...identity } = outcome;
  const probabilities = gather(everyProbability, testRows, new Float64Array(test.rows));
  const threshold = gather(thresholds, testRows, new Float64Array(test.rows));
  const ranking = rank(probabilities, test.correct);
  const figures = jackknife({ probabilities, threshold }, ranking, test.correct, numberGroups(test.groups));
  const metrics = { ...metricsOfRanking(ranking, train.threshold), cer: figures.cer.value };
  const curves = curvesOfRanking(ranking);
  return [{ ...identity, train, test: metrics, intervals: intervalsOf(figures), curves, explanation }, figures];
}

function highestNce(results: readonly ComparisonResult[]): ComparisonResult {
  return results.reduce((leader, result) => (result.test.nce > leader.test.nce ? result : leader));
}

function withDifferences(
  assessed: readonly [ComparisonResult, ByFigure<Jackknife>][],
  baseline: ComparisonResult,
): ComparisonResult[] {
  const others = assessed.filter(([result]) => result !== baseline);
  const [[, reference]] = assessed.filter(([result]) => result === baseline);
  const judged = judgeDifferences(others.map(([, figures]) => differencesOf(figures, reference)));
  return assessed.map((entry) => ({ ...entry[0], difference: judged[others.indexOf(entry)] }));
}

/**
 * The paper's experiment on a table of raw measures: each measure and each aggregator is fitted and given its threshold
 * on the train part, and judged on the test part. An aggregator that fails or does not apply is named in `failures`.
 */
export function compareAggregators(
  table: Labelled,
  aggregators: readonly Aggregator[],
  protocol: Protocol,
  options: CompareOptions = {},
): ComparisonRun {
  const { seed = 1, against } = options;
  const methods = makeMethods(table, aggregators, options);
  const rounds = makeRounds(table, protocol, seed);
  const [whole] = rounds;
  const dev = whole.dev ?? selectRows(table, []);
  const parts = { train: sizeOf(whole.train), dev: sizeOf(dev), test: sizeOf(whole.test) };
  const remedy = "folds" in protocol ? "label more" : "label more, or cross-validate with --folds 5";
  demandBothKinds("train", parts.train, remedy);
  demandBothKinds("test", parts.test, remedy);

  const failures: { name: string; reason: string }[] = [];
  const outcomes = methods.flatMap((method, index) => {
    options.progress?.(method.name, index / methods.length);
    try {
      return runMethod(method, rounds, table.rows, seed);
    } catch (thrown) {
      failures.push({
        name: method.name,
        reason: toFailure(thrown).message.replace(`aggregator ${method.name}: `, ""),
      });
      return [];
    }
  });
  const failed = failures.find(({ name }) => name === against);
  if (failed) throw inputError(`there is no result for ${failed.name} to compare against: ${failed.reason}`);

  const assessed = outcomes.map((outcome) => assess(outcome, whole));
  const rows = assessed.map(([result]) => result);
  const baseline =
    against === undefined
      ? highestNce(rows.filter(({ kind }) => kind === "measure"))
      : findByName(rows, "measure or aggregator", against);
  const comparison = {
    inputs: whole.train.names.filter((name) => isFused(name, options)),
    parts,
    groupedBy: options.groupedBy,
    folds: rounds.length > 1 ? rounds.length - 1 : undefined,
    baseline: baseline.name,
    best: highestNce([baseline, ...rows]).name,
    results: withDifferences(assessed, baseline),
    failures,
  };
  return {
    comparison: { ...comparison, findings: describeFindings(comparison, against === undefined) },
    probabilities: new Map(outcomes.map(({ name, probabilities }) => [name, probabilities])),
  };
}
