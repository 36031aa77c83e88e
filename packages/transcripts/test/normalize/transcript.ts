import { makeWords, type Segment, type Transcript } from "@sureword/core";
import type { Judgement, JudgeOptions } from "../../src/judge/judgement.js";
import { judge } from "../../src/normalize/judge.js";

/** A segment a line. A line that opens with "~" is ignored, and "|" parts a word's pieces. With `timed`, word n lasts from second n to n + 1. */
export function transcript(text: string, more: Partial<Transcript> & { timed?: boolean } = {}): Transcript {
  const texts: string[] = [];
  const attached = new Set<number>();
  const segments: Segment[] = text.split("\n").map((line) => {
    const from = texts.length;
    for (const word of line.replace(/^~/, "").split(" ").filter(Boolean)) {
      word.split("|").forEach((piece, place) => {
        if (place > 0) attached.add(texts.length);
        texts.push(piece);
      });
    }
    return { from, to: texts.length, start: Number.NaN, end: Number.NaN, ignored: line.startsWith("~") };
  });
  const times = (offset: number) => (more.timed ? texts.map((_, word) => word + offset) : undefined);
  const words = makeWords(texts, times(0), times(1));
  return { words, scores: new Map(), segments, attached: attached.size > 0 ? attached : undefined, ...more };
}

/** One letter a word: "c" for correct, "X" for wrong, "-" for not judged. */
export const letters = ({ labels }: Judgement) => Array.from(labels, (label) => "Xc-"[label]).join("");
export const errors = ({ counts }: Judgement) => counts.substitutions + counts.deletions + counts.insertions;

export function judged(hypothesis: string, reference: string, options: JudgeOptions = { normalize: "english" }) {
  return judge(transcript(hypothesis), transcript(reference), options);
}

/** Distinct words that no rule rewrites. */
export function prose(from: number, to: number): string {
  const word = (index: number) => `z${[...String(index)].map((digit) => "bcdfghjknp"[Number(digit)]).join("")}`;
  return Array.from({ length: to - from }, (_, index) => word(from + index)).join(" ");
}
