import { type Format, inputError, type ReadOptions, type Recording, type Revision, type Source } from "@sureword/core";
import { Draft } from "../draft.js";
import { namedAfterFile } from "../file-name.js";
import { opening, quoted } from "../guards.js";
import { refuseConfidences, requireFit, savedLike } from "../revisions.js";
import { type Cue, type CueLine, hasTiming, readCues } from "./cues.js";
import { repeatedWords } from "./rolling.js";

type Kind = "srt" | "vtt";

function newLines({ lines }: Cue, repeated: number): CueLine[] {
  let toSkip = repeated;
  return lines.map(({ words, speaker }) => {
    const skipped = Math.min(toSkip, words.length);
    toSkip -= skipped;
    return { words: words.slice(skipped), speaker };
  });
}

function read(kind: Kind, source: Source, { role }: ReadOptions): Recording[] {
  const { lines, cues } = readCues(source, kind === "vtt");
  const stray = cues.length === 0 && !isVtt(source) ? lines.findIndex((line) => line.trim() !== "") : -1;
  if (stray >= 0) {
    const message = `expected subtitles, with times such as "00:01:02,500 --> 00:01:04,000", got ${quoted(lines[stray])}`;
    throw inputError(message, source.name, source.firstLine + stray);
  }
  const repeated = repeatedWords(cues);
  const draft = new Draft(source.name);
  cues.forEach((cue, index) => {
    const { start, end } = cue;
    const own = newLines(cue, repeated[index]);
    const isOneWord = own.reduce((count, { words }) => count + words.length, 0) === 1;
    for (const { words, speaker } of own) {
      for (const word of words) draft.add(word, isOneWord ? start : undefined, isOneWord ? end : undefined);
      // A speaker's name can open any line of a reference. A recogniser's segment is the whole cue.
      if (role === "reference") draft.closeSegment({ start, end, speaker });
    }
    draft.closeSegment({ start, end, speaker: own[0]?.speaker });
  });
  return [{ ...draft.finish(), ...namedAfterFile(source, kind) }];
}

function plainLine(kind: Kind, { words, speaker }: CueLine): string {
  const text = words.join(" ");
  if (kind === "srt") return text;
  const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  return speaker === undefined ? escaped : `<v ${speaker}>${escaped}`;
}

/** A cue that keeps all its words stays as written. One that loses some, or that rolls, loses its markup too. */
function writeBack(kind: Kind, source: Source, revisions: readonly Revision[]): string | Uint8Array {
  refuseConfidences(source, kind, revisions);
  const keep = revisions[0]?.keep;
  if (!keep?.includes(0)) return source.bytes;
  const { lines, cues } = readCues(source, kind === "vtt");
  const repeated = repeatedWords(cues);
  const output: string[][] = [];
  let [word, copied] = [0, 0];
  cues.forEach((cue, index) => {
    const first = word;
    const kept = newLines(cue, repeated[index])
      .map((line) => ({ ...line, words: line.words.filter(() => keep[word++]) }))
      .filter((line) => line.words.length > 0);
    if (repeated[index] === 0 && !keep.subarray(first, word).includes(0)) return;
    output.push(lines.slice(copied, cue.from));
    copied = kept.length === 0 && lines[cue.to] === "" && cue.to + 1 < lines.length ? cue.to + 1 : cue.to;
    if (kept.length === 0) return;
    const texts = kept.map((line) => plainLine(kind, line));
    const bracket = /^\s*\[[^\]]*\]/.exec(lines[cue.timing])?.[0];
    output.push(
      lines.slice(cue.from, cue.timing),
      bracket ? [`${bracket}  ${texts.join(" ")}`] : [lines[cue.timing], ...texts],
    );
  });
  requireFit(source, revisions, [word]);
  return savedLike(source, [...output, lines.slice(copied)].flat().join("\n"));
}

function isVtt(source: Source): boolean {
  return /^(\xef\xbb\xbf)?\s*WEBVTT(\s|$)/.test(opening(source.bytes, 64));
}

function subtitleFormat(kind: Kind, summary: string, detect: (source: Source) => boolean): Format {
  return {
    name: kind,
    summary,
    detect,
    read: (source, options) => read(kind, source, options),
    writeBack: (source, revisions) => writeBack(kind, source, revisions),
  };
}

export const vtt: Format = subtitleFormat("vtt", "WebVTT, with rolling captions counted once", isVtt);

export const srt: Format = subtitleFormat("srt", "SubRip subtitles, and the lines that Whisper prints", (source) => {
  const head = opening(source.bytes, 512);
  return head.includes("->") && hasTiming(head.replace("\xef\xbb\xbf", ""));
});
