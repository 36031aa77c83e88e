import { type Recording, seededRandom, shuffle } from "@sureword/core";
import { type ReviewItem, type ReviewQueue, wordsOf } from "./item.js";
import { linesOf } from "./lines.js";
import { cutAtPauses, placeStretch, timelineOf } from "./timeline.js";

/** About twelve seconds: short enough to hold in mind, and long enough that few words lie at an edge. */
const MOST_WORDS = 32;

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
    return cutAtPauses(timeline, { from: 0, to: recording.words.length }, MOST_WORDS).map((range) =>
      placeStretch({ ...range, kind: "sample", flagged: wordsOf(range) }, index, timeline, 0),
    );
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
      return { recording, lines: linesOf(recording), doubt: new Float64Array(recording.words.length) };
    }),
    items: items.map((item) => ({ ...item, recording: places.get(item.recording) as number })),
  };
}
