import { makeWords, type Recording } from "@sureword/core";
import { confidenceMetrics } from "@sureword/eval";
import { pairRecordings, Step } from "@sureword/transcripts";
import type { JudgedRecordings } from "../label/judge-recordings.js";
import type { JudgedRecording } from "../label/judged.js";
import { areProbabilities, type ConfidenceFigures, NO_RANGE } from "./confidence-figures.js";
import { nameOf } from "./confidences.js";
import { counted } from "./tally.js";

type Warn = (message: string) => void;

/** sclite reads a confidence in 32 bits, which moves NCE only when one lies this close to 1. */
const NEARLY_ONE = 0.99999;

/** sclite scores tokens, not words, takes a skipped optional word as surely right, and reads a missing score as 0. */
function nceOfTokens(judged: readonly JudgedRecording[]): number {
  const most = judged.reduce((sum, { judgement }) => sum + judgement.alignment.steps.length, 0);
  const probabilities = new Float64Array(most);
  const correct = new Uint8Array(most);
  let rows = 0;
  for (const { recording, judgement } of judged) {
    const { steps, hypothesisWord } = judgement.alignment;
    const scores = recording.scores.get("confidence");
    for (let at = 0; at < steps.length; at++) {
      if (steps[at] === Step.deletion) continue;
      probabilities[rows] = steps[at] === Step.skippedReference ? 1 : Math.fround(scores?.[hypothesisWord[at]] || 0);
      correct[rows++] = Number(steps[at] !== Step.substitution && steps[at] !== Step.insertion);
    }
  }
  return confidenceMetrics(probabilities.subarray(0, rows), correct.subarray(0, rows)).nce;
}

/** With `none`, a CTM gets the very NCE that sclite prints, and a warning where that figure misleads. */
export function withScliteNce(
  figures: ConfidenceFigures,
  probabilities: Float64Array,
  { judged, options }: JudgedRecordings,
  warn: Warn,
): ConfidenceFigures {
  if (options.normalize !== "none" || judged.some(({ recording }) => recording.origin.format !== "ctm")) return figures;
  const clipped = !areProbabilities(figures);
  let differs = figures.missing > 0 || clipped || options.characters || options.optionalWords;
  for (let row = 0; !differs && row < probabilities.length; row++) {
    differs = probabilities[row] > NEARLY_ONE && probabilities[row] < 1;
  }
  if (!differs) return figures;
  if (figures.missing > 0) {
    const fair = Number.isFinite(figures.nce) ? `; without such words it is ${figures.nce.toFixed(3)}` : "";
    warn(`The confidence is missing for ${counted(figures.missing, "word")}. NCE takes it as 0, as sclite does${fair}`);
  }
  if (clipped) warn("NCE clips confidences outside 0 to 1, as sclite does, so do not rely on it");
  const nce = nceOfTokens(judged);
  const holds = Math.abs(nce - figures.nce) < 0.001;
  const intervals = figures.intervals && { ...figures.intervals, nce: holds ? figures.intervals.nce : NO_RANGE };
  return { ...figures, nce, intervals };
}

/**
 * Adds an empty hypothesis for each channel of an STM that has none, since a CTM has no line for a channel in which
 * nothing was heard. sclite counts such a channel's words as deleted.
 */
export function withSilentChannels(
  hypotheses: readonly Recording[],
  references: readonly Recording[],
  warn: Warn,
): readonly Recording[] {
  if (!references.some(({ segmentedByTime }) => segmentedByTime)) return hypotheses;
  const { pairs, unpairedReferences } = pairRecordings(hypotheses, references);
  const silent = unpairedReferences.filter(({ segmentedByTime }) => segmentedByTime);
  if (silent.length === 0 || (pairs.length === 0 && hypotheses.length > 0)) return hypotheses;
  const which = `${counted(silent.length, "channel")} of the reference, such as ${nameOf(silent[0], true)}`;
  warn(`The hypothesis is missing ${which}. Their words count as deletions, as in sclite`);
  const empty = { words: makeWords([]), scores: new Map(), segments: [] };
  const added = silent.map(({ id, channel, origin }) => ({
    ...empty,
    id,
    channel,
    origin: { ...origin, format: "ctm" },
  }));
  return [...hypotheses, ...added];
}
