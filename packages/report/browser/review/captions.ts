import type { PageData } from "../../src/review/page-data.js";
import { clockParts } from "../../src/wording.js";
import { type CorrectedLine, correctedLines } from "./corrected.js";
import type { Entries } from "./edits.js";

const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}ー。、，！？]`;
const SPACE_IN_UNSPACED_SCRIPT = new RegExp(`(?<=${UNSPACED}) (?=${UNSPACED})`, "gu");

interface Caption extends CorrectedLine {
  readonly text: string;
}

/** For each id, the places of its channels among the page's recordings. */
function channelsById(data: PageData): Map<string, number[]> {
  const channels = new Map<string, number[]>();
  for (const [index, { id }] of data.recordings.entries()) channels.set(id, [...(channels.get(id) ?? []), index]);
  return channels;
}

/** The lines of one recording that still have words, with its channels merged by time. */
function captionsOf(data: PageData, entries: Entries, channels: readonly number[] = []): Caption[] {
  const captions = channels
    .flatMap((index) => correctedLines(data, entries, index))
    .map((line) => {
      const words = line.places.flat().map(({ word, attached }) => (attached ? word : ` ${word}`));
      return { ...line, text: words.join("").trim().replace(/\s+/g, " ").replace(SPACE_IN_UNSPACED_SCRIPT, "") };
    })
    .filter(({ text }) => text !== "");
  return channels.length > 1 ? captions.sort((first, second) => (first.start ?? 0) - (second.start ?? 0)) : captions;
}

export function plainText(data: PageData, entries: Entries): string {
  const recordings = channelsById(data);
  const texts = Array.from(recordings, ([id, channels]) => {
    const lines = captionsOf(data, entries, channels).map(({ speaker, text }, index, all) =>
      speaker && speaker !== all[index - 1]?.speaker ? `${speaker}: ${text}\n` : `${text}\n`,
    );
    return (recordings.size > 1 ? `[${id}]\n` : "") + lines.join("");
  });
  return texts.join("\n");
}

function timing({ start, end }: Caption, decimalMark: string): string {
  if (start === null || end === null) throw new Error("This transcript has no times, so it cannot become captions.");
  const stamp = (seconds: number): string =>
    clockParts(seconds)
      .join(":")
      .replace(/:(?=\d{3}$)/, decimalMark);
  return `${stamp(start)} --> ${stamp(end)}`;
}

/** SRT has no escapes, so a word joiner, which shows as nothing, keeps a player from reading a word as a tag or a timing. */
export function subRip(data: PageData, entries: Entries, id: string): string {
  const inert = (text: string): string => text.replace(/<(?=[a-z/])|--(?=>)|\{(?=\\)/gi, "$&\u2060");
  const cue = (caption: Caption, index: number): string =>
    `${index + 1}\n${timing(caption, ",")}\n${inert(caption.text)}\n\n`;
  return captionsOf(data, entries, channelsById(data).get(id)).map(cue).join("");
}

export function webVtt(data: PageData, entries: Entries, id: string): string {
  const escaped = (text: string): string =>
    text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  const cues = captionsOf(data, entries, channelsById(data).get(id)).map((caption) => {
    const voice = caption.speaker ? `<v ${escaped(caption.speaker.replace(/\s+/g, " "))}>` : "";
    return `${timing(caption, ".")}\n${voice}${escaped(caption.text)}\n\n`;
  });
  return `WEBVTT\n\n${cues.join("")}`;
}
