import { scoreTable, wordTexts } from "@sureword/core";

/** @type {import("@sureword/core").Measure<null>} */
export const stutter = {
  name: "stutter",
  summary: "0 for a word that repeats the one before it, else 1",
  needs: [],
  compute(_state, recording) {
    const words = wordTexts(recording.words);
    return scoreTable({ stutter: Float64Array.from(words, (word, at) => Number(word !== words[at - 1])) });
  },
};
