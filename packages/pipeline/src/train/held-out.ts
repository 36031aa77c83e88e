import { gather } from "@sureword/core";
import { type ByFigure, type Contender, compareByGroup, type Interval } from "@sureword/eval";
import type { Grouped } from "../corpus/groups.js";
import type { Lesson, Trial } from "./out-of-fold.js";
import { joinedScore } from "./provenance.js";

/** A figure with its 95% interval, whose ends are null when the groups cannot give any. */
export type Estimate = { readonly value: number; readonly low: number | null; readonly high: number | null };

/** The confidence error rate is that of calling a word wrong below a probability of one half. */
export type Figures = ByFigure<Estimate>;

export interface HeldOut {
  readonly words: number;
  readonly wrong: number;
  readonly groups: number;
  readonly groupedBy: Grouped["groupedBy"];
  readonly model: Figures;
  /** The recogniser's confidence as it came, and with plain calibration, where there is one. */
  readonly recogniser?: Figures;
  readonly plain?: Figures;
  /** The model's figures minus plain calibration's. */
  readonly gain?: Figures;
  /** Set when fusing did worse than plain calibration, which the model therefore is. */
  readonly fellBack?: boolean;
}

function stored({ cer, nce, auc }: ByFigure<Interval>): Figures {
  const rounded = (value: number): number | null => (Number.isFinite(value) ? Number(value.toFixed(5)) : null);
  const estimate = ({ value, low, high }: Interval): Estimate => ({
    value: rounded(value) ?? 0,
    low: rounded(low),
    high: rounded(high),
  });
  return { nce: estimate(nce), auc: estimate(auc), cer: estimate(cer) };
}

/** PocketSphinx adds in a coarse logarithm, and writes posteriors such as 1.002. */
const ROUNDING = 0.01;

/** Undefined unless the recogniser gave probabilities. A word without one counts at the others' mean. */
function ownConfidence({ grouped, rows }: Lesson): Float64Array | undefined {
  const own = gather(joinedScore(grouped.recordings, "confidence"), rows, new Float64Array(rows.length));
  const known = own.filter((value) => !Number.isNaN(value));
  if (known.length === 0 || known.some((value) => value < 0 || value > 1 + ROUNDING)) return undefined;
  const mean = known.reduce((sum, value) => sum + value, 0) / known.length;
  return own.map((value) => (Number.isNaN(value) ? mean : value));
}

export function heldOutFigures(lesson: Lesson, model: Trial, plain: Trial | undefined): HeldOut {
  const own = ownConfidence(lesson);
  // Each fold has a calibration of its own, which would break ties and reorder words, so the AUC is of the scores.
  const contenders: Contender[] = (plain ? [model, plain] : [model]).map(({ heldOut, scores }) => ({
    probabilities: heldOut,
    scores,
  }));
  if (own) contenders.push({ probabilities: own });
  const { groups, intervals, differences } = compareByGroup(model.train, contenders, plain ? 1 : 0);
  const { rows, correct } = model.train;
  return {
    words: rows,
    wrong: rows - correct.reduce((sum, label) => sum + label, 0),
    groups,
    groupedBy: lesson.grouped.groupedBy,
    model: stored(intervals[0]),
    recogniser: own && stored(intervals[contenders.length - 1]),
    plain: plain && stored(intervals[1]),
    gain: plain && stored(differences[0]),
  };
}
