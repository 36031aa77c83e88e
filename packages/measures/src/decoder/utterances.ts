import {
  type EvidenceContext,
  type InputFile,
  inputError,
  type Recording,
  rowsWhere,
  type Source,
} from "@sureword/core";
import { Scanner } from "./text/scanner.js";

/** Seconds. Both Kaldi and Sphinx use it unless told otherwise. */
export const DEFAULT_FRAME_SHIFT = 0.01;

/** What a decoder decoded in one go: a whole recording, or one of its segments. */
export interface Utterance {
  /** The names it may have in a file of evidence, as `utteranceKey` gives them. The first found counts. */
  readonly keys: readonly string[];
  /** The places of its words in the recording. */
  readonly positions: Uint32Array;
}

type Span = { readonly key: string; readonly start: number; readonly end: number };

/** Tools change the case of ids, and sclite ignores it. */
export function utteranceKey(id: string): string {
  return id.toLowerCase();
}

/** A path without its folder, `.gz` and one extension. */
export function fileStem(path: string): string {
  return path
    .slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1)
    .replace(/\.gz$/i, "")
    .replace(/(?<=.)\.[a-z]\w{0,6}$/i, "");
}

function readSegments(source: Source): Map<string, Span[]> {
  const byRecording = new Map<string, Span[]>();
  const scanner = new Scanner(source.bytes, source.name);
  while (scanner.nextLine()) {
    const key = utteranceKey(scanner.text());
    scanner.nextField();
    const recording = utteranceKey(scanner.text());
    scanner.nextField();
    const start = scanner.number("an utterance, a recording, then a start time, as in Kaldi's segments");
    scanner.nextField();
    const end = scanner.number("the segment's end time");
    if (end >= 0 && end < start) throw scanner.error(`expected a segment, but it ends at ${end}, before ${start}`);
    if (scanner.nextField()) scanner.wholeNumber("a channel's number or nothing after a segment's times");
    if (scanner.nextField()) throw scanner.unexpected("at most five fields, as in Kaldi's segments");
    const spans = byRecording.get(recording) ?? [];
    byRecording.set(recording, spans);
    spans.push({ key, start, end: end < 0 ? Infinity : end });
  }
  for (const spans of byRecording.values()) spans.sort((left, right) => left.start - right.start);
  return byRecording;
}

/** Each word goes to the last segment that starts before its middle and has not ended. */
function cutBySpans({ words }: Recording, spans: readonly Span[]): Utterance[] {
  const members = spans.map((): number[] => []);
  const reach: number[] = [];
  for (const span of spans) reach.push(Math.max(span.end, reach.at(-1) ?? 0));
  let last = -1;
  for (let position = 0; position < words.length; position++) {
    const middle = (words.start[position] + words.end[position]) / 2;
    while (last >= 0 && spans[last].start > middle) last--;
    while (last + 1 < spans.length && spans[last + 1].start <= middle) last++;
    let span = last;
    while (span >= 0 && reach[span] >= middle && spans[span].end < middle) span--;
    if (span >= 0 && spans[span].end >= middle) members[span].push(position);
  }
  return spans
    .map(({ key }, span) => ({ keys: [key], positions: Uint32Array.from(members[span]) }))
    .filter(({ positions }) => positions.length > 0);
}

/** Gives the utterances of a recording, by Kaldi's `segments` where that names it. */
export function utteranceCutter(segments: Source | undefined): (recording: Recording) => Utterance[] {
  const byRecording = segments ? readSegments(segments) : new Map<string, Span[]>();
  return (recording) => {
    const { id, channel, words } = recording;
    const sides = channel === undefined ? [] : [`${id}-${channel}`, `${id}_${channel}`];
    const keys = [...sides, id, fileStem(id)].map(utteranceKey);
    const spans = firstFound(keys, (key) => byRecording.get(key));
    if (spans) return cutBySpans(recording, spans);
    return [{ keys, positions: rowsWhere(words.length, () => true) }];
  };
}

/** The keys that a reader will be asked for, unless the recordings come as a stream. */
export function wantedKeys(
  recordings: readonly Recording[] | undefined,
  cut: (recording: Recording) => Utterance[],
): Set<string> | undefined {
  return recordings && new Set(recordings.flatMap(cut).flatMap(({ keys }) => keys));
}

export function firstFound<Value>(
  keys: readonly string[],
  find: (key: string) => Value | undefined,
): Value | undefined {
  for (const key of keys) {
    const value = find(key);
    if (value !== undefined) return value;
  }
  return undefined;
}

/**
 * Finds the evidence of each known recording once, refuses evidence that fits none, and counts those that lack it.
 * On a stream it finds each when asked.
 */
export function coverRecordings<Value>(
  about: { readonly noun: string; readonly files: readonly InputFile[]; someId(): string | undefined },
  context: EvidenceContext,
  find: (recording: Recording) => Value | undefined,
): (recording: Recording) => Value | undefined {
  if (!context.recordings) return find;
  const found = new Map(context.recordings.map((recording) => [recording.words, find(recording)]));
  const spoken = context.recordings.filter(({ words }) => words.length > 0);
  const lacking = spoken.filter(({ words }) => found.get(words) === undefined);
  if (lacking.length > 0 && lacking.length === spoken.length) {
    const theirs = about.someId();
    const ids = theirs === undefined ? "it has none" : `it has ids such as "${theirs}"`;
    throw inputError(
      `found no ${about.noun} for any recording, such as "${lacking[0].id}": ${ids}. ` +
        "Where utterances are cut from longer recordings, give Kaldi's segments file with --segments",
      about.files[0]?.name,
    );
  }
  if (lacking.length > 0) {
    context.warn(`${lacking.length} of ${spoken.length} recordings have no ${about.noun}, such as "${lacking[0].id}"`);
  }
  return (recording) => (found.has(recording.words) ? found.get(recording.words) : find(recording));
}
