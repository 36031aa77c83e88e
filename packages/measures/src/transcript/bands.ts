import { oncePer, type Recording, type Words } from "@sureword/core";
import { stretchesOf } from "./duration.js";
import { silencesOf } from "./pause.js";

/** How many bands each quantity is cut into. */
export const BANDS = { confidence: 9, stretch: 12, pauses: 4 } as const;

/** Narrower toward 1, where most confidences lie. */
const CONFIDENCE_EDGES = [0.995, 0.985, 0.95, 0.85, 0.7, 0.55, 0.4, 0.2];
const SHORTEST_PAUSE = 0.025;

const bandsOfScores = oncePer((confidence: Float64Array) => {
  const bands = new Uint8Array(confidence.length);
  for (let word = 0; word < bands.length; word++) {
    let band = 0;
    while (band < CONFIDENCE_EDGES.length && confidence[word] < CONFIDENCE_EDGES[band]) band++;
    bands[word] = band;
  }
  return bands;
});

/** 0 for the surest words, and for those with no confidence. */
export function confidenceBands({ scores, words }: Recording): Uint8Array {
  const confidence = scores.get("confidence");
  return confidence ? bandsOfScores(confidence) : new Uint8Array(words.length);
}

/** Each band is 28% longer than the last, from a quarter of what the word's letters suggest. 0 with no times. */
export const stretchBands = oncePer((words: Words) => {
  const stretches = stretchesOf(words);
  const bands = new Uint8Array(words.length);
  for (let word = 0; word < bands.length; word++)
    bands[word] = Math.max(0, Math.min(BANDS.stretch - 1, 4 * stretches[word] + 6.5));
  return bands;
});

/** 2 for a pause before the word, plus 1 for a pause after. */
export const pauseBands = oncePer((words: Words) => {
  const gaps = silencesOf(words);
  const bands = new Uint8Array(words.length);
  for (let word = 0; word < bands.length; word++) {
    bands[word] = (gaps[word] > SHORTEST_PAUSE ? 2 : 0) + (gaps[word + 1] > SHORTEST_PAUSE ? 1 : 0);
  }
  return bands;
});
