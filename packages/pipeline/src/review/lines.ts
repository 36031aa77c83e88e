import type { Recording, Segment } from "@sureword/core";
import type { Line, ReviewedRecording, WordRange } from "./item.js";
import { cutAtPauses, spanOf, type Timeline } from "./timeline.js";

/** About two rows of a caption. */
const LINE_WORDS = 14;
/** A timed segment up to this long is the recogniser's own caption, and keeps its words and times. */
const LONGEST_KEPT_SEGMENT = 50;
const LINE_ENDING_PAUSE_SECONDS = 1.5;

function linesBetweenPauses(timeline: Timeline, range: WordRange, speaker?: string): Line[] {
  const pieces: WordRange[] = [];
  let from = range.from;
  for (let word = from + 1; word <= range.to; word++) {
    if (word < range.to && !(timeline.start[word] - timeline.end[word - 1] >= LINE_ENDING_PAUSE_SECONDS)) continue;
    for (const piece of cutAtPauses(timeline, { from, to: word }, LINE_WORDS)) pieces.push(piece);
    from = word;
  }
  return pieces.map((piece) => {
    const [start, end] = spanOf(timeline, piece);
    return { ...piece, start, end, speaker };
  });
}

function linesOfSegment(timeline: Timeline, { from, to, start, end, speaker }: Segment): Line[] {
  const isCaption = end >= start && to > from && to - from <= LONGEST_KEPT_SEGMENT;
  return isCaption ? [{ from, to, start, end, speaker }] : linesBetweenPauses(timeline, { from, to }, speaker);
}

/** Every word of a recording, in lines that are fit to read and to show as captions. */
function linesOf(recording: Recording, timeline: Timeline): Line[] {
  const lines: Line[][] = [];
  let covered = 0;
  for (const segment of recording.segments) {
    lines.push(linesBetweenPauses(timeline, { from: covered, to: segment.from }), linesOfSegment(timeline, segment));
    covered = segment.to;
  }
  lines.push(linesBetweenPauses(timeline, { from: covered, to: recording.words.length }));
  return lines.flat();
}

export function reviewedRecording(recording: Recording, timeline: Timeline, doubt: Float64Array): ReviewedRecording {
  return { recording, lines: linesOf(recording, timeline), attached: [...timeline.attached], doubt };
}
