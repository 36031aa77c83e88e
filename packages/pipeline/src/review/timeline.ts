import { type Recording, wordAt } from "@sureword/core";
import type { ReviewItem, Stretch, WordRange } from "./item.js";

/** An ordinary pace of speech, for a transcript without times. */
const WORDS_A_SECOND = 2.5;
/** Context is not worth waiting for across a longer silence. */
const LONGEST_CONTEXT_SECONDS = 3;
/** More words than this are too many to show and hear at once. Whisper's 30 seconds hold fewer. */
const MOST_WORDS_HEARD_WHOLE = 100;

/** When each word is spoken: by its own times, or else by its even share of the time around it. NaN where neither is known. */
export interface Timeline {
  readonly start: Float64Array;
  readonly end: Float64Array;
  /** For a word with no time of its own, its run of such words. Only the run's edges are sure, so it is heard whole. */
  readonly untimed: ReadonlyMap<number, WordRange>;
  /** Pieces such as the "-founder" of "co-founder", which are never parted from the word before. */
  readonly attached: ReadonlySet<number>;
}

export function timelineOf({ words, segments, attached = new Set() }: Recording): Timeline {
  // In a script without spaces all words are attached, and must still be told apart.
  const pieces = [...attached].filter((word) => /^[^\p{L}\p{N}]/u.test(wordAt(words, word)));
  const start = words.start.slice();
  const end = words.end.map((time, word) => (Number.isNaN(time) ? start[word] : time));
  const untimed = new Map<number, WordRange>();
  const whole = { from: 0, to: words.length, start: Number.NaN, end: Number.NaN };
  for (const segment of segments.length > 0 ? segments : [whole]) {
    for (let from = segment.from, to = from + 1; from < segment.to; from = to++) {
      if (!Number.isNaN(start[from])) continue;
      while (to < segment.to && Number.isNaN(start[to])) to++;
      const opens = from > segment.from ? end[from - 1] : segment.start;
      const each = Math.max(0, (to < segment.to ? start[to] : segment.end) - opens) / (to - from);
      const run = { from, to };
      const isHeardWhole = to - from <= MOST_WORDS_HEARD_WHOLE && (each >= 0 || to - from === words.length);
      for (let word = from; word < to; word++) {
        start[word] = opens + each * (word - from);
        end[word] = opens + each * (word + 1 - from);
        if (isHeardWhole) untimed.set(word, run);
      }
    }
  }
  return { start, end, untimed, attached: new Set(pieces) };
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
  const own = { from: timeline.untimed.get(from)?.from ?? from, to: timeline.untimed.get(to - 1)?.to ?? to };
  const context = {
    from: Math.max(0, Math.min(own.from, from - contextWords)),
    to: Math.min(timeline.start.length, Math.max(own.to, to + contextWords)),
  };
  while (timeline.attached.has(context.from)) context.from--;
  while (timeline.attached.has(context.to)) context.to++;
  const [first, last] = spanOf(timeline, context);
  const [ownStart, ownEnd] = from < to ? spanOf(timeline, own) : [timeline.end[from - 1], timeline.start[from]];
  const start = ownStart - first > LONGEST_CONTEXT_SECONDS ? ownStart - LONGEST_CONTEXT_SECONDS : first;
  const end = last - ownEnd > LONGEST_CONTEXT_SECONDS ? ownEnd + LONGEST_CONTEXT_SECONDS : last;
  const seconds = end > start ? end - start : (context.to - context.from) / WORDS_A_SECOND;
  return { ...stretch, recording, context, start, end, seconds };
}

/** Cuts a range into pieces of at most `mostWords`, each at the longest pause that leaves it a third of that. */
export function cutAtPauses(timeline: Timeline, range: WordRange, mostWords: number): WordRange[] {
  const pieces: WordRange[] = [];
  const fewest = Math.ceil(mostWords / 3);
  const pauseBefore = (word: number): number =>
    timeline.attached.has(word) ? Number.NEGATIVE_INFINITY : timeline.start[word] - timeline.end[word - 1] || 0;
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
