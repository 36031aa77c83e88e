import { CORRECT, UNJUDGED, WRONG } from "@sureword/core";
import { zeros } from "./columns.js";
import { type Alignment, type Judgement, Step } from "./judgement.js";

/** Tokens in order, each with the written word that it came from. */
export interface TokenRun {
  readonly tokens: Uint32Array;
  readonly words: Int32Array;
}

/** Room for the words and tokens of some steps. */
export function blankAlignment(steps: Uint8Array, tokens: readonly string[]): Alignment {
  const column = (): Int32Array => zeros(Int32Array, steps.length);
  return {
    steps,
    hypothesisWord: column(),
    referenceWord: column(),
    hypothesisToken: column(),
    referenceToken: column(),
    tokens,
  };
}

/** Puts a run's words and tokens beside the steps that take one, which are all but `gap`, and -1 beside the others. */
function spread(steps: Uint8Array, gap: number, run: TokenRun, words: Int32Array, tokens: Int32Array): void {
  for (let at = 0, next = 0; at < steps.length; at++) {
    words[at] = steps[at] === gap ? -1 : run.words[next];
    tokens[at] = steps[at] === gap ? -1 : run.tokens[next++];
  }
}

/** Spells out the steps that `alignTokens` gave for two runs. */
export function alignmentOf(
  steps: Uint8Array,
  reference: TokenRun,
  hypothesis: TokenRun,
  tokens: readonly string[],
): Alignment {
  const alignment = blankAlignment(steps, tokens);
  spread(steps, Step.insertion, reference, alignment.referenceWord, alignment.referenceToken);
  spread(steps, Step.deletion, hypothesis, alignment.hypothesisWord, alignment.hypothesisToken);
  return alignment;
}

/** Joins alignments that share their `tokens`. */
export function joinAlignments(parts: readonly Alignment[], tokens: readonly string[]): Alignment {
  if (parts.length === 1) return parts[0];
  const joined = blankAlignment(new Uint8Array(parts.reduce((sum, part) => sum + part.steps.length, 0)), tokens);
  let at = 0;
  for (const part of parts) {
    for (const key of ["steps", "hypothesisWord", "referenceWord", "hypothesisToken", "referenceToken"] as const) {
      joined[key].set(part[key], at);
    }
    at += part.steps.length;
  }
  return joined;
}

/** Counts each kind of step in `ofStep`, and returns the deletions that come after the last word. */
function markWords(
  { steps, hypothesisWord }: Alignment,
  labels: Uint8Array,
  deletionsBefore: Uint32Array,
  ofStep: number[],
): number {
  let pending = 0;
  for (let at = 0; at < steps.length; at++) {
    const step = steps[at];
    const word = hypothesisWord[at];
    ofStep[step]++;
    if (step === Step.deletion) pending++;
    if (word < 0) continue;
    if (step === Step.substitution || step === Step.insertion) labels[word] = WRONG;
    else if (labels[word] === UNJUDGED) labels[word] = CORRECT;
    deletionsBefore[word] += pending;
    pending = 0;
  }
  return pending;
}

/** Counts the steps and labels the hypothesis's `wordCount` words: wrong if any token is, and unjudged with no step. */
export function judgementOf(alignment: Alignment, wordCount: number): Judgement {
  const labels = zeros(Uint8Array, wordCount).fill(UNJUDGED);
  const deletionsBefore = zeros(Uint32Array, wordCount + 1);
  const ofStep = [0, 0, 0, 0, 0, 0];
  deletionsBefore[wordCount] = markWords(alignment, labels, deletionsBefore, ofStep);
  const counts = {
    correct: ofStep[Step.match] + ofStep[Step.skippedReference] + ofStep[Step.skippedHypothesis],
    substitutions: ofStep[Step.substitution],
    deletions: ofStep[Step.deletion],
    insertions: ofStep[Step.insertion],
  };
  return { labels, deletionsBefore, counts, alignment };
}
