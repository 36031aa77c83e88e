import { type Recording, UNJUDGED, WRONG } from "@sureword/core";
import { confidenceMetrics } from "@sureword/eval";
import { confidenceHint, type Normalizer } from "@sureword/transcripts";
import type { JudgedRecordings } from "../label/judge-recordings.js";
import { type ConfidenceFigures, confidenceFigures, type Range } from "./confidence-figures.js";
import { type ConfidenceOptions, groupNumbers, judgedConfidences, type LabelledWords, nameOf } from "./confidences.js";
import { type Circumstances, diagnoseConfidence, type Finding } from "./diagnose-confidence.js";
import { diagnoseReferences } from "./diagnose-references.js";
import { errorRateInterval } from "./error-rate-interval.js";
import { withScliteNce } from "./sclite.js";
import { type Tally, tallyOf } from "./tally.js";

export interface EvaluateOptions extends ConfidenceOptions {
  /** The scores are a model's, so the advice is not to train one. */
  readonly calibrated?: boolean;
  readonly warn?: (message: string) => void;
}

/** What labels alone tell. */
export interface ScoreSummary {
  /** The hypothesis's words as they are written. */
  readonly words: { readonly judged: number; readonly wrong: number; readonly unjudged: number };
  readonly confidence: ConfidenceFigures | null;
  readonly diagnosis: readonly Finding[];
}

export interface Summary extends Tally, ScoreSummary {
  readonly normalize: Normalizer;
  readonly unit: "word" | "character";
  readonly werInterval: Range | null;
  readonly unpaired: { readonly hypotheses: readonly string[]; readonly references: readonly string[] };
}

export interface TableSummary extends ScoreSummary {
  /** How well each column ranks the words. Below 0.5, lower values are more often right. */
  readonly measures: readonly { readonly name: string; readonly words: number; readonly auc: number }[];
}

function countWords(judged: readonly LabelledWords[]): ScoreSummary["words"] {
  const counts = new Uint32Array(3);
  for (const { judgement } of judged) {
    const { labels } = judgement;
    for (let word = 0; word < labels.length; word++) counts[labels[word]]++;
  }
  return { judged: counts[0] + counts[1], wrong: counts[WRONG], unjudged: counts[UNJUDGED] };
}

export function scoreNames(recordings: readonly Recording[]): string[] {
  const names = new Set<string>();
  for (const { scores } of recordings) for (const name of scores.keys()) names.add(name);
  return [...names];
}

function circumstancesOf(judged: readonly LabelledWords[], options: EvaluateOptions, hint: string = ""): Circumstances {
  const others = scoreNames(judged.map(({ recording }) => recording)).filter(
    (name) => name !== (options.score ?? "confidence"),
  );
  const another = others.length > 0 ? `Judge another score with --score: ${others.join(", ")}.` : "";
  const whenMissing = `${hint} ${another}`.trim();
  return { calibrated: options.calibrated === true, whenMissing };
}

/** The word error rate, how good the confidences are, and what to do next. */
export function evaluateTotals(pairs: JudgedRecordings, options: EvaluateOptions = {}): Summary {
  const { judged } = pairs;
  const tally = tallyOf(judged.map(({ judgement }) => judgement.counts));
  const groups = groupNumbers(judged, options);
  const confidences = judgedConfidences(judged, options, groups);
  const figures = confidenceFigures(confidences, options.threshold);
  const isOwn = figures !== null && (options.score ?? "confidence") === "confidence";
  const words = countWords(judged);
  const hint = words.judged > 0 && figures === null ? confidenceHint(judged[0].recording.origin) : "";
  const aboutScores = words.judged > 0 ? diagnoseConfidence(figures, circumstancesOf(judged, options, hint)) : [];
  return {
    ...tally,
    werInterval: errorRateInterval(judged, groups),
    normalize: pairs.options.normalize,
    unit: pairs.options.characters ? "character" : "word",
    words,
    confidence: isOwn ? withScliteNce(figures, confidences.probabilities, pairs, options.warn ?? (() => {})) : figures,
    diagnosis: [...aboutScores, ...diagnoseReferences(pairs, tally)],
    unpaired: {
      hypotheses: pairs.unpairedHypotheses.map((recording) => nameOf(recording, true)),
      references: pairs.unpairedReferences.map((recording) => nameOf(recording, true)),
    },
  };
}

/** The same for words that come with their labels, as a table's do. There is no word error rate without a reference. */
export function evaluateTable(judged: readonly LabelledWords[], options: EvaluateOptions = {}): TableSummary {
  const names = scoreNames(judged.map(({ recording }) => recording));
  const chosen = { ...options, score: options.score ?? (names.length === 1 ? names[0] : "confidence") };
  const confidence = confidenceFigures(judgedConfidences(judged, chosen), options.threshold);
  const measures = names.map((name) => {
    const { probabilities, correct } = judgedConfidences(judged, { score: name });
    return { name, words: correct.length, auc: confidenceMetrics(probabilities, correct).auc };
  });
  const diagnosis = diagnoseConfidence(confidence, circumstancesOf(judged, chosen));
  return { words: countWords(judged), confidence, diagnosis, measures };
}
