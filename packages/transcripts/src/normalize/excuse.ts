import type { Segment } from "@sureword/core";
import { type Alignment, Step } from "../judge/judgement.js";
import { StepList } from "./step-list.js";

/** Bits that say which of a step's two tokens are not to be judged. */
export const Excused = { hypothesis: 1, reference: 2, both: 3 } as const;

/** What is left of a substitution whose hypothesis token is excused is a deletion. */
export function withoutExcused(alignment: Alignment, excused: Uint8Array): Alignment {
  const { steps, hypothesisWord, hypothesisToken, referenceWord, referenceToken } = alignment;
  const list = new StepList(steps.length);
  for (let at = 0; at < steps.length; at++) {
    if (excused[at] === 0)
      list.add(steps[at], hypothesisWord[at], hypothesisToken[at], referenceWord[at], referenceToken[at]);
    else if (excused[at] === Excused.hypothesis && referenceWord[at] >= 0)
      list.add(Step.deletion, -1, -1, referenceWord[at], referenceToken[at]);
  }
  return list.finish(alignment.tokens);
}

/** Calls `visit` on each longest run of steps that are not matches. */
export function forEachErrorRun(steps: Uint8Array, visit: (from: number, to: number) => void): void {
  for (let from = 0; from < steps.length; from++) {
    if (steps[from] === Step.match) continue;
    let to = from + 1;
    while (to < steps.length && steps[to] !== Step.match) to++;
    visit(from, to);
    from = to;
  }
}

/** Nothing tells which words of a run of errors lie over the unheard speech, so none of them is judged. */
function excuseGaps(alignment: Alignment, gap: number, emptyBefore: Uint32Array, excused: Uint8Array): void {
  const { steps, referenceToken, referenceWord } = alignment;
  forEachErrorRun(steps, (from, to) => {
    const after = to < steps.length ? referenceWord[to] + 1 : emptyBefore.length - 1;
    let hasGap = emptyBefore[after] > emptyBefore[from > 0 ? referenceWord[from - 1] + 1 : 0];
    for (let at = from; at < to; at++) hasGap ||= referenceToken[at] === gap;
    if (!hasGap) return;
    for (let at = from; at < to; at++) excused[at] |= referenceToken[at] === gap ? Excused.both : Excused.hypothesis;
  });
}

/** For each word, the number from 1 of its run of ignored segments, or 0. */
function ignoredStretches(segments: readonly Segment[], words: number): Uint32Array {
  const stretches = new Uint32Array(words);
  let count = 0;
  for (const [index, segment] of segments.entries()) {
    if (!segment.ignored) continue;
    if (!segments[index - 1]?.ignored) count++;
    stretches.fill(count, segment.from, segment.to);
  }
  return stretches;
}

/** An insertion beside an ignored stretch is judged only if the stretch is matched exactly, and so cannot own it. */
function excuseIgnored({ steps, referenceWord }: Alignment, stretches: Uint32Array, excused: Uint8Array): void {
  const stretchAt = (at: number): number => stretches[referenceWord[at]] ?? 0;
  const inexact = new Set<number>();
  const insertions: [from: number, to: number][] = [];
  for (let at = 0; at < steps.length; at++) {
    if (stretchAt(at) > 0) {
      excused[at] = Excused.both;
      if (steps[at] !== Step.match) inexact.add(stretchAt(at));
    }
    if (steps[at] !== Step.insertion) continue;
    if (steps[at - 1] === Step.insertion) insertions[insertions.length - 1][1]++;
    else insertions.push([at, at + 1]);
  }
  for (const [from, to] of insertions) if (stretchAt(from - 1) === stretchAt(to)) inexact.add(stretchAt(to));
  inexact.delete(0);
  for (const [from, to] of insertions) {
    if (inexact.has(stretchAt(from - 1)) || inexact.has(stretchAt(to))) excused.fill(Excused.both, from, to);
  }
}

/** Leaves out what lies over the segments that are marked as ignored, and over the token `gap`. */
export function excuseUnheard(
  alignment: Alignment,
  segments: readonly Segment[],
  words: number,
  gap: number = Number.NaN,
): Alignment {
  const anyIgnored = segments.some((segment) => segment.ignored);
  if (!anyIgnored && !alignment.referenceToken.includes(gap)) return alignment;
  const excused = new Uint8Array(alignment.steps.length);
  const emptyBefore = new Uint32Array(words + 2);
  if (anyIgnored) {
    excuseIgnored(alignment, ignoredStretches(segments, words), excused);
    for (const { from, to, ignored } of segments) if (ignored && from === to) emptyBefore[from + 1]++;
    for (let word = 1; word < emptyBefore.length; word++) emptyBefore[word] += emptyBefore[word - 1];
  }
  excuseGaps(alignment, gap, emptyBefore, excused);
  return withoutExcused(alignment, excused);
}
