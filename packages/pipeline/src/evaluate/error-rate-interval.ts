import { rateInterval } from "@sureword/eval";
import { Step } from "@sureword/transcripts";
import type { JudgedRecording } from "../label/judged.js";
import { type Range, rangeOf } from "./confidence-figures.js";
import { stretchLength } from "./confidences.js";
import { errorsOf, referenceWordsOf } from "./tally.js";

/** The errors and the reference words of each group. */
type Shares = [errors: Float64Array, words: Float64Array];

function sharesOfGroups(judged: readonly JudgedRecording[], groups: readonly number[]): Shares {
  const count = groups.reduce((most, group) => Math.max(most, group), 0) + 1;
  const [errors, words] = [new Float64Array(count), new Float64Array(count)];
  judged.forEach(({ judgement: { counts } }, index) => {
    errors[groups[index]] += errorsOf(counts);
    words[groups[index]] += referenceWordsOf(counts);
  });
  return [errors, words];
}

function sharesOfStretches(judged: readonly JudgedRecording[]): Shares {
  const length = judged.reduce((sum, { judgement }) => sum + judgement.alignment.steps.length, 0);
  const stretch = Math.max(1, stretchLength(length));
  const [errors, words] = [0, 1].map(() => new Float64Array(Math.ceil(length / stretch)));
  let passed = 0;
  for (const { judgement } of judged) {
    const { steps } = judgement.alignment;
    for (let at = 0; at < steps.length; at++) {
      const step = steps[at];
      const group = Math.floor(passed++ / stretch);
      if (step === Step.substitution || step === Step.deletion || step === Step.insertion) errors[group]++;
      if (step !== Step.insertion) words[group]++;
    }
  }
  return [errors, words];
}

/** Over the groups of `groupNumbers`, or over stretches when there are none. Null when those show no spread. */
export function errorRateInterval(judged: readonly JudgedRecording[], groups: readonly number[]): Range | null {
  const interval = rateInterval(...(groups.length > 0 ? sharesOfGroups(judged, groups) : sharesOfStretches(judged)));
  return Number.isFinite(interval.high) && interval.high - interval.low > 1e-9 ? rangeOf(interval) : null;
}
