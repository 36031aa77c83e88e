import type { Recording } from "@sureword/core";
import type { ReviewItem, Stretch, WordRange } from "./item.js";

/** An ordinary pace of speech, for a transcript without times. */
const WORDS_A_SECOND = 2.5;
/** Context is not worth waiting for across a longer silence. */
const LONGEST_CONTEXT_SECONDS = 3;

/** When each word is spoken: by its own times, or else by its even share of its segment. NaN where neither is known. */
export interface Timeline {
  readonly start: Float64Array;
  readonly end: Float64Array;
}

export function timelineOf({ words, segments }: Recording): Timeline {
  const start = words.start.slice();
  const end = words.end.slice();
  for (const segment of segments) {
    const each = (segment.end - segment.start) / (segment.to - segment.from);
    for (let word = segment.from; word < segment.to; word++) {
      if (!Number.isNaN(start[word])) continue;
      start[word] = segment.start + each * (word - segment.from);
      end[word] = start[word] + each;
    }
  }
  for (let word = 0; word < words.length; word++) if (Number.isNaN(end[word])) end[word] = start[word];
  return { start, end };
}

/** The first and last known times of some words. */
export function spanOf(timeline: Timeline, { from, to }: WordRange): [number, number] {
  let start = Number.POSITIVE_INFINITY;
  let end = Number.NEGATIVE_INFINITY;
  for (let word = from; word < to; word++) {
    if (timeline.start[word] < start) start = timeline.start[word];
    if (timeline.end[word] > end) end = timeline.end[word];
  }
  return start <= end ? [start, end] : [Number.NaN, Number.NaN];
}

/** Gives a stretch its context and its times. */
export function placeStretch(
  stretch: Stretch,
  recording: number,
  timeline: Timeline,
  contextWords: number,
): ReviewItem {
  const { from, to } = stretch;
  const context = { from: Math.max(0, from - contextWords), to: Math.min(timeline.start.length, to + contextWords) };
  const [first, last] = spanOf(timeline, context);
  const [ownStart, ownEnd] = from < to ? spanOf(timeline, stretch) : [timeline.end[from - 1], timeline.start[from]];
  const start = ownStart - first > LONGEST_CONTEXT_SECONDS ? ownStart - LONGEST_CONTEXT_SECONDS : first;
  const end = last - ownEnd > LONGEST_CONTEXT_SECONDS ? ownEnd + LONGEST_CONTEXT_SECONDS : last;
  const seconds = end > start ? end - start : (context.to - context.from) / WORDS_A_SECOND;
  return { ...stretch, recording, context, start, end, seconds };
}

/** Cuts a range into pieces of at most `mostWords`, each at the longest pause that leaves it a third of that. */
export function cutAtPauses(timeline: Timeline, range: WordRange, mostWords: number): WordRange[] {
  const pieces: WordRange[] = [];
  const fewest = Math.ceil(mostWords / 3);
  const pauseBefore = (word: number): number => timeline.start[word] - timeline.end[word - 1] || 0;
  let from = range.from;
  while (range.to - from > mostWords) {
    let to = from + fewest;
    const latest = Math.min(from + mostWords, range.to - fewest);
    for (let cut = to; cut <= latest; cut++) if (pauseBefore(cut) >= pauseBefore(to)) to = cut;
    pieces.push({ from, to });
    from = to;
  }
  return from < range.to ? [...pieces, { from, to: range.to }] : pieces;
}
