import { uniform } from "../families.js";
import { readRow } from "../forms/chain.js";
import { checkCount } from "../forms/checks.js";
import { countMembers, largestBelow, smallestAbove } from "../forms/subsets.js";
import { capacity } from "../forms/table.js";
import type { Naming, TableCapacity } from "../forms/types.js";
import { type Chain, chainFinder } from "./gram.js";
import { checkSamples, type Fit, withReport } from "./samples.js";

export interface HeuristicOptions extends Naming {
  /** The share of a row's error that one step corrects, in (0, 1]. Default 0.01. */
  readonly rate?: number;
  /** The most passes over the rows. Default 500. */
  readonly passes?: number;
  /** Stop once no error is above this share of the largest target. Default 1e-6. */
  readonly tolerance?: number;
  /** With false, make every pass, even when the error has stopped falling. */
  readonly stopEarly?: boolean;
}

const MOST_CRITERIA = 16;

/** The chains of all rows, one after another. */
function listChains(columns: readonly Float64Array[]): Chain {
  const size = columns.length;
  const length = size * columns[0].length;
  const chains = { subsets: new Int32Array(length), gaps: new Float64Array(length) };
  const chainOf = chainFinder(size);
  const values = new Float64Array(size);
  for (let start = 0; start < length; start += size) {
    const { subsets, gaps } = chainOf(readRow(columns, start / size, values));
    for (let rank = 0; rank < size; rank++) {
      chains.subsets[start + rank] = subsets[rank];
      chains.gaps[start + rank] = gaps[rank];
    }
  }
  return chains;
}

/** The proper subsets that no row ever moves, smaller ones first. */
function unvisitedSubsets({ subsets, gaps }: Chain, size: number): number[] {
  const visited = new Uint8Array(2 ** size);
  for (let index = 0; index < gaps.length; index++) if (gaps[index] > 0) visited[subsets[index]] = 1;
  const unvisited = [...visited.keys()].slice(1, -1).filter((subset) => visited[subset] === 0);
  return unvisited.sort((left, right) => countMembers(left) - countMembers(right));
}

/** One pass over the rows, which with a rate of 0 only measures. */
function descend(
  values: Float64Array,
  { subsets, gaps }: Chain,
  targets: Float64Array,
  rate: number,
): { squares: number; worst: number } {
  const size = gaps.length / targets.length;
  let squares = 0;
  let worst = 0;
  for (let row = 0; row < targets.length; row++) {
    const first = (row * size) | 0;
    const whole = (first + size - 1) | 0;
    let error = gaps[whole] - targets[row];
    let squaredGaps = 0;
    for (let link = first; link < whole; link++) {
      error += gaps[link] * values[subsets[link]];
      squaredGaps += gaps[link] * gaps[link];
    }
    squares += error * error;
    worst = Math.max(worst, Math.abs(error));
    const step = (rate * error) / squaredGaps;
    if (!Number.isFinite(step)) continue;
    for (let link = first; step > 0 && link < whole; link++) {
      const subset = subsets[link];
      if (gaps[link] > 0) values[subset] = Math.max(values[subset] - step * gaps[link], largestBelow(values, subset));
    }
    for (let link = whole - 1; step < 0 && link >= first; link--) {
      const subset = subsets[link];
      if (gaps[link] > 0) values[subset] = Math.min(values[subset] - step * gaps[link], smallestAbove(values, subset));
    }
  }
  return { squares, worst };
}

/**
 * Grabisch's heuristic least mean squares (1995), as kappalab runs it: from the arithmetic mean, each row in turn moves
 * the subsets of its chain. `error` is the mean squared error, and `converged` says that a stopping rule was met.
 */
export function fitHeuristic(
  columns: readonly ArrayLike<number>[],
  targets: ArrayLike<number>,
  options: HeuristicOptions = {},
): Fit<TableCapacity> & { readonly passes: number } {
  const { rate = 0.01, passes: mostPasses = 500, tolerance = 1e-6, stopEarly = true } = options;
  const size = columns.length;
  if (size > MOST_CRITERIA) {
    throw new RangeError(
      `the heuristic takes at most ${MOST_CRITERIA} criteria, got ${size}; use fitLeastSquares with order 2`,
    );
  }
  if (!(rate > 0 && rate <= 1)) throw new RangeError(`expected a rate above 0 and at most 1, got ${rate}`);
  checkCount(mostPasses, "the number of passes");
  const samples = checkSamples(columns, targets, { names: options.names });
  const values = uniform(size).values.slice();
  const chains = listChains(samples.columns);
  const unvisited = unvisitedSubsets(chains, size);
  const smallEnough = tolerance * samples.targets.reduce((largest, target) => Math.max(largest, Math.abs(target)), 0);
  let passes = 0;
  let converged = false;
  for (let previous = 0; passes < mostPasses && !(converged && stopEarly); passes++) {
    const { squares, worst } = descend(values, chains, samples.targets, rate);
    for (const subset of unvisited) values[subset] = (largestBelow(values, subset) + smallestAbove(values, subset)) / 2;
    converged = passes > 0 && (squares >= previous || worst <= smallEnough);
    previous = squares;
  }
  const error = descend(values, chains, samples.targets, 0).squares / targets.length;
  return withReport(capacity(values, options), { error, converged, passes });
}
