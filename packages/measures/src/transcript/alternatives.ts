import { type Measure, type Recording, type Scores, scoreTable } from "@sureword/core";
import { alignTokens, Step, wordKey } from "@sureword/transcripts";
import { numberOf, termsOf } from "./terms.js";

/** Adds one to each chosen word that a rival reading has in the same place. */
function addSupport(support: Float64Array, chosen: Uint32Array, rival: Uint32Array): void {
  let word = 0;
  for (const step of alignTokens(rival, chosen)) {
    if (step === Step.match) support[word]++;
    if (step !== Step.deletion) word++;
  }
}

/** Readings count equally, since each recogniser scores them on a scale of its own, and many not at all. */
export const alternativesMeasure: Measure<null> = {
  name: "alternatives",
  summary: "The share of the recogniser's own n-best readings that have the word",
  needs: ["alternatives"],
  compute(_state: null, { words, segments }: Recording): Scores {
    const { texts, ids } = termsOf(words);
    const numbers = new Map(texts.map((text, term) => [text, term]));
    const shares = new Float64Array(words.length).fill(1);
    for (const { from, to, alternatives = [] } of segments) {
      const support = shares.subarray(from, to);
      const chosen = Uint32Array.from(ids.subarray(from, to));
      for (const rival of alternatives) {
        addSupport(
          support,
          chosen,
          Uint32Array.from(rival.words, (word) => numberOf(numbers, wordKey(word))),
        );
      }
      for (let word = 0; word < support.length; word++) support[word] /= alternatives.length + 1;
    }
    return scoreTable({ alternatives: shares });
  },
};
