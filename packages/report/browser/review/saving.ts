import type { ReviewExport } from "@sureword/pipeline";
import type { PageData } from "../../src/review/page-data.js";
import { correctedRecordings } from "./corrected.js";
import { type Entries, isChecked, type Patch, wordEntry } from "./edits.js";

type Saved = ReviewExport["progress"][string];

/** FNV-1a, with a second lane for width. */
export function fingerprint(value: unknown): string {
  const text = JSON.stringify(value);
  let [low, high] = [0x811c9dc5, text.length];
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x01000193);
    high = Math.imul(high ^ (low >>> 15), 0x01000193);
  }
  return `sureword-${(low >>> 0).toString(36)}-${(high >>> 0).toString(36)}`;
}

/**
 * Names each recording by its words, so that its work follows it to any page that has it, such as a larger sample.
 * The order is part of the name, since a sample's labels must never mix with corrections that doubt led to.
 */
export function recordingKeys({ order, recordings }: PageData): string[] {
  const taken = new Set<string>();
  return recordings.map(({ id, channel, words }) => {
    const key = fingerprint([order, id, channel, words]);
    const own = taken.has(key) ? `${key}-${taken.size}` : key;
    taken.add(own);
    return own;
  });
}

/** The entries of each recording that has any, without its number, which holds only on this page. */
export function byRecording(entries: Entries): Map<number, Saved> {
  const saved = new Map<number, [string, string][]>();
  for (const [key, value] of entries) {
    const [kind, recording, ...range] = key.split(" ");
    const own = saved.get(Number(recording)) ?? [];
    own.push([[kind, ...range].join(" "), value]);
    saved.set(Number(recording), own);
  }
  return saved;
}

export function entriesFrom(keys: readonly string[], savedUnder: (key: string) => Saved): Entries {
  return new Map(
    keys.flatMap((key, recording) =>
      savedUnder(key).map(([entry, value]) => [entry.replace(" ", ` ${recording} `), value] as const),
    ),
  );
}

export function exportJson(data: PageData, entries: Entries, keys: readonly string[]): string {
  const exported: ReviewExport = {
    format: "sureword-review",
    version: 1,
    order: data.order,
    recordings: correctedRecordings(data, entries),
    progress: Object.fromEntries(Array.from(byRecording(entries), ([recording, saved]) => [keys[recording], saved])),
  };
  return `${JSON.stringify(exported)}\n`;
}

function isSaved(saved: unknown): boolean {
  const isEntry = (entry: unknown): boolean =>
    Array.isArray(entry) &&
    entry.length === 2 &&
    entry.every((part) => typeof part === "string") &&
    /^[a-z]+ \d+( \d+)?$/.test(entry[0]);
  return Array.isArray(saved) && saved.every(isEntry);
}

/** A saved file's work on this page's recordings, and the number of other recordings on which it has work. */
export function readSaved(text: string, keys: readonly string[]): { entries: Entries; others: number } {
  let saved: Partial<ReviewExport> | null = null;
  try {
    saved = JSON.parse(text);
  } catch {
    // Refused below, like any other file that no page saved.
  }
  const progress = saved?.progress;
  if (!progress || saved?.format !== "sureword-review" || !Object.values(progress).every(isSaved)) {
    throw new Error("That is not a whole file saved by a review page. Nothing was changed.");
  }
  const entries = entriesFrom(keys, (key) => progress[key] ?? []);
  const others = Object.keys(progress).length - keys.filter((key) => key in progress).length;
  if (entries.size === 0 && others > 0) {
    throw new Error("That file was saved from another transcript or kind of review. Nothing was changed.");
  }
  return { entries, others };
}

/** The keys of each run of changed words. */
function corrections(entries: Entries): string[][] {
  return [...entries.keys()].flatMap((key) => {
    const [recording, first] = key.split(" ").slice(1).map(Number);
    if (!key.startsWith("word") || entries.has(wordEntry(recording, first - 1))) return [];
    const run: string[] = [];
    while (entries.has(wordEntry(recording, first + run.length))) run.push(wordEntry(recording, first + run.length));
    return [run];
  });
}

/**
 * Adds loaded work to the work at hand. Where both correct a word, the correction at hand gives way whole, since half
 * of each could double a word or drop one.
 */
export function mergeWork(atHand: Entries, loaded: Entries): { patch: Patch; replaced: number } {
  const differs = (key: string): boolean => loaded.has(key) && loaded.get(key) !== atHand.get(key);
  const replaced = corrections(atHand).filter((run) => run.some(differs));
  const isSettled = (key: string, verdict: string): boolean =>
    !key.startsWith("word") && verdict !== "edited" && isChecked(atHand.get(key));
  const patch: Patch = [
    ...replaced.flat().map((key) => [key, null] as const),
    ...[...loaded].filter(([key, value]) => !isSettled(key, value)),
  ];
  return { patch, replaced: replaced.length };
}
