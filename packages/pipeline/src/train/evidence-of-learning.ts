import { CORRECT, inputError, type Labelled, UNJUDGED, WRONG } from "@sureword/core";
import type { Example } from "../corpus/corpus.js";

const FEWEST_OF_EACH = 20;
const ADVISED_OF_EACH = 100;
const WORDS_A_MINUTE = 150;
/** Standard errors. Chance passes this about once in a thousand tries. */
const BEYOND_CHANCE = 3;
const LARGE_GROUP = 200;

function countLabels(examples: readonly Example[]): number[] {
  const counts = [0, 0, 0];
  for (const { labels } of examples) for (let word = 0; word < labels.length; word++) counts[labels[word]]++;
  return counts;
}

/** Stops when there are too few wrong words, or right ones, and says how much more to label. */
export function requireEnoughErrors(examples: readonly Example[]): void {
  const counts = countLabels(examples);
  const judged = counts[CORRECT] + counts[WRONG];
  if (judged === 0) throw inputError(`none of the ${counts[UNJUDGED]} words could be judged, so no model was written`);
  const scarce = Math.min(counts[CORRECT], counts[WRONG]);
  if (scarce >= FEWEST_OF_EACH) return;
  // With none seen, the rate is at most about one in as many words as were judged.
  const wordsFor = (wanted: number): number => Math.ceil(((wanted - scarce) * judged) / Math.max(1, scarce) / 50) * 50;
  const more = (wanted: number): string => {
    const minutes = Math.ceil(wordsFor(wanted) / WORDS_A_MINUTE);
    return `${wordsFor(wanted)} more words (${minutes} minute${minutes === 1 ? "" : "s"} of speech)`;
  };
  const kind = scarce === counts[WRONG] ? "wrong" : "correct";
  throw inputError(
    `too few ${kind} words to learn from: ${scarce} among ${judged} judged, so no model was written. ` +
      `Label about ${more(FEWEST_OF_EACH)} to reach the ${FEWEST_OF_EACH} that are needed, or ${more(ADVISED_OF_EACH)} for a sound model`,
  );
}

/**
 * Whether held-out scores go with correctness beyond chance, by Mantel's trend test. Large groups are its strata, so
 * that merely telling a hard recording from an easy one does not count.
 */
export function beatsChance(scores: Float64Array, { correct, groups, rows }: Labelled, folds: Uint8Array): boolean {
  const strata = rows / new Set(groups).size >= LARGE_GROUP ? groups : folds;
  const sums = new Map<number, { count: number; right: number; score: number; square: number; product: number }>();
  for (let row = 0; row < rows; row++) {
    const sum = sums.get(strata[row]) ?? { count: 0, right: 0, score: 0, square: 0, product: 0 };
    if (sum.count++ === 0) sums.set(strata[row], sum);
    sum.right += correct[row];
    sum.score += scores[row];
    sum.square += scores[row] ** 2;
    sum.product += scores[row] * correct[row];
  }
  let [covariance, variance] = [0, 0];
  for (const { count, right, score, square, product } of sums.values()) {
    covariance += product - (score * right) / count;
    variance += (Math.max(0, square - score ** 2 / count) * right * (count - right)) / count / Math.max(1, count - 1);
  }
  return variance > 1e-12 && covariance > BEYOND_CHANCE * Math.sqrt(variance);
}
