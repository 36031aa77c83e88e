import { type Measure, type Recording, scoreTable } from "@sureword/core";
import * as v from "valibot";
import type { LanguageEvidence } from "../language/model.js";
import { evidenceOf, findEvidence } from "./evidence.js";
import { forEachJudged } from "./judged.js";

/** `rates` has the share of correct words in each class, and `overall` serves for an order never seen. */
type LmbbState = { readonly overall: number; readonly rates: readonly number[] };

/** Each neighbour's order is lower, equal or higher. */
const CLASSES_IN_ORDER = 9;
/** A class's rate starts as if from this many words at its order's rate. */
const PRIOR_WORDS = 5;

/** Each word's class, as 9 × its order + 3 × its left neighbour's sign + its right neighbour's, with signs 0, 1, 2. */
function backoffClasses({ order, opens }: LanguageEvidence): Uint16Array {
  const classes = new Uint16Array(order.length);
  for (let word = 0; word < order.length; word++) {
    const left = opens[word] ? 0 : Math.sign(order[word - 1] - order[word]);
    const right = word + 1 === order.length || opens[word + 1] ? 0 : Math.sign(order[word + 1] - order[word]);
    classes[word] = CLASSES_IN_ORDER * order[word] + 3 * (left + 1) + right + 1;
  }
  return classes;
}

function classesOf(recording: Recording): Uint16Array | undefined {
  const evidence = findEvidence(recording, "lm");
  return evidence && backoffClasses(evidence);
}

function sum(counts: readonly number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}

export const lmbbMeasure: Measure<LmbbState> = {
  name: "lmbb",
  summary: "How often words were right when the language model backed off as it did around this one",
  needs: ["lm"],
  fit(recordings) {
    const seen: number[] = [];
    const right: number[] = [];
    forEachJudged(recordings, classesOf, (wordClass, correct) => {
      while (seen.length <= wordClass || seen.length % CLASSES_IN_ORDER !== 0) right[seen.push(0) - 1] = 0;
      seen[wordClass]++;
      right[wordClass] += correct;
    });
    const overall = seen.length > 0 ? sum(right) / sum(seen) : 0.5;
    const rates = seen.map((count, wordClass) => {
      const first = wordClass - (wordClass % CLASSES_IN_ORDER);
      const [rightInOrder, seenInOrder] = [right, seen].map((counts) =>
        sum(counts.slice(first, first + CLASSES_IN_ORDER)),
      );
      const orderRate = seenInOrder > 0 ? rightInOrder / seenInOrder : overall;
      return (right[wordClass] + PRIOR_WORDS * orderRate) / (count + PRIOR_WORDS);
    });
    return { overall, rates };
  },
  parseState(raw) {
    const rate = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
    return v.parse(v.strictObject({ overall: rate, rates: v.array(rate) }), raw);
  },
  compute({ overall, rates }, recording) {
    const classes = backoffClasses(evidenceOf(recording, "lm"));
    return scoreTable({ lmbb: new Float64Array(classes).map((wordClass) => rates[wordClass] ?? overall) });
  },
};
