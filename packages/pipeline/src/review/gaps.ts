import type { Recording } from "@sureword/core";
import type { Stretch } from "./item.js";
import { othersOf } from "./others.js";
import type { Timeline } from "./timeline.js";

const SHORTEST_GAP_SECONDS = 5;
/** A recogniser's tag, such as [music] or <noise>, which accounts for the time around it. */
const TAG = /^[[(<♪].*[\])>♪]$|^♪+$/u;

/** The number of sorted times that come before the given one. */
function countBefore(times: Float64Array, time: number): number {
  let low = 0;
  let high = times.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (times[middle] < time) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * Long silences that nothing accounts for. `spoken` holds, in order, the start of every word on any channel of the
 * same audio. A silence is explained when another channel speaks in it, or when other recognisers hear nothing either.
 */
export function unexplainedGaps(recording: Recording, timeline: Timeline, spoken: Float64Array): Stretch[] {
  const { spellings, ids, length } = recording.words;
  const others = othersOf(recording);
  const gaps: Stretch[] = [];
  for (let word = 1; word < length; word++) {
    const [start, end] = [timeline.end[word - 1], timeline.start[word]];
    if (!(end - start >= SHORTEST_GAP_SECONDS)) continue;
    if (TAG.test(spellings[ids[word - 1]]) || TAG.test(spellings[ids[word]])) continue;
    if (countBefore(spoken, end - 1) > countBefore(spoken, start + 1)) continue;
    const heard = Math.max(0, ...others.map(({ judgement }) => judgement.deletionsBefore[word]));
    if (others.length > 0 && heard === 0) continue;
    const silence = `Nothing is written for ${Math.round(end - start)} seconds`;
    const reason = heard > 0 ? `${silence}, where another recogniser has words` : silence;
    gaps.push({ kind: "gap", from: word, to: word, flagged: [], reason, missing: Math.max(1, heard) });
  }
  return gaps;
}
