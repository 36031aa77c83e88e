import { inputError, percent, type Recording } from "@sureword/core";
import type { Model } from "../model/model.js";
import type { Scored } from "../score/scorer.js";
import { type Cut, loosestCut } from "./cuts.js";
import { forEachUnit, type Span, segmentsOf, type Unit } from "./segments.js";

/** What was kept of one recording. */
export interface Selection extends Scored {
  /** 1 for each kept word. */
  readonly keep: Uint8Array;
  /** The kept and the rejected units. Neighbouring words of one segment are joined into runs, which are fit to train on. */
  readonly kept: readonly Span[];
  readonly rejected: readonly Span[];
}

/** The cut that keeps the most while, with 90% confidence, at most `maxError` of the kept words are wrong. */
export function cutForError({ cuts }: Model, unit: Unit, maxError: number): Cut {
  const cut = loosestCut(cuts[unit], maxError);
  if (cut) return cut;
  const lowestOf = (of: Unit): number => Math.ceil(Math.min(1, ...cuts[of].map(({ bound }) => bound)) * 1000) / 1000;
  const lowest =
    lowestOf(unit) < 1
      ? `the lowest rate that it can support is ${lowestOf(unit)} (${percent(lowestOf(unit))})`
      : "it is too little to support any rate";
  const instead = unit !== "word" && lowestOf("word") <= maxError ? ", or use --unit word" : "";
  throw inputError(
    `the model's labelled data cannot support a rate of ${percent(maxError, 2)} for ${unit}s; ${lowest}. Label more recordings${instead}`,
  );
}

/** The least confidence that keeps about a share of these words. Units that tie are kept or rejected together. */
export function confidenceForShare(scored: readonly Scored[], unit: Unit, share: number): number {
  const words = scored.reduce((sum, { confidence }) => sum + confidence.length, 0);
  const means = new Float64Array(words);
  let offset = 0;
  for (const { recording, confidence } of scored) {
    forEachUnit(recording, confidence, unit, (from, to, mean) => means.fill(mean, offset + from, offset + to));
    offset += confidence.length;
  }
  return means.sort()[words - Math.round(share * words)] ?? Number.POSITIVE_INFINITY;
}

/** The measures are cut out for a recording only when they are read, which spreading `scored` would do. */
function selectionOf(scored: Scored, keep: Uint8Array, kept: readonly Span[], rejected: readonly Span[]): Selection {
  return {
    recording: scored.recording,
    confidence: scored.confidence,
    get measures(): Scored["measures"] {
      return scored.measures;
    },
    keep,
    kept,
    rejected,
  };
}

/** Keeps each unit whose words' mean confidence reaches `least`. */
export function select(scored: Scored, unit: Unit, least: number): Selection {
  const keep = new Uint8Array(scored.confidence.length);
  const kept: { from: number; to: number }[] = [];
  const rejected: typeof kept = [];
  const opensSegment = new Set(unit === "word" ? segmentsOf(scored.recording).map(({ from }) => from) : []);
  forEachUnit(scored.recording, scored.confidence, unit, (from, to, mean) => {
    const spans = mean >= least ? kept : rejected;
    const last = spans[spans.length - 1];
    if (spans === kept) for (let word = from; word < to; word++) keep[word] = 1;
    if (unit === "word" && last?.to === from && !opensSegment.has(from)) last.to = to;
    else spans.push({ from, to });
  });
  return selectionOf(scored, keep, kept, rejected);
}

/** The other part of a selection. */
export function rejectedPart(selection: Selection): Selection {
  const keep = selection.keep.map((kept) => 1 - kept);
  return selectionOf(selection, keep, selection.rejected, selection.kept);
}

export interface Yield {
  readonly words: number;
  readonly keptWords: number;
  /** Of speech, where the files give times. */
  readonly seconds: number;
  readonly keptSeconds: number;
  /** The sum of 1 − P(correct) over the kept words. */
  readonly keptDoubt: number;
}

export const NO_YIELD: Yield = { words: 0, keptWords: 0, seconds: 0, keptSeconds: 0, keptDoubt: 0 };

function secondsOf({ words, segments, audio }: Recording, spans: readonly Span[]): number {
  const lengthOf = ({ from, to }: Span): number => {
    const byWords = words.end[to - 1] - words.start[from];
    if (byWords >= 0) return byWords;
    const own = segments.find((segment) => segment.from === from && segment.to === to);
    return (own && own.end - own.start) || (to - from === words.length ? (audio?.duration ?? 0) : 0);
  };
  return spans.reduce((sum, span) => sum + lengthOf(span), 0);
}

export function addToYield(sofar: Yield, { recording, confidence, keep, kept, rejected }: Selection): Yield {
  let { keptWords, keptDoubt } = sofar;
  for (let word = 0; word < keep.length; word++) {
    keptWords += keep[word];
    keptDoubt += keep[word] * (1 - confidence[word]);
  }
  const keptSeconds = secondsOf(recording, kept);
  return {
    words: sofar.words + keep.length,
    keptWords,
    seconds: sofar.seconds + keptSeconds + secondsOf(recording, rejected),
    keptSeconds: sofar.keptSeconds + keptSeconds,
    keptDoubt,
  };
}

/**
 * The error rate of the held-out words under the nearest cut. The sum of 1 − P serves only where there is no such cut,
 * or where it is the higher: it misses dropped words, and falls short on new speakers.
 */
export function expectedError({ cuts }: Model, unit: Unit, least: number, { keptDoubt, keptWords }: Yield): number {
  return Math.max(cuts[unit].find(({ confidence }) => confidence <= least)?.error ?? 0, keptDoubt / keptWords);
}
