import { Step } from "@sureword/transcripts";
import type { JudgedRecording } from "../label/judged.js";

/** The tokens as they were compared. A deletion has no `hypothesis`, and an insertion no `reference`. */
export interface FrequentError {
  readonly reference?: string;
  readonly hypothesis?: string;
  readonly count: number;
}

export interface FrequentErrors {
  readonly substitutions: readonly FrequentError[];
  readonly deletions: readonly FrequentError[];
  readonly insertions: readonly FrequentError[];
}

function mostFrequent(judged: readonly JudgedRecording[], step: number, limit: number): FrequentError[] {
  const errors = new Map<string, FrequentError & { count: number }>();
  for (const { judgement } of judged) {
    const { steps, tokens, referenceToken, hypothesisToken } = judgement.alignment;
    for (let at = steps.indexOf(step); at >= 0; at = steps.indexOf(step, at + 1)) {
      const reference = step === Step.insertion ? undefined : tokens[referenceToken[at]];
      const hypothesis = step === Step.deletion ? undefined : tokens[hypothesisToken[at]];
      const key = `${reference}\n${hypothesis}`;
      const error = errors.get(key);
      if (error) error.count++;
      else errors.set(key, { reference, hypothesis, count: 1 });
    }
  }
  return [...errors.values()].sort((one, other) => other.count - one.count).slice(0, limit);
}

/** The `limit` most frequent errors of each kind. */
export function frequentErrors(judged: readonly JudgedRecording[], limit: number = 10): FrequentErrors {
  return {
    substitutions: mostFrequent(judged, Step.substitution, limit),
    deletions: mostFrequent(judged, Step.deletion, limit),
    insertions: mostFrequent(judged, Step.insertion, limit),
  };
}
