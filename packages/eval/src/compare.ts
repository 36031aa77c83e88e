import { type Aggregator, findByName, gather, inputError, type Labelled, selectRows } from "@sureword/core";
import type { Comparison, ComparisonResult, PartSize } from "./comparison.js";
import { curvesOfRanking } from "./curves.js";
import { describeFindings } from "./findings.js";
import { numberGroups } from "./groups.js";
import { type ByFigure, differencesOf, intervalsOf, type Jackknife, jackknife } from "./intervals.js";
import { type CompareOptions, isFused, makeMethods } from "./methods.js";
import { metricsOfRanking } from "./metrics.js";
import { rank } from "./ranking.js";
import { countRight, makeRound, type Protocol, type Round, splitsOf } from "./rounds.js";
import { type Outcome, runTrials } from "./trial.js";
import { judgeDifferences, SMALLEST_SHOWN } from "./verdicts.js";

export interface ComparisonRun {
  readonly comparison: Comparison;
  /** For each result, P(correct) at each row of the table. Rows that were not tested hold NaN. */
  readonly probabilities: ReadonlyMap<string, Float64Array>;
}

function sizeOf(part: Labelled): PartSize {
  const { rows, groups } = part;
  return { words: rows, wrongShare: (rows - countRight(part)) / rows, groups: numberGroups(groups).sizes.length };
}

function constantColumns({ names, columns }: Labelled): string[] {
  return names.filter((_, position) => columns[position].every((value, _row, column) => value === column[0]));
}

function demandBothKinds(name: string, { words, wrongShare }: PartSize, remedy: string): void {
  if (wrongShare > 0 && wrongShare < 1) return;
  const found = words === 0 ? "no judged words" : `${words} words, all ${wrongShare === 0 ? "right" : "wrong"}`;
  throw inputError(`the ${name} part needs both right and wrong words, and has ${found}; ${remedy}`);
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
  candidates: number,
): ComparisonResult[] {
  const others = assessed.filter(([result]) => result !== baseline);
  const [[, reference]] = assessed.filter(([result]) => result === baseline);
  const judged = judgeDifferences(
    others.map(([, figures]) => differencesOf(figures, reference)),
    candidates,
  );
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
  const [first, ...folds] = splitsOf(table, protocol, seed);
  const whole = makeRound(table, first, seed);
  const dev = whole.dev ?? selectRows(table, []);
  const parts = { train: sizeOf(whole.train), dev: sizeOf(dev), test: sizeOf(whole.test) };
  const remedy = "folds" in protocol ? "label more" : "label more, or cross-validate with --folds 5";
  demandBothKinds("train", parts.train, remedy);
  demandBothKinds("test", parts.test, remedy);

  const rounds = [() => whole, ...folds.map((split) => () => makeRound(table, split, seed))];
  const { outcomes, failures } = runTrials(methods, rounds, table.rows, options);
  const failed = failures.find(({ name }) => name === against);
  if (failed) throw inputError(`there is no result for ${failed.name} to compare against: ${failed.reason}`);

  const assessed = outcomes.map((outcome) => assess(outcome, whole));
  const rows = assessed.map(([result]) => result);
  const candidates =
    against === undefined
      ? rows.filter(({ kind }) => kind === "measure")
      : [findByName(rows, "measure or aggregator", against)];
  const [baseline, leader] = [highestNce(candidates), highestNce(rows)];
  const comparison = {
    inputs: whole.train.names.filter((name) => isFused(name, options)),
    parts,
    groupedBy: options.groupedBy,
    folds: folds.length || undefined,
    baseline: baseline.name,
    best: (leader.test.nce - baseline.test.nce < SMALLEST_SHOWN.nce ? baseline : leader).name,
    results: withDifferences(assessed, baseline, candidates.length),
    failures,
  };
  const findings = describeFindings(comparison, against === undefined, constantColumns(whole.train));
  return {
    comparison: { ...comparison, findings },
    probabilities: new Map(outcomes.map(({ name, probabilities }) => [name, probabilities])),
  };
}
