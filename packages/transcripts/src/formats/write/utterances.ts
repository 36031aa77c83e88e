import { inputError, type Recording, type Segment, wordAt } from "@sureword/core";
import { tidySeconds } from "../decimal.js";
import { quoted } from "../guards.js";
import type { Audio } from "../json/layout.js";
import { isMarkup } from "./words.js";

/** Words `from` up to but not including `to`, which a filter kept. */
export interface KeptSpan {
  readonly recording: Recording;
  /** For all the recording's words. */
  readonly confidence?: Float64Array;
  readonly from: number;
  readonly to: number;
}

export interface ManifestOptions {
  /** Finds a recording's audio. Where it gives none, the path in the transcript is used. */
  audioPath?(recording: Recording): string | undefined;
  warn?(message: string): void;
}

/** A span as training data. Its times count from the start of the audio file. */
export interface Utterance {
  readonly recording: Recording;
  /** Tells it from the recording's other spans, and sorts in their order. */
  readonly suffix: string;
  readonly path?: string;
  /** The audio file's name, which utterances cut from one file share. */
  readonly audioId: string;
  /** Counted from 0. Absent for mono audio. */
  readonly channel?: number;
  readonly start: number;
  /** NaN for a whole recording of unknown length. */
  readonly duration: number;
  readonly speaker?: string;
  readonly words: readonly { text: string; start: number; end: number; confidence: number }[];
  readonly text: string;
}

const COUNT_CHANNELS_FROM_ONE = ["ctm", "stm", "jsonl", "csv", "google", "assemblyai", "speechmatics"];

function channelOf({ channel, origin, audio }: Recording): number | undefined {
  const name = channel ?? (audio as Audio | undefined)?.channel;
  if (name === undefined) return undefined;
  const number = /\d+$/.exec(name)?.[0];
  if (number === undefined) return /^[a-h]$/i.test(name) ? name.toLowerCase().charCodeAt(0) - 97 : undefined;
  return Math.max(0, Number(number) - (COUNT_CHANNELS_FROM_ONE.includes(origin.format) ? 1 : 0));
}

function segmentHolding(segments: readonly Segment[], word: number): Segment | undefined {
  let [low, high] = [0, segments.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (segments[middle].to <= word) low = middle + 1;
    else high = middle;
  }
  return segments[low]?.from <= word ? segments[low] : undefined;
}

/** A segment's own times are taken where the span shares its edge, since they leave the words some room. */
function timesOf({ recording, from, to }: KeptSpan): { start: number; end: number } {
  const { words, segments } = recording;
  const [first, last] = [segmentHolding(segments, from), segmentHolding(segments, to - 1)];
  const known = (...times: (number | undefined)[]): number[] => times.filter(Number.isFinite) as number[];
  const starts = known(words.start[from], first?.from === from ? first.start : undefined);
  const ends = known(words.end[to - 1], last?.to === to ? last.end : undefined);
  // Some recognisers say only when a word starts.
  const [end = Number.NaN] = ends.length > 0 ? [Math.max(...ends)] : known(words.start[to]);
  return { start: starts.length > 0 ? Math.min(...starts) : Number.NaN, end };
}

export function utteranceOf(span: KeptSpan, { audioPath }: ManifestOptions): Utterance {
  const { recording, confidence, from, to } = span;
  const audio: Audio = recording.audio ?? {};
  const offset = audio.offset ?? 0;
  const times = timesOf(span);
  const [opens, closes] = [from === 0, to === recording.words.length];
  const isAll = opens && closes && audio.duration !== undefined;
  const start = opens && (isAll || Number.isNaN(times.start)) ? offset : Math.max(0, times.start + offset);
  const end = closes && (isAll || Number.isNaN(times.end)) ? offset + Number(audio.duration) : times.end + offset;
  if (Number.isNaN(start) || (Number.isNaN(end) && !closes)) {
    const message = `${quoted(recording.id)} has no times at which to cut its audio; use --unit recording`;
    throw inputError(message, recording.origin.file, recording.origin.line);
  }
  const words = Array.from({ length: to - from }, (_, place) => from + place)
    .filter((word) => !isMarkup(recording, word))
    .map((word) => ({
      text: wordAt(recording.words, word),
      space: recording.attached?.has(word) ? "" : " ",
      start: tidySeconds(recording.words.start[word] + offset),
      end: tidySeconds(recording.words.end[word] + offset),
      confidence: confidence?.[word] ?? Number.NaN,
    }));
  const turn = segmentHolding(recording.segments, from)?.speaker;
  return {
    recording,
    suffix: String(from).padStart(6, "0"),
    path: audioPath?.(recording) ?? audio.path,
    audioId: audio.recordingId ?? (recording.id.startsWith(`${audio.path}@`) ? String(audio.path) : recording.id),
    channel: channelOf(recording),
    start: tidySeconds(start),
    duration: tidySeconds(end - start),
    // A recogniser's "speaker 1" is someone else in each recording.
    speaker: recording.speaker ?? (turn === undefined ? undefined : `${recording.id}_${turn}`),
    words,
    text: words
      .map((word) => word.space + word.text)
      .join("")
      .trim()
      .replace(/\s+/g, " "),
  };
}
