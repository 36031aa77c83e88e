import { UNJUDGED } from "@sureword/core";
import { forEachErrorRun } from "@sureword/transcripts";
import type { JudgedRecording } from "./judged.js";

/** More tokens than a number is spelt with, and so errors of another kind. */
const LONGEST_RUN = 8;
const FIGURE = /[\d%€$£¥₹°]/;

/**
 * `basic` cannot tell whether "zwanzig" is "20". Where one side has figures and the other only words, the difference
 * still counts in the error rate, but no label is taken from it. Undefined if there is no such place.
 */
export function withoutSpeltFigures(pair: JudgedRecording): JudgedRecording | undefined {
  const { steps, hypothesisWord, hypothesisToken, referenceToken, tokens } = pair.judgement.alignment;
  const isFigure = tokens.map((token) => FIGURE.test(token));
  if (!isFigure.includes(true)) return undefined;
  let labels: Uint8Array | undefined;
  forEachErrorRun(steps, (from, to) => {
    if (to - from > LONGEST_RUN) return;
    const sides = [hypothesisToken.subarray(from, to), referenceToken.subarray(from, to)];
    const inWords = sides.filter((side) => !side.some((token) => token >= 0 && isFigure[token]));
    if (inWords.length !== 1 || inWords[0].every((token) => token < 0)) return;
    labels ??= pair.judgement.labels.slice();
    for (const word of hypothesisWord.subarray(from, to)) if (word >= 0) labels[word] = UNJUDGED;
  });
  return labels && { ...pair, judgement: { ...pair.judgement, labels } };
}
