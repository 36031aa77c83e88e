import type { ExportedRecording, ExportedSegment, ExportedWord } from "@sureword/pipeline";
import type { PageData, PageLine, PageRecording, Seconds } from "../../src/review/page-data.js";
import { tokensOf } from "./correction.js";
import { checkedWords, type Entries, wordEntry } from "./edits.js";

/** The least silence, for each added word, into which added words are put. */
const ROOM_FOR_A_WORD = 0.1;

function spread(tokens: readonly string[], start: Seconds, end: Seconds): ExportedWord[] {
  const at = (place: number): Seconds =>
    start === null || end === null ? start : Math.round((start + ((end - start) * place) / tokens.length) * 1e6) / 1e6;
  return tokens.map((word, place) => ({ word, start: at(place), end: end === null ? null : at(place + 1) }));
}

/** The words that stand in one word's place, in the time that it and the words it swallowed had. */
function wordsAt(
  recording: PageRecording,
  changeAt: (word: number) => string | undefined,
  word: number,
): ExportedWord[] {
  const { words, start, end, attached } = recording;
  const change = changeAt(word);
  if (change === undefined)
    return words[word] === ""
      ? []
      : [{ word: words[word], start: start[word], end: end[word], attached: attached[word] }];
  const [first, ...added] = tokensOf(change);
  if (first === undefined) return [];
  let last = word;
  while (changeAt(last + 1) === "") last++;
  const room = (start[word + 1] ?? 0) - (end[word] ?? Number.POSITIVE_INFINITY);
  if (first === words[word] && room >= ROOM_FOR_A_WORD * added.length) {
    return [...spread([first], start[word], end[word]), ...spread(added, end[word], start[word + 1])];
  }
  return spread([first, ...added], start[word], end[last]);
}

export interface CorrectedLine extends PageLine {
  /** One list for each of the line's original words. */
  readonly places: readonly ExportedWord[][];
}

export function correctedLines(data: PageData, entries: Entries, index: number): CorrectedLine[] {
  const recording = data.recordings[index];
  const changeAt = (word: number): string | undefined => entries.get(wordEntry(index, word));
  return recording.lines.map((line) => {
    const places = Array.from({ length: line.to - line.from }, (_, at) => wordsAt(recording, changeAt, line.from + at));
    const lastEnd = places.flat().at(-1)?.end ?? 0;
    return { ...line, end: line.end === null ? null : Math.max(line.end, lastEnd), places };
  });
}

/** Cuts a line wherever checked words meet unchecked ones. */
function segmentsOf(line: CorrectedLine, recording: PageRecording, checked: Uint8Array): ExportedSegment[] {
  const segments: ExportedSegment[] = [];
  let from = line.from;
  for (let to = from + 1; to <= line.to; to++) {
    if (to < line.to && checked[to] === checked[from]) continue;
    segments.push({
      checked: checked[from] === 1,
      start: from === line.from ? line.start : recording.start[from],
      end: to === line.to ? line.end : recording.end[to - 1],
      speaker: line.speaker,
      words: line.places.slice(from - line.from, to - line.from).flat(),
    });
    from = to;
  }
  return segments;
}

export function correctedRecordings(data: PageData, entries: Entries): ExportedRecording[] {
  const checked = checkedWords(data, entries);
  return data.recordings.map((recording, index) => ({
    id: recording.id,
    channel: recording.channel,
    language: recording.language,
    segments: correctedLines(data, entries, index).flatMap((line) => segmentsOf(line, recording, checked[index])),
  }));
}
