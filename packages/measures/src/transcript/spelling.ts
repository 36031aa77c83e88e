import type { Measure, Recording, Scores } from "@sureword/core";
import { namedColumns } from "./columns.js";
import { type Opinion, pollOf } from "./others.js";
import { type Terms, termsOf } from "./terms.js";
import { windowMean } from "./windows.js";

/** 1 where the other recogniser agrees and writes the same term, as "twenty" and "20" are not. */
function writtenAlike({ agrees, judgement, transcript }: Opinion, own: Terms): Uint8Array {
  const { hypothesisWord, referenceWord } = judgement.alignment;
  const theirs = termsOf(transcript.words);
  const alike = new Uint8Array(agrees.length);
  for (let step = 0; step < hypothesisWord.length; step++) {
    const [word, partner] = [hypothesisWord[step], referenceWord[step]];
    if (word < 0 || partner < 0 || agrees[word] === 0) continue;
    if (own.texts[own.ids[word]] === theirs.texts[theirs.ids[partner]]) alike[word] = 1;
  }
  return alike;
}

const table = namedColumns("spelling", ["share", "mean-5"]);

/** Normalising lets several readings pass for one, so agreement that needs it is weaker than agreement to the letter. */
export const spellingMeasure: Measure<null> = {
  name: "spelling",
  summary: "The share of the other recognisers that write the word the same way, before normalising",
  needs: ["other"],
  compute(_state: null, recording: Recording): Scores {
    const { opinions } = pollOf(recording);
    const counts = new Float64Array(recording.words.length);
    for (const opinion of opinions) {
      const alike = writtenAlike(opinion, termsOf(recording.words));
      for (let word = 0; word < counts.length; word++) counts[word] += alike[word];
    }
    const share = counts.map((count) => count / opinions.length);
    return table(share, windowMean(share, 2));
  },
};
