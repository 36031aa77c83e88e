import type { Measure, Recording, Scores } from "@sureword/core";
import { namedColumns } from "./columns.js";
import { PairIndex } from "./pair-index.js";
import { termsOf } from "./terms.js";

/** For each word, the number of the phrase that ends on it: one word more than the phrase that ends just before. */
function longerPhrases(phrases: Int32Array, terms: Int32Array): Int32Array {
  const index = new PairIndex(terms.length);
  const longer = new Int32Array(terms.length);
  for (let word = 0; word < terms.length; word++)
    longer[word] = index.add(word > 0 ? phrases[word - 1] : -1, terms[word]);
  return longer;
}

/** 1 − 1/n for a phrase that comes n times, and then two zeros for the phrases that would end past the last word. */
function recurrences(phrases: Int32Array): Float64Array {
  const counts = new Int32Array(phrases.length);
  for (let word = 0; word < phrases.length; word++) counts[phrases[word]]++;
  const values = new Float64Array(phrases.length + 2);
  for (let word = 0; word < phrases.length; word++) values[word] = 1 - 1 / counts[phrases[word]];
  return values;
}

const table = namedColumns("recurrence", ["word", "pairs", "triples"]);

export const recurrenceMeasure: Measure<null> = {
  name: "recurrence",
  summary: "How often the word, and the phrases that hold it, come again in the recording",
  needs: [],
  compute(_state: null, { words }: Recording): Scores {
    const { ids } = termsOf(words);
    const pairIds = longerPhrases(ids, ids);
    const [pairs, triples] = [recurrences(pairIds), recurrences(longerPhrases(pairIds, ids))];
    for (let word = 0; word < ids.length; word++) {
      pairs[word] = (pairs[word] + pairs[word + 1]) / 2;
      triples[word] = (triples[word] + triples[word + 1] + triples[word + 2]) / 3;
    }
    return table(recurrences(ids).subarray(0, -2), pairs.subarray(0, -2), triples.subarray(0, -2));
  },
};
