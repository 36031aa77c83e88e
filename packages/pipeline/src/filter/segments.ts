import { type Recording, wordAt } from "@sureword/core";

/** Words `from` up to but not including `to`. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** Recognisers are trained on pieces of up to about half a minute. */
const LONGEST_SECONDS = 30;
const SHORTEST_SECONDS = 1;
const PAUSE_SECONDS = 0.3;
/** Speech that nobody wrote down may lie in a pause this long, so even the shortest segment ends there. */
const LONG_PAUSE_SECONDS = 2;
const MOST_UNTIMED_WORDS = 100;
const SENTENCE_END = /[.?!。？！]["'”’)]*$/;

/** Halves an overlong span at its longest pause, keeping clear of the edges so that the halves are of use. */
function splitLong(recording: Recording, { from, to }: Span, into: Span[]): void {
  const { start, end } = recording.words;
  if (to - from < 2 || !(end[to - 1] - start[from] > LONGEST_SECONDS)) {
    into.push({ from, to });
    return;
  }
  const margin = Math.max(1, (to - from) >> 3);
  let cut = (from + to) >> 1;
  for (let word = from + margin; word <= to - margin; word++) {
    if (start[word] - end[word - 1] > start[cut] - end[cut - 1]) cut = word;
  }
  splitLong(recording, { from, to: cut }, into);
  splitLong(recording, { from: cut, to }, into);
}

function splitWhere({ from, to }: Span, isBreak: (word: number, first: number) => boolean): Span[] {
  const spans: Span[] = [];
  let first = from;
  for (let word = from + 1; word <= to; word++) {
    if (word < to && !isBreak(word, first)) continue;
    spans.push({ from: first, to: word });
    first = word;
  }
  return spans;
}

function betweenPauses({ words }: Recording, span: Span): Span[] {
  const { start, end } = words;
  if (start.subarray(span.from, span.to).every(Number.isNaN)) {
    // With no times the audio cannot be cut, so an utterance stays whole. Only a long text is parted, by sentence.
    if (span.to - span.from <= MOST_UNTIMED_WORDS) return [span];
    const endsHere = (word: number, first: number): boolean =>
      word - first >= MOST_UNTIMED_WORDS || SENTENCE_END.test(wordAt(words, word - 1));
    return splitWhere(span, endsHere);
  }
  // Times are written to a hundredth of a second, and their differences come out a hair short.
  const pausesHere = (word: number, first: number): boolean =>
    start[word] - end[word - 1] + 1e-6 >
    (end[word - 1] - start[first] >= SHORTEST_SECONDS ? PAUSE_SECONDS : LONG_PAUSE_SECONDS);
  return splitWhere(span, pausesHere);
}

/** Every word in one span: the recogniser's own segments, and stretches between pauses where it has none. */
export function segmentsOf(recording: Recording): Span[] {
  const spans: Span[] = [];
  let covered = 0;
  const coverUpTo = (to: number): void => {
    if (to <= covered) return;
    for (const span of betweenPauses(recording, { from: covered, to })) splitLong(recording, span, spans);
  };
  for (const { from, to } of recording.segments) {
    if (to <= from) continue;
    coverUpTo(from);
    splitLong(recording, { from, to }, spans);
    covered = to;
  }
  coverUpTo(recording.words.length);
  return spans;
}

export const UNITS = ["word", "segment", "recording"] as const;
export type Unit = (typeof UNITS)[number];

/** Visits each unit of a recording, with the mean of its words' confidences. */
export function forEachUnit(
  recording: Recording,
  confidence: Float64Array,
  unit: Unit,
  visit: (from: number, to: number, mean: number) => void,
): void {
  if (unit === "word") {
    for (let word = 0; word < confidence.length; word++) visit(word, word + 1, confidence[word]);
    return;
  }
  for (const { from, to } of unit === "segment" ? segmentsOf(recording) : [{ from: 0, to: confidence.length }]) {
    let sum = 0;
    for (let word = from; word < to; word++) sum += confidence[word];
    if (to > from) visit(from, to, sum / (to - from));
  }
}
