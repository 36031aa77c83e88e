import { oncePer, type Words } from "@sureword/core";
import { wordKey } from "@sureword/transcripts";

/** A recording's words with case and punctuation folded, so that "Well," and "well" are one term. */
export interface Terms {
  readonly texts: readonly string[];
  /** For each word, its place in `texts`. */
  readonly ids: Int32Array;
}

/** One more than each spelling's term, and all 0 between calls. Many tiny recordings can share one long list of spellings. */
let termOfSpelling = new Int32Array(0);

function foldWords({ spellings, ids: spelt, length }: Words): Terms {
  if (termOfSpelling.length < spellings.length) termOfSpelling = new Int32Array(2 * spellings.length);
  const known = termOfSpelling;
  const numbers = new Map<string, number>();
  const ids = new Int32Array(length);
  for (let word = 0; word < length; word++) {
    const spelling = spelt[word];
    if (known[spelling] === 0) known[spelling] = 1 + numberOf(numbers, wordKey(spellings[spelling]));
    ids[word] = known[spelling] - 1;
  }
  for (let word = 0; word < length; word++) known[spelt[word]] = 0;
  return { texts: [...numbers.keys()], ids };
}

/** A text's number among those met so far, or else the next one. */
export function numberOf(numbers: Map<string, number>, text: string): number {
  return numbers.get(text) ?? numbers.set(text, numbers.size).size - 1;
}

/** Worked out once for all the measures. */
export const termsOf: (words: Words) => Terms = oncePer(foldWords);

/** A value for each word, worked out once for each term. */
export function byTerm(words: Words, valueOfTerm: (text: string) => number): Float64Array {
  const { texts, ids } = termsOf(words);
  const values = texts.map(valueOfTerm);
  const column = new Float64Array(ids.length);
  for (let word = 0; word < ids.length; word++) column[word] = values[ids[word]];
  return column;
}
