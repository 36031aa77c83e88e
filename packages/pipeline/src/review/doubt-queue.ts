import { type Recording, type Registry, usageError } from "@sureword/core";
import { unexplainedGaps } from "./gaps.js";
import { likelyInventions } from "./inventions.js";
import { doubtOf, type ReviewedRecording, type ReviewItem, type ReviewQueue, type Stretch } from "./item.js";
import { reviewedRecording } from "./lines.js";
import { markRepeats } from "./repeats.js";
import { placeStretch, type Timeline, timelineOf } from "./timeline.js";
import { type Doubts, uncalibratedDoubts } from "./uncalibrated.js";

const DEFAULT_BUDGET = 0.1;
const CONTEXT_WORDS = 3;
const LONGEST_STRETCH_WORDS = 16;
const LONGEST_STRETCH_SECONDS = 10;

export interface QueueOptions {
  /** The share of all the words that may be flagged. Recordings share it, so that the worst get most. */
  readonly budget?: number;
  /** P(correct) for each word of each recording, from a model. Without it, words are ranked by the evidence at hand. */
  readonly confidence?: readonly Float64Array[];
  /** Its measures of repetition loops and stock phrases find likely inventions. */
  readonly registry?: Registry;
  warn?(message: string): void;
}

/** Each recording's flagged words: the `count` most doubtful of all. A word with no doubt at all is never flagged. */
function mostDoubtful(doubts: readonly Float64Array[], count: number): number[][] {
  const sorted = new Float64Array(doubts.reduce((sum, doubt) => sum + doubt.length, 0));
  let filled = 0;
  for (const doubt of doubts) {
    sorted.set(doubt, filled);
    filled += doubt.length;
  }
  const top = sorted.sort().subarray(sorted.length - count);
  const least = top[0];
  let ties = least > 0 ? top.lastIndexOf(least) + 1 : 0;
  return doubts.map((doubt) => {
    const flagged: number[] = [];
    for (let word = 0; word < doubt.length; word++) {
      if (doubt[word] > least || (doubt[word] === least && ties-- > 0)) flagged.push(word);
    }
    return flagged;
  });
}

/** Flagged words join while their contexts meet, so that little is heard twice, and the stretch stays short. */
function mergeFlagged(flagged: readonly number[], timeline: Timeline): Stretch[] {
  const runs: number[][] = [];
  for (const word of flagged) {
    const run = runs.at(-1);
    const joins =
      run !== undefined &&
      word - run[run.length - 1] - 1 <= 2 * CONTEXT_WORDS &&
      word - run[0] < LONGEST_STRETCH_WORDS &&
      !(timeline.end[word] - timeline.start[run[0]] > LONGEST_STRETCH_SECONDS);
    const isHeardAnyway = run !== undefined && (timeline.untimed.get(word)?.from ?? word) <= run[run.length - 1];
    if (joins || isHeardAnyway) run.push(word);
    else runs.push([word]);
  }
  return runs.map((run) => ({ kind: "doubt", from: run[0], to: run[run.length - 1] + 1, flagged: run }));
}

/** For each recording id, the starts of the words on all of its channels, in order. */
function spokenTimes(recordings: readonly Recording[], timelines: readonly Timeline[]): Map<string, Float64Array> {
  const times = new Map<string, Float64Array>();
  for (const [index, { id }] of recordings.entries()) {
    const [earlier, { start }] = [times.get(id) ?? [], timelines[index]];
    const joined = new Float64Array(earlier.length + start.length);
    joined.set(earlier);
    joined.set(start, earlier.length);
    times.set(id, joined.sort());
  }
  return times;
}

/** Most expected errors for each second of listening first. Repeats of a word are ranked as one, and stay together. */
function inOrderOfYield(items: readonly ReviewItem[], recordings: readonly ReviewedRecording[]): ReviewItem[] {
  const groups = new Map<unknown, { items: ReviewItem[]; errors: number; seconds: number }>();
  const errorsOf = (item: ReviewItem): number =>
    item.kind === "doubt"
      ? doubtOf(item.flagged, recordings[item.recording].doubt)
      : (item.missing ?? item.to - item.from);
  const yieldOf = (item: ReviewItem): number => errorsOf(item) / item.seconds;
  for (const item of items) {
    const key = item.repeatedWord === undefined ? item : `${item.recording} ${item.repeatedWord}`;
    const group = groups.get(key) ?? { items: [], errors: 0, seconds: 0 };
    group.items.push(item);
    group.errors += errorsOf(item);
    group.seconds += item.seconds;
    groups.set(key, group);
  }
  return [...groups.values()]
    .sort((first, second) => second.errors / second.seconds - first.errors / first.seconds)
    .flatMap((group) => group.items.sort((first, second) => yieldOf(second) - yieldOf(first)));
}

function doubtsOf(recordings: readonly Recording[], { confidence, warn }: QueueOptions): Doubts {
  if (!confidence) return uncalibratedDoubts(recordings, warn);
  if (recordings.some(({ words }, index) => confidence[index]?.length !== words.length)) {
    throw usageError("expected one confidence for each word of each recording");
  }
  return { doubts: confidence.map((column) => column.map((value) => 1 - value)), basis: [] };
}

/** The stretches most worth listening to, best first. */
export function doubtQueue(recordings: readonly Recording[], options: QueueOptions = {}): ReviewQueue {
  const { doubts, basis } = doubtsOf(recordings, options);
  const timelines = recordings.map(timelineOf);
  const reviewed = recordings.map((recording, index) => reviewedRecording(recording, timelines[index], doubts[index]));
  const spoken = spokenTimes(recordings, timelines);
  const inventions = recordings.map((recording) => likelyInventions(recording, options.registry));
  const candidates = doubts.map((doubt, index) => {
    const others = doubt.slice();
    for (const { from, to } of inventions[index]) others.fill(0, from, to);
    return others;
  });
  const words = candidates.reduce((sum, doubt) => sum + doubt.length, 0);
  const invented = inventions.flat().reduce((sum, { flagged }) => sum + flagged.length, 0);
  // The small term keeps a product such as 0.29 × 100 from falling just short of its whole number.
  const allowed = Math.floor((options.budget ?? DEFAULT_BUDGET) * words + 1e-9);
  const flagged = mostDoubtful(candidates, Math.max(0, Math.min(words, allowed) - invented));
  const items = recordings.flatMap((recording, index) => {
    const timeline = timelines[index];
    const gaps = unexplainedGaps(recording, timeline, spoken.get(recording.id) as Float64Array);
    const stretches = [...mergeFlagged(flagged[index], timeline), ...inventions[index], ...gaps];
    const placed = stretches.map((stretch) => placeStretch(stretch, index, timeline, CONTEXT_WORDS));
    return markRepeats(placed, reviewed[index]);
  });
  const calibrated = options.confidence !== undefined;
  return { order: "doubt", calibrated, basis, recordings: reviewed, items: inOrderOfYield(items, reviewed) };
}
