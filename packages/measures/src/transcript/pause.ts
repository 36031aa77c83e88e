import { type Measure, oncePer, type Recording, type Scores, type Words } from "@sureword/core";
import { namedColumns } from "./columns.js";

/** The silence, in seconds, that is taken to lie beyond either end of a recording. */
const EDGE = 1;

/** To the millisecond, so that equal spans stay equal whatever times they are the difference of. */
export const toMillisecond = (seconds: number): number => Math.round(seconds * 1000) / 1000;

/** The silence before each word, and then after the last. Words that overlap have none. */
export const silencesOf = oncePer(({ start, end, length }: Words) => {
  const gaps = new Float64Array(length + 1);
  for (let word = 1; word < length; word++) gaps[word] = Math.max(0, toMillisecond(start[word] - end[word - 1]));
  gaps[0] = EDGE;
  gaps[length] = EDGE;
  return gaps;
});

const table = namedColumns("pause", ["before", "after"]);

export const pauseMeasure: Measure<null> = {
  name: "pause",
  summary: "Seconds of silence before and after the word",
  needs: ["times"],
  compute(_state: null, { words }: Recording): Scores {
    const gaps = silencesOf(words);
    return table(gaps.subarray(0, words.length), gaps.subarray(1));
  },
};
