import { type Recording, seededRandom, shuffle } from "@sureword/core";
import { type ReviewItem, type ReviewQueue, type WordRange, wordsOf } from "./item.js";
import { reviewedRecording } from "./lines.js";
import { cutAtPauses, placeStretch, type Timeline, timelineOf } from "./timeline.js";

/** About twelve seconds: short enough to hold in mind, and long enough that few words lie at an edge. */
const MOST_WORDS = 32;
const LONGEST_PAUSE_HEARD = 5;
/** Playing stops this long before the next stretch, so that none of its first word is heard. */
const CLEARANCE_SECONDS = 0.3;

/** Stretches that cover a recording, cut only where its audio can be, since a word heard at an edge would be typed in. */
function rangesOf(timeline: Timeline): WordRange[] {
  const cuts = cutAtPauses(timeline, { from: 0, to: timeline.start.length }, MOST_WORDS).map(
    ({ to }) => timeline.untimed.get(to - 1)?.to ?? to,
  );
  return [...new Set(cuts)].map((to, index, all) => ({ from: all[index - 1] ?? 0, to }));
}

/** Words that the recogniser dropped leave a pause, which is just where stretches are cut. So that is heard too. */
function withPauseAfter(item: ReviewItem, timeline: Timeline): ReviewItem {
  const pause = Math.min(LONGEST_PAUSE_HEARD, timeline.start[item.to] - CLEARANCE_SECONDS - item.end);
  return pause > 0 ? { ...item, end: item.end + pause, seconds: item.seconds + pause } : item;
}

/**
 * Stretches picked at random until they last `minutes`. Every word has the same chance, and the order is random too,
 * so that the labels are fair wherever the checking stops.
 */
export function sampleQueue(
  recordings: readonly Recording[],
  options: { minutes: number; seed?: number },
): ReviewQueue {
  const stretches = recordings.flatMap((recording, index) => {
    const timeline = timelineOf(recording);
    return rangesOf(timeline)
      .map((range) => placeStretch({ ...range, kind: "sample", flagged: wordsOf(range) }, index, timeline, 0))
      .map((item) => withPauseAfter(item, timeline));
  });
  const items: ReviewItem[] = [];
  let seconds = 0;
  for (const item of shuffle(stretches, seededRandom(options.seed ?? 1))) {
    if (seconds >= options.minutes * 60) break;
    items.push(item);
    seconds += item.seconds;
  }
  // A recording with nothing to check is left out, which keeps the page small however large the archive.
  const places = new Map(
    [...new Set(items.map((item) => item.recording))]
      .sort((first, second) => first - second)
      .map((index, place) => [index, place]),
  );
  return {
    order: "sample",
    calibrated: false,
    basis: [],
    recordings: [...places.keys()].map((index) => {
      const recording = recordings[index];
      return reviewedRecording(recording, timelineOf(recording), new Float64Array(recording.words.length));
    }),
    items: items.map((item) => ({ ...item, recording: places.get(item.recording) as number })),
  };
}
