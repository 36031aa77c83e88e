import { UNJUDGED, WRONG } from "@sureword/core";
import { criticalValue, freedomOf } from "@sureword/eval";
import type { Example } from "../corpus/corpus.js";
import { droppedCounter } from "./dropped.js";
import { forEachUnit, type Unit } from "./segments.js";

/** What happened, on held-out words, when all units with at least this mean confidence were kept. */
export type Cut = {
  readonly confidence: number;
  /** The share of the words kept. */
  readonly kept: number;
  /** Errors for each kept word. */
  readonly error: number;
  /** The rate that new recordings stay under, nine times in ten. */
  readonly bound: number;
};

/** A labelled recording, with confidences from a model that had not seen it. */
export interface HeldOutRecording {
  readonly example: Example;
  readonly confidence: Float64Array;
  readonly groups: Uint32Array;
}

const STEPS = 200;
const FEWEST_KEPT_WORDS = 100;
const FEWEST_KEPT_GROUPS = 3;
/** The promise is for a batch of this many new groups, or of a third as many as were labelled if that is more. */
const NEW_GROUPS = 10;
/** Two-sided, so that one side leaves 10%. */
const TAIL = 0.2;

/**
 * A prediction bound on the pooled error rate of new groups. Errors cluster by speaker, so the variance is the ratio
 * estimator's across groups, for the labelled groups and again for the new ones. Wilson's interval on the matching
 * effective number of words keeps the bound above 0 when no error was seen.
 */
function predictionBound(words: Float64Array, errors: Float64Array, keptWords: number, rate: number): number {
  let [groups, squares] = [0, 0];
  for (let group = 0; group < words.length; group++) {
    if (words[group] > 0) groups++;
    squares += (errors[group] - rate * words[group]) ** 2;
  }
  if (groups < FEWEST_KEPT_GROUPS || rate >= 1) return Math.max(1, rate);
  const variance = (squares / keptWords ** 2) * (groups / (groups - 1));
  const independentWords = variance > 0 ? Math.min(keptWords, (rate * (1 - rate)) / variance) : keptWords;
  const effective = independentWords / (1 + words.length / Math.max(NEW_GROUPS, words.length / 3));
  const spread = criticalValue(TAIL, freedomOf(words)) ** 2 / effective;
  return (rate + spread / 2 + Math.sqrt(spread * (rate * (1 - rate) + spread / 4))) / (1 + spread);
}

interface Tallies {
  readonly mean: number[];
  readonly words: number[];
  readonly errors: number[];
  readonly group: number[];
  readonly groupCount: number;
}

function tallyUnits(recordings: readonly HeldOutRecording[], unit: Unit): Tallies {
  const tallies: Omit<Tallies, "groupCount"> = { mean: [], words: [], errors: [], group: [] };
  const numbers = new Map<number, number>();
  for (const { example, confidence, groups } of recordings) {
    const dropped = unit === "word" ? undefined : droppedCounter(example);
    forEachUnit(example, confidence, unit, (from, to, mean) => {
      let [words, errors] = [0, dropped?.(from, to) ?? 0];
      for (let word = from; word < to; word++) {
        if (example.labels[word] !== UNJUDGED) words++;
        if (example.labels[word] === WRONG) errors++;
      }
      if (words === 0) return;
      if (!numbers.has(groups[from])) numbers.set(groups[from], numbers.size);
      tallies.mean.push(mean);
      tallies.words.push(words);
      tallies.errors.push(errors);
      tallies.group.push(numbers.get(groups[from]) as number);
    });
  }
  return { ...tallies, groupCount: numbers.size };
}

/** Evenly spaced ranks of the units' confidences, highest first. The last keeps everything. */
function candidateLevels(means: readonly number[]): number[] {
  const sorted = Float64Array.from(means).sort();
  const levels = Array.from(
    { length: STEPS - 1 },
    (_, step) => sorted[Math.floor(((step + 1) * sorted.length) / STEPS)],
  );
  return [...new Set(levels.filter((level) => level > sorted[0]).reverse()), 0];
}

function firstLevelReached(levels: readonly number[], mean: number): number {
  let [low, high] = [0, levels.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (mean >= levels[middle]) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** From the strictest cut to the one that keeps everything. */
export function learnCuts(recordings: readonly HeldOutRecording[], unit: Unit): Cut[] {
  const units = tallyUnits(recordings, unit);
  const levels = candidateLevels(units.mean);
  const joinAt = levels.map((): number[] => []);
  for (let index = 0; index < units.mean.length; index++)
    joinAt[firstLevelReached(levels, units.mean[index])].push(index);
  const [words, errors] = [new Float64Array(units.groupCount), new Float64Array(units.groupCount)];
  const allWords = units.words.reduce((sum, count) => sum + count, 0);
  const rounded = (value: number): number => Number(value.toPrecision(5));
  let [keptWords, keptErrors] = [0, 0];
  return levels.flatMap((confidence, level) => {
    for (const index of joinAt[level]) {
      words[units.group[index]] += units.words[index];
      errors[units.group[index]] += units.errors[index];
      keptWords += units.words[index];
      keptErrors += units.errors[index];
    }
    if (keptWords < FEWEST_KEPT_WORDS) return [];
    const error = keptErrors / keptWords;
    const bound = predictionBound(words, errors, keptWords, error);
    return { confidence, kept: rounded(keptWords / allWords), error: rounded(error), bound: rounded(bound) };
  });
}

/** The cut that keeps the most while its bound is within the rate. */
export function loosestCut(cuts: readonly Cut[], maxError: number): Cut | undefined {
  return cuts.findLast(({ bound }) => bound <= maxError);
}
