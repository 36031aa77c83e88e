import type { Segment, Transcript } from "@sureword/core";
import { hasAlternations, readMarkup } from "./markup.js";
import type { Span } from "./word-network.js";

/** Words that step back by fewer seconds than this come from overlapping chunks or speakers, which is usual. */
export const LONGEST_OVERLAP = 10;

/** A word, or a whole alternation, which moves as one by its latest midpoint. */
interface Unit {
  from: number;
  to: number;
  start: number;
  middle: number;
}

function unitsOf(hypothesis: Transcript): Unit[] {
  const { start, end, duration, length } = hypothesis.words;
  const middleOf = (word: number): number => start[word] + (duration?.[word] ?? end[word] - start[word]) / 2;
  const units: Unit[] = [];
  let depth = 0;
  const add = (word: number): void => {
    const middle = Number.isNaN(middleOf(word)) ? start[word] : middleOf(word);
    const unit = units.at(-1);
    if (unit === undefined || (depth === 0 && unit.to <= word)) {
      units.push({ from: word, to: word + 1, start: start[word], middle });
      return;
    }
    unit.to = word + 1;
    if (Number.isNaN(unit.start)) unit.start = start[word];
    if (Number.isNaN(unit.middle) || middle > unit.middle) unit.middle = middle;
  };
  if (!hasAlternations(hypothesis)) for (let word = 0; word < length; word++) add(word);
  else {
    readMarkup(hypothesis, 0, length, {
      text: (_, word) => add(word),
      mark(mark, word) {
        add(word);
        depth += Number(mark === "open") - Number(mark === "close");
      },
    });
  }
  return units;
}

function byStart<Item extends { readonly start: number }>(items: readonly Item[]): Item[] {
  let start = Number.NEGATIVE_INFINITY;
  // An item with no time stays behind the one before it.
  const keyed = items.map((item) => {
    if (!Number.isNaN(item.start)) start = item.start;
    return { item, start };
  });
  return keyed.sort((one, other) => one.start - other.start).map(({ item }) => item);
}

function stepsBack(starts: Float64Array): number {
  let count = 0;
  for (let word = 1; word < starts.length; word++) {
    const back = starts[word - 1] - starts[word];
    // One long step counts for all the words.
    count += Number(back > 0) + starts.length * Number(back > LONGEST_OVERLAP);
  }
  return count;
}

/** A few short steps back come from chunks that overlap, and there the file's order is the right one. */
function isShuffled({ nistMarkup, words }: Transcript): boolean {
  return nistMarkup === true && stepsBack(words.start) > words.length / 20;
}

function spansOf(units: readonly Unit[]): Span[] {
  const spans: { from: number; to: number }[] = [];
  for (const { from, to } of units) {
    const span = spans.at(-1);
    if (span?.to === from) span.to = to;
    else spans.push({ from, to });
  }
  return spans;
}

/** The words of a CTM with shuffled lines, in the order they were said. Undefined for any other transcript. */
export function timeOrder(transcript: Transcript): number[] | undefined {
  if (!isShuffled(transcript)) return undefined;
  return byStart(unitsOf(transcript)).flatMap(({ from, to }) =>
    Array.from({ length: to - from }, (_, at) => from + at),
  );
}

/**
 * Shares a hypothesis among an STM's segments, as sclite does: each takes the next words whose midpoints come before
 * its end, and the last takes the rest. Unlike sclite, it first puts the segments, and a shuffled CTM, in time order.
 */
export function splitByTime(
  hypothesis: Transcript,
  segments: readonly Segment[],
): { segment: Segment; spans: Span[] }[] {
  const units = isShuffled(hypothesis) ? byStart(unitsOf(hypothesis)) : unitsOf(hypothesis);
  let next = 0;
  return byStart(segments).map((segment, at) => {
    // sclite holds a segment's end in 32 bits and a midpoint in 64, which decides words that lie on the boundary.
    const end = at === segments.length - 1 ? Number.NaN : Math.fround(segment.end);
    const first = next;
    while (next < units.length && !(units[next].middle >= end)) next++;
    return { segment, spans: spansOf(units.slice(first, next)) };
  });
}
