import type { Recording, Scores } from "@sureword/core";
import type { Comparison, ConfidenceCurves } from "@sureword/eval";
import type { Evaluation, Scorer } from "@sureword/pipeline";
import type { Judgement } from "@sureword/transcripts";

export interface NamedCurves {
  readonly name: string;
  readonly curves: ConfidenceCurves;
}

export interface ReportTranscript {
  readonly recording: Recording;
  /** One value a word, NaN where unknown. */
  readonly confidence: Float64Array;
  readonly labels: Uint8Array;
  /** With it, the report shows what was really said. */
  readonly judgement?: Judgement;
  /** With these and a scorer, the report shows what pulled a word down. */
  readonly measures?: Scores;
}

/** Each part adds its sections to the report. */
export interface ReportInput {
  /** Sentences for under the headline, before those that the other parts give. */
  readonly findings?: readonly string[];
  readonly evaluation?: Evaluation;
  readonly comparison?: Comparison;
  readonly curves?: readonly NamedCurves[];
  readonly scorer?: Scorer;
  /** The report shows one typical stretch of these. */
  readonly transcripts?: readonly ReportTranscript[];
}
