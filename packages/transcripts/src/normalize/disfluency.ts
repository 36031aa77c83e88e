import type { Transcript } from "@sureword/core";
import { type Alignment, type Judgement, Step } from "../judge/judgement.js";
import { Excused, forEachErrorRun, withoutExcused } from "./excuse.js";
import { labelWords } from "./labels.js";

/** One kind of disfluency, in a hypothesis and its reference. */
export interface DisfluencyCount {
  /** How many the hypothesis has where the reference has nothing. */
  readonly extra: number;
  readonly inReference: number;
}

export interface Disfluencies {
  readonly fillers: DisfluencyCount;
  readonly repeats: DisfluencyCount;
}

/** Hesitations in English, and ordinary words in German, Dutch, Portuguese or Danish. */
const ENGLISH_ONLY = /^(?:um|er)$/;
const FILLER = /^(u+h+m*|u+m+|e+r+m*|a+h+|e+h+|h+m+|mm+|mhm|äh+m?|öh+m?|euh+|ehm|呃|嗯|어|음)$/;
const ASIDE = /^(you know|i mean|like|kind of|sort of)$/;
const LONGEST_RESTART = 4;

function fillerFlags(tokens: readonly string[], isEnglish: boolean): (token: number) => boolean {
  const flags = new Int8Array(tokens.length);
  return (token: number): boolean => {
    if (token < 0) return false;
    flags[token] ||= FILLER.test(tokens[token]) && (isEnglish || !ENGLISH_ONLY.test(tokens[token])) ? 1 : -1;
    return flags[token] > 0;
  };
}

/** Counts what a tidied reference lacks. A verbatim one has about as many as the hypothesis, or more. */
export function countDisfluencies(
  { steps, hypothesisToken, referenceToken, tokens }: Alignment,
  isEnglish: boolean,
): Disfluencies {
  const isFiller = fillerFlags(tokens, isEnglish);
  const fillers = { extra: 0, inReference: 0 };
  const repeats = { extra: 0, inReference: 0 };
  let previous = -1;
  for (let at = 0; at < steps.length; at++) {
    const written = referenceToken[at];
    if (written >= 0) {
      if (isFiller(written)) fillers.inReference++;
      // "twenty twenty" is a year, and stays in any reference.
      else if (written === previous && tokens[written] !== "twenty") repeats.inReference++;
      previous = written;
    } else if (steps[at] === Step.insertion) {
      const said = hypothesisToken[at];
      const repeatsMatch = (beside: number): boolean =>
        steps[beside] === Step.match && hypothesisToken[beside] === said;
      if (isFiller(said)) fillers.extra++;
      else if (repeatsMatch(at - 1) || repeatsMatch(at + 1)) repeats.extra++;
    }
  }
  return { fillers, repeats };
}

/** Whether inserted tokens repeat what is beside them, or begin as the words after them do. */
function isRestart(inserted: readonly string[], before: readonly string[], after: readonly string[]): boolean {
  if (inserted.length > 2 * LONGEST_RESTART) return false;
  if (inserted.every((token) => before.includes(token) || after.includes(token))) return true;
  if (inserted.length > LONGEST_RESTART || after.length === 0) return false;
  const last = inserted[inserted.length - 1];
  const sharesStart = inserted[0].split("'")[0] === after[0].split("'")[0] || last === before.at(-1);
  return sharesStart || (last.length < after[0].length && after[0].startsWith(last)) || ASIDE.test(inserted.join(" "));
}

function excuseRestarts(alignment: Alignment, isFiller: (token: number) => boolean, excused: Uint8Array): void {
  const { steps, hypothesisToken, tokens } = alignment;
  const spoken = (from: number, to: number): string[] =>
    [...hypothesisToken.subarray(Math.max(from, 0), to)]
      .filter((token) => token >= 0 && !isFiller(token))
      .map((token) => tokens[token]);
  forEachErrorRun(steps, (from, to) => {
    const inserted = spoken(from, to);
    if (steps.subarray(from, to).every((step) => step === Step.insertion)) {
      const reach = Math.min(inserted.length, LONGEST_RESTART);
      if (isRestart(inserted, spoken(from - reach, from), spoken(to, to + reach)))
        excused.fill(Excused.hypothesis, from, to);
      return;
    }
    if (steps[from] === Step.insertion && hypothesisToken[from] === hypothesisToken[from - 1])
      excused[from] = Excused.hypothesis;
    if (steps[to - 1] === Step.insertion && hypothesisToken[to - 1] === hypothesisToken[to])
      excused[to - 1] = Excused.hypothesis;
  });
}

/**
 * The judgement without the words that a tidied reference cannot vouch for: repeats and false starts that it lacks,
 * and with `fillers`, every filler that it does not match.
 */
export function excuseDisfluencies(
  { alignment }: Judgement,
  hypothesis: Transcript,
  reference: Transcript,
  kinds: { readonly fillers: boolean; readonly repeats: boolean; readonly isEnglish: boolean },
): Judgement {
  const { steps, hypothesisToken, tokens } = alignment;
  const isFiller = fillerFlags(tokens, kinds.isEnglish);
  const excused = new Uint8Array(steps.length);
  if (kinds.repeats) excuseRestarts(alignment, isFiller, excused);
  for (let at = 0; at < steps.length; at++) {
    if (steps[at] !== Step.match && isFiller(hypothesisToken[at])) excused[at] = kinds.fillers ? Excused.hypothesis : 0;
  }
  return labelWords(withoutExcused(alignment, excused), hypothesis, reference);
}
