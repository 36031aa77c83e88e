import { percent } from "@sureword/core";
import { areProbabilities, type ConfidenceFigures } from "./confidence-figures.js";
import { counted } from "./tally.js";

/** Something to know about the result, and what to do about it. `kind` is fixed; the sentences are for people. */
export interface Finding {
  readonly kind: string;
  readonly finding: string;
  readonly advice: string;
}

export interface Circumstances {
  /** The scores are a model's. */
  readonly calibrated: boolean;
  /** How to get confidences from this recogniser, or which other scores there are. */
  readonly whenMissing: string;
}

const TRAIN = "Run `sureword train` on these files";
const FROM_TEXT = `${TRAIN}: it also learns from the words, their timing and any --other transcript.`;
/** With fewer wrong words, or fewer right ones, AUC is uncertain by more than about 0.1. */
const FEWEST_OF_A_KIND = 30;
/** With fewer pairs of a right and a wrong word, any AUC can be luck. */
const FEWEST_PAIRS = 8;
const NEARLY_ALL = 0.9;

const figure = (value: number): string => String(Number(value.toPrecision(3)));

function recalibrate({ calibrated }: Circumstances): string {
  return calibrated
    ? "The model does not suit these recordings. Train one on recordings like them."
    : `${TRAIN} to turn the scores into probabilities.`;
}

function aboutRanking(figures: ConfidenceFigures): Finding | undefined {
  const { auc, intervals, words, wrongShare } = figures;
  if (words * words * wrongShare * (1 - wrongShare) < FEWEST_PAIRS) return undefined;
  const rarer = Math.max(1, words * Math.min(wrongShare, 1 - wrongShare));
  // A bound on the standard error of AUC stands in where there are too few words for an interval.
  const reach = 2 * Math.sqrt((auc * (1 - auc)) / rarer);
  const high = intervals && intervals.auc[1] >= auc ? intervals.auc[1] : auc + reach;
  if (auc < 0.45 && (high < 0.5 || auc < 0.25)) {
    return {
      kind: "reversed",
      finding: `The scores are reversed: wrong words tend to score higher than right ones (AUC ${auc.toFixed(3)}).`,
      advice: `They may be costs or error probabilities. ${TRAIN}, which turns them round.`,
    };
  }
  if (!(auc < 0.55)) return undefined;
  const finding = `The scores tell right words from wrong ones hardly better than chance (AUC ${auc.toFixed(3)}).`;
  return { kind: "uninformative", finding, advice: `Check that they belong to these words. ${FROM_TEXT}` };
}

function aboutPiles({ piles: { atZero, atOne, errorsAtOne } }: ConfidenceFigures): Finding | undefined {
  const advice = `No threshold can part words that have one score. ${FROM_TEXT}`;
  if (atZero >= 0.25) {
    const more = atOne >= 0.25 ? `, and ${percent(atOne)} at 1` : "";
    const finding = `The scores are piled up: ${percent(atZero)} of the words are at 0${more}.`;
    return { kind: "piled-up", finding, advice: `Check that 0 does not stand for "unknown". ${advice}` };
  }
  if (!(atOne >= NEARLY_ALL || (atOne >= 0.5 && errorsAtOne >= 0.1))) return undefined;
  const among = errorsAtOne > 0 ? `, and so are ${percent(errorsAtOne)} of the wrong ones` : "";
  return {
    kind: "piled-up",
    finding: `The scores are piled up: ${percent(atOne)} of the words are at 1${among}.`,
    advice,
  };
}

function aboutCalibration(figures: ConfidenceFigures, circumstances: Circumstances): Finding | undefined {
  const { nce, ece, meanConfidence, wrongShare, words } = figures;
  const advice = recalibrate(circumstances);
  const level = `They average ${percent(meanConfidence)}, and ${percent(1 - wrongShare)} of the words are right.`;
  if (nce < 0) {
    const guess = `worse than guessing the base rate of ${figure(1 - wrongShare)} for every word`;
    const finding = `As probabilities, the scores are ${guess} (NCE ${nce.toFixed(3)}). ${level}`;
    return { kind: "worse-than-base-rate", finding, advice };
  }
  if (!(ece > 0.03 + 1 / Math.sqrt(words))) return undefined;
  const finding = `As probabilities, the scores are off by ${(100 * ece).toFixed(1)} points on average. ${level}`;
  return { kind: "miscalibrated", finding, advice };
}

function aboutSample({ words, wrongShare }: ConfidenceFigures): Finding | undefined {
  const wrong = Math.round(words * wrongShare);
  const [rarer, kind] = wrong <= words - wrong ? [wrong, "wrong"] : [words - wrong, "right"];
  if (rarer >= FEWEST_OF_A_KIND) return undefined;
  const advice = `Evaluate on more speech, with at least a few hundred ${kind} words.`;
  return rarer === 0
    ? { kind: "one-class", finding: `No scored word is ${kind}, so NCE and AUC are undefined.`, advice }
    : { kind: "small-sample", finding: `With only ${counted(rarer, `${kind} word`)}, the figures are rough.`, advice };
}

function aboutScores(figures: ConfidenceFigures, circumstances: Circumstances): (Finding | undefined)[] {
  const { lowest, highest, words } = figures;
  if (lowest === highest && words > 1) {
    const finding = `The scores are constant: every word has ${figure(lowest)}, which says nothing about which are wrong.`;
    return [{ kind: "constant", finding, advice: `${circumstances.whenMissing} ${FROM_TEXT}`.trim() }];
  }
  if (areProbabilities(figures)) {
    const ranking = aboutRanking(figures);
    // Scores that are nearly all in one pile rank badly for that very reason.
    const isOnePile = Math.max(figures.piles.atZero, figures.piles.atOne) >= NEARLY_ALL;
    const isExplained = isOnePile && ranking?.kind === "uninformative";
    return [isExplained ? undefined : ranking, aboutPiles(figures), aboutCalibration(figures, circumstances)];
  }
  const finding = `The scores run from ${figure(lowest)} to ${figure(highest)}, so they are not probabilities.`;
  return [{ kind: "not-probabilities", finding, advice: recalibrate(circumstances) }, aboutRanking(figures)];
}

function allWell({ errorsInLowestTenth }: ConfidenceFigures, { calibrated }: Circumstances): Finding {
  return {
    kind: "sound",
    finding: `The scores work: the least trusted tenth of the words holds ${percent(errorsInLowestTenth)} of the errors.`,
    advice: calibrated ? "Use them with `sureword review` or `sureword filter`." : `To improve on them: ${FROM_TEXT}`,
  };
}

/** What is wrong with the scores, in plain words and the gravest first. */
export function diagnoseConfidence(figures: ConfidenceFigures | null, circumstances: Circumstances): Finding[] {
  if (figures === null) {
    const finding = "The confidences are missing: no judged word has one.";
    return [{ kind: "missing", finding, advice: `${circumstances.whenMissing} ${FROM_TEXT}`.trim() }];
  }
  const { missing, words } = figures;
  const partlyMissing = {
    kind: "partly-missing",
    finding: `The confidence is missing for ${counted(missing, "word")}, ${percent(missing / (missing + words))} of those judged.`,
    advice: `${TRAIN} to give every word a probability.`,
  };
  const faults = [...aboutScores(figures, circumstances), aboutSample(figures)].filter((each) => each !== undefined);
  return [...(faults.length > 0 ? faults : [allWell(figures, circumstances)]), ...(missing > 0 ? [partlyMissing] : [])];
}
