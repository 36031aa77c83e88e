import { wordKey } from "@sureword/transcripts";
import type { ReviewedRecording, ReviewItem } from "./item.js";

/** A word is doubted for itself, as a misheard name is, when this share of its uses is flagged. "The" never is. */
const FLAGGED_SHARE = 0.5;

function tally(counts: Map<string, number>, key: string): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

/** Marks the items of one recording that doubt the same word. */
export function markRepeats(items: readonly ReviewItem[], { recording }: ReviewedRecording): ReviewItem[] {
  const { spellings, ids } = recording.words;
  const keys = spellings.map((spelling) => wordKey(spelling));
  const keysOf = (item: ReviewItem): string[] =>
    item.kind === "doubt" ? item.flagged.map((word) => keys[ids[word]]).filter((key) => key !== "") : [];
  const uses = new Map<string, number>();
  const flags = new Map<string, number>();
  for (const id of ids) tally(uses, keys[id]);
  for (const item of items) for (const key of keysOf(item)) tally(flags, key);
  const flagsOf = (key: string): number => flags.get(key) ?? 0;
  const chosen = items.map((item) =>
    keysOf(item)
      .filter((key) => flagsOf(key) >= FLAGGED_SHARE * (uses.get(key) ?? 0))
      .sort((first, second) => flagsOf(second) - flagsOf(first))
      .at(0),
  );
  const sizes = new Map<string, number>();
  for (const key of chosen) if (key !== undefined) tally(sizes, key);
  return items.map((item, index) => {
    const key = chosen[index];
    return key !== undefined && sizes.get(key) !== 1 ? { ...item, repeatedWord: key } : item;
  });
}
