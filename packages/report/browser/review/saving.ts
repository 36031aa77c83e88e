import type { ReviewExport } from "@sureword/pipeline";
import type { PageData } from "../../src/review/page-data.js";
import { correctedRecordings } from "./corrected.js";
import type { Entries, Patch } from "./edits.js";

/** An action that can be undone: the patch that takes it back, and the stretch on which it was taken. */
export interface Undo {
  readonly patch: Patch;
  readonly view: "queue" | "transcript";
  readonly index: number;
}

export interface Work {
  readonly entries: Entries;
  readonly history: Undo[];
  /** Text that was still being typed, under the key of its stretch's verdict. */
  draft?: { readonly stretch: string; readonly text: string };
}

const UNDOS_KEPT = 100;

/** Names the transcript by its words (FNV-1a, with a second lane for width), since the page's own address can change. */
export function transcriptKey(data: PageData): string {
  const text = JSON.stringify(data.recordings.map(({ id, words }) => [id, words]));
  let [low, high] = [0x811c9dc5, text.length];
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x01000193);
    high = Math.imul(high ^ (low >>> 15), 0x01000193);
  }
  // A sample's labels must never mix with corrections that doubt led to.
  return `sureword-${data.order}-${(low >>> 0).toString(36)}-${(high >>> 0).toString(36)}`;
}

/** Throws where the browser refuses storage. */
export function storedWork(key: string): Work {
  const { entries = [], history = [], draft } = JSON.parse(localStorage.getItem(key) ?? "{}");
  return { entries: new Map(entries), history, draft };
}

export function storeWork(key: string, { entries, history, draft }: Work): void {
  localStorage.setItem(key, JSON.stringify({ entries: [...entries], history: history.slice(-UNDOS_KEPT), draft }));
}

export function exportJson(data: PageData, entries: Entries, key: string): string {
  const exported: ReviewExport = {
    format: "sureword-review",
    version: 1,
    order: data.order,
    recordings: correctedRecordings(data, entries),
    progress: { transcript: key, entries: [...entries] },
  };
  return `${JSON.stringify(exported)}\n`;
}

function isEntry(entry: unknown, data: PageData): boolean {
  if (!Array.isArray(entry) || typeof entry[0] !== "string" || typeof entry[1] !== "string") return false;
  const recording = /^[a-z]+ (\d+) \d+( \d+)?$/.exec(entry[0])?.[1];
  return Number(recording) < data.recordings.length;
}

/** A saved file's work, as a patch over the work at hand. */
export function savedPatch(text: string, data: PageData, key: string): Patch {
  let saved: Partial<ReviewExport> | null = null;
  try {
    saved = JSON.parse(text);
  } catch {
    // Refused below, like any other file that this page did not save.
  }
  const entries = saved?.progress?.entries;
  if (!Array.isArray(entries)) throw new Error("That is not a whole file saved by a review page. Nothing was changed.");
  if (saved?.progress?.transcript !== key || !entries.every((entry) => isEntry(entry, data))) {
    throw new Error("That file was saved from another transcript or kind of review. Nothing was changed.");
  }
  return entries;
}
