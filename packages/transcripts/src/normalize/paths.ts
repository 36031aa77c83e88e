import type { Segment, Transcript } from "@sureword/core";
import { alignTokens } from "../align/align-tokens.js";
import { Step } from "../judge/judgement.js";
import { hasAlternations } from "../judge/markup.js";
import { judgeVerbatim } from "../judge/verbatim.js";
import { type Cut, isLoop, SHORTEST_UNCOVERED_END } from "./coverage.js";
import type { Path, TokenizedPair } from "./repair.js";
import type { Tokenized } from "./tokenize.js";

/** For each step, the place of one side's token, counted from `first`, or -1 where the step is `absent`. */
function placesAlong(steps: Uint8Array, absent: number, first: number): Int32Array {
  const places = new Int32Array(steps.length);
  for (let at = 0, next = first; at < steps.length; at++) places[at] = steps[at] === absent ? -1 : next++;
  return places;
}

function plainPath({ hypothesis, reference }: TokenizedPair, { said, written }: Cut): Path {
  const steps = alignTokens(reference.tokens.subarray(...written), hypothesis.tokens.subarray(...said));
  return {
    steps,
    hypothesisAt: placesAlong(steps, Step.deletion, said[0]),
    referenceAt: placesAlong(steps, Step.insertion, written[0]),
  };
}

/** Aligns each stretch between two cuts by itself. */
export function pathsBetween(pair: TokenizedPair, cuts: readonly Cut[]): Path[] {
  const paths: Path[] = [];
  for (let index = 0; index <= cuts.length; index++) {
    const [before, after]: (Cut | undefined)[] = [cuts[index - 1], cuts[index]];
    const said = [before?.said[1] ?? 0, after?.said[0] ?? pair.hypothesis.tokens.length] as const;
    const written = [before?.written[1] ?? 0, after?.written[0] ?? pair.reference.tokens.length] as const;
    paths.push(plainPath(pair, { said, written }));
  }
  return paths;
}

/** The tokens at `places` as a transcript of their own. Each has its phrase's times, so that a phrase stays whole. */
function tokenTranscript(
  side: Tokenized,
  places: readonly number[],
  tokens: readonly string[],
  segments: Segment[],
): Transcript {
  const { words, segmentedByTime } = side.transcript;
  const times = (column: Float64Array): Float64Array => Float64Array.from(places, (at) => column[side.phrase[at]]);
  const ids = Uint32Array.from(places, (at) => side.tokens[at]);
  const duration = words.duration && times(words.duration);
  return {
    words: { length: ids.length, spellings: tokens, ids, start: times(words.start), end: times(words.end), duration },
    scores: new Map(),
    segments,
    nistMarkup: hasAlternations(side.transcript),
    segmentedByTime,
  };
}

/** The places of the hypothesis's tokens, less any long run of them that lies outside every segment of an STM. */
function coveredByTime({ hypothesis, reference }: TokenizedPair): number[] {
  const places = [...hypothesis.tokens.keys()];
  if (!reference.transcript.segmentedByTime || hasAlternations(hypothesis.transcript)) return places;
  const segments = reference.transcript.segments.toSorted((left, right) => left.start - right.start);
  const { start, end } = hypothesis.transcript.words;
  const covered = new Uint8Array(places.length).fill(1);
  let segment = 0;
  let from = 0;
  for (let at = 0; at <= places.length; at++) {
    const time = (start[hypothesis.phrase[at]] + end[hypothesis.phrase[at]]) / 2;
    while (segment < segments.length && segments[segment].end < time) segment++;
    const isOutside = time < (segments[segment]?.start ?? Number.POSITIVE_INFINITY);
    if (isOutside) continue;
    if (at - from >= SHORTEST_UNCOVERED_END && !isLoop(hypothesis.tokens.subarray(from, at))) covered.fill(0, from, at);
    from = at + 1;
  }
  return places.filter((at) => covered[at]);
}

/** Aligns under NIST's rules: alternations, and segments that claim words by time. */
export function nistPath(pair: TokenizedPair): Path {
  const { hypothesis, reference, vocabulary } = pair;
  const { segments, segmentedByTime } = reference.transcript;
  const inTokens = (segment: Segment): Segment => ({
    ...segment,
    from: reference.tokensBefore[segment.from],
    to: reference.tokensBefore[segment.to],
  });
  const places = coveredByTime(pair);
  const { alignment } = judgeVerbatim(
    tokenTranscript(hypothesis, places, vocabulary.tokens, []),
    tokenTranscript(
      reference,
      [...reference.tokens.keys()],
      vocabulary.tokens,
      segmentedByTime ? segments.map(inTokens) : [],
    ),
    { normalize: "none" },
  );
  const hypothesisAt = alignment.hypothesisWord.map((word) => places[word] ?? -1);
  return { steps: alignment.steps, hypothesisAt, referenceAt: alignment.referenceWord };
}
