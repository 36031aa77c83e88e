import type { PageData, PageStretch } from "../../src/review/page-data.js";

export type Verdict = "accepted" | "edited" | "skipped";

/** Keys and their new values. Null removes a key. */
export type Patch = (readonly [string, string | null])[];

/**
 * All that the user has done, as one flat map: the new text of a word, and the verdict on a stretch. Both are keyed by
 * word numbers, so they also hold on a page made again with another budget or model.
 */
export type Entries = Map<string, string>;

export const wordEntry = (recording: number, word: number): string => `word ${recording} ${word}`;
export const verdictEntry = ({ kind, recording, from, to }: PageStretch): string =>
  `${kind} ${recording} ${from} ${to}`;

export function verdictOn(entries: Entries, stretch: PageStretch): Verdict | undefined {
  return entries.get(verdictEntry(stretch)) as Verdict | undefined;
}

export function isChecked(verdict: string | undefined): boolean {
  return verdict === "accepted" || verdict === "edited";
}

/** Applies a patch, and gives the one that takes it back. */
export function applyPatch(entries: Entries, patch: Patch): Patch {
  const inverse: Patch = patch.map(([key]) => [key, entries.get(key) ?? null]);
  for (const [key, value] of patch) {
    if (value === null) entries.delete(key);
    else entries.set(key, value);
  }
  return inverse;
}

/** What stands in place of a word: itself, nothing, or one or more others. */
export function textAt(data: PageData, entries: Entries, recording: number, word: number): string {
  return entries.get(wordEntry(recording, word)) ?? data.recordings[recording].words[word];
}

/** Whether a word still follows the one before it with no space. */
export function isAttached(data: PageData, entries: Entries, recording: number, word: number): boolean {
  return word in data.recordings[recording].attached && !entries.has(wordEntry(recording, word));
}

export function textBetween(data: PageData, entries: Entries, recording: number, from: number, to: number): string {
  let joined = "";
  for (let word = from; word < to; word++) {
    const text = textAt(data, entries, recording, word);
    joined += joined === "" || text === "" || isAttached(data, entries, recording, word) ? text : ` ${text}`;
  }
  return joined;
}

/** For each recording, 1 on every word that a person has vouched for. In a sample, only sampled words can be. */
export function checkedWords(data: PageData, entries: Entries): Uint8Array[] {
  const checked = data.recordings.map(({ words }) => new Uint8Array(words.length));
  for (const [key, value] of entries) {
    const [kind, recording, from, to] = key.split(" ");
    if (data.order === "sample" && kind !== "sample") continue;
    if (kind === "word") checked[Number(recording)][Number(from)] = 1;
    else if (isChecked(value)) checked[Number(recording)].fill(1, Number(from), Number(to));
  }
  return checked;
}
