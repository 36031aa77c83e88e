import type { Labelled } from "@sureword/core";
import { type NumberedGroups, numberGroups } from "./groups.js";
import { type ConfidenceMetrics, logLoss, metricsOfRanking, normalizedCrossEntropy } from "./metrics.js";
import { type Ranking, rank } from "./ranking.js";
import { criticalValue, twoSidedTail } from "./student.js";

/** A figure and its 95% interval. The ends are NaN when the groups are too few to give any. */
export type Interval = { readonly value: number; readonly low: number; readonly high: number };

/** One method's figure minus another's on the same words. `p` is two-sided, and for this comparison alone. */
export type Difference = Interval & { readonly p: number };

export type ByFigure<Value> = { readonly cer: Value; readonly nce: Value; readonly auc: Value };

type GroupedLabels = Pick<Labelled, "correct" | "groups">;

export interface Contender {
  readonly probabilities: Float64Array;
  /** What ranks the words for the AUC, where that is not `probabilities`. */
  readonly scores?: Float64Array;
  /** 0.5 unless given. Cross-validation has one for each row. */
  readonly threshold?: number | Float64Array;
}

export interface GroupComparison {
  readonly groups: number;
  /** For each contender. */
  readonly intervals: readonly ByFigure<Interval>[];
  /** For each contender: its figure minus the baseline's. */
  readonly differences: readonly ByFigure<Difference>[];
}

/** A figure on all words, and again with each group left out. `freedom` is that of its standard error. */
export type Jackknife = { readonly value: number; readonly without: Float64Array; readonly freedom: number };

export function byFigure<Value>(make: (figure: keyof ByFigure<Value>) => Value): ByFigure<Value> {
  return { cer: make("cer"), nce: make("nce"), auc: make("auc") };
}

function total(values: Float64Array): number {
  return values.reduce((sum, value) => sum + value, 0);
}

/** A few large groups settle the standard error, so they count as Kish's effective number of equal ones, rounded up. */
export function freedomOf(sizes: Float64Array): number {
  const effective = total(sizes) ** 2 / total(sizes.map((size) => size * size));
  return effective > 2 ? Math.ceil(effective - 1e-9) - 1 : 1;
}

/**
 * Counts the pairs of a right and a wrong word that are in the right order, ties as half: in all, and for each group
 * those with at least one word in it. One sweep thus gives the exact AUC without any one group.
 */
function orderedPairs(ranking: Ranking, correct: Uint8Array, groups: NumberedGroups): [number, Float64Array] {
  const { order, right, wrong } = ranking;
  const { ofRow } = groups;
  const touching = new Float64Array(groups.sizes.length);
  const ownWrongBelow = new Float64Array(groups.sizes.length);
  let [pairs, wrongBelow, rightAbove] = [0, 0, ranking.totalRight];
  for (let run = 0, from = 0; run < right.length; run++) {
    const to = from + right[run] + wrong[run];
    const beaten = wrongBelow + wrong[run] / 2;
    const beating = rightAbove - right[run] / 2;
    // The run's wrong words count as half below while its right words are tallied, and as wholly below after.
    for (let at = from; at < to; at++) if (!correct[order[at]]) ownWrongBelow[ofRow[order[at]]] += 0.5;
    for (let at = from; at < to; at++) {
      const group = ofRow[order[at]];
      touching[group] += correct[order[at]] ? beaten - ownWrongBelow[group] : beating;
    }
    for (let at = from; at < to; at++) if (!correct[order[at]]) ownWrongBelow[ofRow[order[at]]] += 0.5;
    pairs += right[run] * beaten;
    wrongBelow += wrong[run];
    rightAbove -= right[run];
    from = to;
  }
  return [pairs, touching];
}

export function jackknife(
  { probabilities, threshold = 0.5 }: Contender,
  ranking: Ranking,
  correct: Uint8Array,
  groups: NumberedGroups,
): ByFigure<Jackknife> {
  const { ofRow, sizes } = groups;
  const [right, loss, mistakes] = [0, 1, 2].map(() => new Float64Array(sizes.length));
  for (let row = 0; row < correct.length; row++) {
    const isAccepted = probabilities[row] >= (typeof threshold === "number" ? threshold : threshold[row]);
    right[ofRow[row]] += correct[row];
    loss[ofRow[row]] += logLoss(probabilities[row], correct[row]);
    mistakes[ofRow[row]] += Number(isAccepted) ^ correct[row];
  }
  const { totalRight, totalWrong } = ranking;
  const freedom = freedomOf(Float64Array.from(sizes));
  function leaveOut(all: number, shares: Float64Array, figure: typeof normalizedCrossEntropy): Jackknife {
    const without = shares.map((share, group) =>
      figure(all - share, totalRight - right[group], totalWrong - sizes[group] + right[group]),
    );
    return { value: figure(all, totalRight, totalWrong), without, freedom };
  }
  return {
    cer: leaveOut(total(mistakes), mistakes, (sum, rightWords, wrongWords) => sum / (rightWords + wrongWords)),
    nce: leaveOut(total(loss), loss, normalizedCrossEntropy),
    auc: leaveOut(...orderedPairs(ranking, correct, groups), (sum, rights, wrongs) => sum / (rights * wrongs)),
  };
}

function standardError(without: Float64Array): number {
  const count = without.length;
  const mean = total(without) / count;
  return count < 2 ? Number.NaN : Math.sqrt((total(without.map((value) => (value - mean) ** 2)) * (count - 1)) / count);
}

function intervalOf(figure: Jackknife, least: number = Number.NEGATIVE_INFINITY, most: number = 1): Interval {
  const reach = standardError(figure.without) * criticalValue(0.05, figure.freedom);
  return {
    value: figure.value,
    low: Math.max(least, figure.value - reach),
    high: Math.min(most, figure.value + reach),
  };
}

export function intervalsOf(figures: ByFigure<Jackknife>): ByFigure<Interval> {
  return { cer: intervalOf(figures.cer, 0), nce: intervalOf(figures.nce), auc: intervalOf(figures.auc, 0) };
}

export function differencesOf(figures: ByFigure<Jackknife>, baseline: ByFigure<Jackknife>): ByFigure<Difference> {
  return byFigure((name) => {
    const value = figures[name].value - baseline[name].value;
    const without = figures[name].without.map((figure, group) => figure - baseline[name].without[group]);
    const error = standardError(without);
    const { freedom } = figures[name];
    const reach = error * criticalValue(0.05, freedom);
    const p = Math.abs(value) < 1e-12 ? 1 : twoSidedTail(value / error, freedom);
    return { value, low: value - reach, high: value + reach, p };
  });
}

/**
 * Intervals, and paired differences from the contender at `baseline`. They resample by leaving out one group at a time
 * (the jackknife) and use Student's t, which keeps its coverage with few groups where a bootstrap does not.
 */
export function compareByGroup(
  { correct, groups }: GroupedLabels,
  contenders: readonly Contender[],
  baseline: number = 0,
): GroupComparison {
  const numbered = numberGroups(groups);
  const figures = contenders.map((one) =>
    jackknife(one, rank(one.scores ?? one.probabilities, correct), correct, numbered),
  );
  return {
    groups: numbered.sizes.length,
    intervals: figures.map(intervalsOf),
    differences: figures.map((one) => differencesOf(one, figures[baseline])),
  };
}

/** `confidenceMetrics` and the intervals of `compareByGroup`, for the price of one sort. */
export function metricsWithIntervals(
  { correct, groups }: GroupedLabels,
  probabilities: Float64Array,
  threshold: number = 0.5,
): ConfidenceMetrics & { readonly intervals: ByFigure<Interval> } {
  const ranking = rank(probabilities, correct);
  const figures = jackknife({ probabilities, threshold }, ranking, correct, numberGroups(groups));
  return { ...metricsOfRanking(ranking, threshold), intervals: intervalsOf(figures) };
}

/** A rate such as the word error rate, which may pass 1, from each group's count and total. */
export function rateInterval(counts: Float64Array, totals: Float64Array): Interval {
  const [count, all] = [total(counts), total(totals)];
  const without = counts.map((own, group) => (count - own) / (all - totals[group]));
  return intervalOf({ value: count / all, without, freedom: freedomOf(totals) }, 0, Number.POSITIVE_INFINITY);
}
