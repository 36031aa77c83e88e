import type { Cue } from "./cues.js";

/** A caption that rolls on follows the last at once, and is a few lines at most. */
const LONGEST_PAUSE = 0.5;
const MOST_LINES = 4;

/** How many of a cue's first words were the last lines of the cue before. */
function overlap(before: Cue | undefined, cue: Cue): number {
  if (!before || cue.start > before.end + LONGEST_PAUSE) return 0;
  const words = cue.lines.flatMap((line) => line.words);
  const shown = before.lines.filter((line) => line.words.length > 0).slice(-MOST_LINES);
  for (let first = 0; first < shown.length; first++) {
    const tail = shown.slice(first).flatMap((line) => line.words);
    if (tail.every((word, place) => word === words[place])) return tail.length;
  }
  return 0;
}

/**
 * For each cue, how many of its first words only repeat the cue before: YouTube's rolling lines, or Whisper's
 * `--highlight_words`. People do say "No." twice, so repeats count only in a file that makes a habit of them.
 */
export function repeatedWords(cues: readonly Cue[]): number[] {
  const overlaps = cues.map((cue, index) => overlap(cues[index - 1], cue));
  const isRedrawn = (cue: Cue, index: number): boolean =>
    overlaps[index] > 0 && cue.written.join("\n") !== cues[index - 1].written.join("\n");
  const redrawn = cues.filter(isRedrawn).length;
  return redrawn > 0 && redrawn * 3 >= cues.length ? overlaps : overlaps.fill(0);
}
