import { inputError, LIMITS, type Source } from "@sureword/core";
import { tidySeconds } from "../decimal.js";
import { splitWords } from "../draft.js";
import { checkedText, pastLimit, quoted, requireWordCount } from "../guards.js";

export interface Cue {
  readonly start: number;
  readonly end: number;
  /** Its place among the file's lines: from its number or name, past its times, to its end. */
  readonly from: number;
  readonly timing: number;
  to: number;
  /** The text with its markup. */
  readonly written: string[];
  readonly lines: CueLine[];
}

export interface CueLine {
  readonly words: readonly string[];
  readonly speaker?: string;
}

const MOST_LINES = 10 * LIMITS.wordsInRecording;
const TIME = String.raw`(?:\d{1,4}:)?\d{1,3}:\d\d?(?:[.,]\d{1,9})?`;
/** Whisper and whisper.cpp print each segment as one line, with its times in brackets. */
const TIMING = String.raw`^[ \t\uFEFF]{0,8}(\[)?(${TIME})[ \t]*-{1,3}>[ \t]*(${TIME})(?![\d:.,])\]?`;

export function hasTiming(text: string): boolean {
  return new RegExp(TIMING, "m").test(text);
}

function seconds(time: string): number {
  const parts = time.replace(",", ".").split(":");
  return tidySeconds(parts.reduce((sum, part) => sum * 60 + Number(part), 0));
}

/** Only the tags that these formats define, since `<inaudible>` means something to a reference. */
const MARKUP = /<rt>[^<]*|<\/?(?:[bciuv]|lang|ruby|rt|font|span)(?:[.\s][^<>]*)?>|<\d[\d:.]*>|\{\\[^{}]*\}/gi;
const ENTITIES: Readonly<Record<string, string>> = {
  amp: "&",
  lt: "<",
  gt: ">",
  quot: '"',
  apos: "'",
  nbsp: " ",
  lrm: "",
  rlm: "",
};

function characterOf(entity: string, name: string): string {
  if (name[0] !== "#") return ENTITIES[name];
  const code = Number(`0${name.slice(1)}`);
  return code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : entity;
}

function addLine(cue: Cue, written: string): void {
  const voice = /<v(?:\.[^\s<>]*)?\s([^<>]*)>/.exec(written)?.[1].trim();
  const text = written
    .replace(/<br ?\/?>/gi, " ")
    .replace(MARKUP, "")
    .replace(/&(amp|lt|gt|quot|apos|nbsp|lrm|rlm|#\d+|#x[\da-fA-F]+);/g, characterOf);
  cue.written.push(written);
  cue.lines.push({ words: splitWords(text), speaker: voice ?? cue.lines.at(-1)?.speaker });
}

/** Reads SRT and WebVTT alike. Text that strays below its cue still belongs to it, so that no word is lost. */
export function readCues(source: Source, isVtt: boolean): { lines: string[]; cues: Cue[] } {
  const lines = checkedText(source).split(/\r\n?|\n/, MOST_LINES + 1);
  if (lines.length > MOST_LINES) throw pastLimit("the file", MOST_LINES, "lines", source.name);
  const timing = new RegExp(TIMING);
  const cues: Cue[] = [];
  let [inRemark, nameAt] = [false, -1];
  // The line above a cue's times is its number, or in WebVTT its name. Some files are double spaced.
  const namesCue = (index: number, opensBlock: boolean): boolean => {
    const isNumber = /^\s*\d+\s*$/.test(lines[index]);
    const next = isNumber && opensBlock && lines[index + 1] === "" ? index + 2 : index + 1;
    return (isNumber || (isVtt && opensBlock)) && timing.test(lines[next] ?? "");
  };
  lines.forEach((line, index) => {
    const lineNumber = source.firstLine + index;
    if (line.length > LIMITS.lineBytes) throw pastLimit("the line", LIMITS.lineBytes, "MiB", source.name, lineNumber);
    const times = timing.exec(line);
    if (times) {
      const [start, end] = [seconds(times[2]), seconds(times[3])];
      const from = nameAt >= (cues.at(-1)?.to ?? 0) ? nameAt : index;
      requireWordCount(
        cues.push({ start, end, from, timing: index, to: index + 1, written: [], lines: [] }),
        source.name,
      );
      if (times[1]) addLine(cues[cues.length - 1], line.slice(times[0].length));
      inRemark = false;
      return;
    }
    if (/^\s*\d[\d:.,]*\s*--?>|^\d+:\d\d:\d\d[.,]\d*\s*(-|$)/.test(line)) {
      const message = `expected times such as "00:01:02${isVtt ? "." : ","}500 --> 00:01:04${isVtt ? "." : ","}000", got ${quoted(line)}`;
      throw inputError(message, source.name, lineNumber);
    }
    const cue = cues.at(-1);
    const opensBlock = (lines[index - 1] ?? "").trim() === "" && index - 2 !== cue?.timing;
    if (line.trim() === "") inRemark = false;
    else if (isVtt && opensBlock && /^\uFEFF?(WEBVTT|NOTE|STYLE|REGION)(\s|$)/.test(line)) inRemark = true;
    else if (namesCue(index, opensBlock)) nameAt = index;
    else if (cue && !inRemark) {
      addLine(cue, line);
      cue.to = index + 1;
    }
  });
  return { lines, cues };
}
