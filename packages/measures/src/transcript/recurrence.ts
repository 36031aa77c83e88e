import { type Measure, type Recording, type Scores, scoreTable } from "@sureword/core";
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

/** Three words that come together twice were seldom both misheard. */
export const recurrenceMeasure: Measure<null> = {
  name: "recurrence",
  summary: "Whether the three-word phrases that hold the word come again in the recording",
  needs: [],
  compute(_state: null, { words }: Recording): Scores {
    const { ids } = termsOf(words);
    const phrases = longerPhrases(longerPhrases(ids, ids), ids);
    const counts = new Int32Array(ids.length);
    for (let word = 0; word < ids.length; word++) counts[phrases[word]]++;
    const recurrence = new Float64Array(ids.length);
    for (let last = 2; last < ids.length; last++) {
      const share = (1 - 1 / counts[phrases[last]]) / 3;
      for (let word = last - 2; word <= last; word++) recurrence[word] += share;
    }
    return scoreTable({ recurrence });
  },
};
