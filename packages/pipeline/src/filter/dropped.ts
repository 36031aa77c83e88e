import type { Example } from "../corpus/corpus.js";

/** About a second of speech, which may spill into the audio of the unit beside it. */
const NEAREST_WORDS = 3;
/** Fast speech. */
const WORDS_A_SECOND = 4;

/**
 * Counts the reference words that the label of a unit, `from` up to `to`, would lack. Those dropped between two units
 * could belong to either, and so count against both. But a passage that fits in the pause between them is in the audio
 * of neither, and only its nearest words count.
 */
export function droppedCounter({ words, segments, deletionsBefore }: Example): (from: number, to: number) => number {
  if (!deletionsBefore) return () => 0;
  // A segment's own times are where its audio is cut, and may take in the pause.
  const opens = new Map(segments.map(({ from, start }) => [from, start]));
  const closes = new Map(segments.map(({ to, end }) => [to, end]));
  const atEdge = (word: number): number => {
    const pause = (opens.get(word) ?? words.start[word]) - (closes.get(word) ?? words.end[word - 1]);
    const inPause = pause > 0 ? Math.floor(pause * WORDS_A_SECOND) : 0;
    return Math.max(Math.min(deletionsBefore[word], NEAREST_WORDS), deletionsBefore[word] - inPause);
  };
  return (from, to) => {
    let dropped = atEdge(from) + atEdge(to);
    for (let word = from + 1; word < to; word++) dropped += deletionsBefore[word];
    return dropped;
  };
}
