// What the browser keeps: each recording's entries, and a page's undo history and draft. Each has an item of its own,
// so that one tab never overwrites what another did elsewhere. All of these throw where the browser refuses storage.
import type { PageStretch } from "../../src/review/page-data.js";
import type { Entries, Patch } from "./edits.js";
import { byRecording, entriesFrom, fingerprint } from "./saving.js";

/** An action that can be undone: the patch that takes it back, and the stretch on which it was taken. */
export interface Undo {
  readonly patch: Patch;
  readonly stretch?: string;
}

/** Text that is still being typed. */
export interface Draft {
  readonly stretch: PageStretch;
  readonly text: string;
}

export interface Work {
  readonly entries: Entries;
  readonly history: Undo[];
  draft?: Draft;
}

export interface StorageKeys {
  readonly recordings: readonly string[];
  readonly history: string;
  readonly draft: string;
}

const UNDOS_KEPT = 100;

export function storageKeys(recordings: readonly string[]): StorageKeys {
  const page = fingerprint(recordings);
  return { recordings, history: `${page}-history`, draft: `${page}-draft` };
}

function read<Value>(key: string): Value | undefined {
  return JSON.parse(localStorage.getItem(key) ?? "null") ?? undefined;
}

function write(key: string, value: unknown): void {
  if (value === undefined) localStorage.removeItem(key);
  else localStorage.setItem(key, JSON.stringify(value));
}

export function storedWork(keys: StorageKeys): Work {
  const entries = entriesFrom(keys.recordings, (key) => read(key) ?? []);
  return { entries, history: read(keys.history) ?? [], draft: read(keys.draft) };
}

export function storeEntries(keys: StorageKeys, { entries, history }: Work, recordings: Iterable<number>): void {
  const saved = byRecording(entries);
  for (const recording of recordings) write(keys.recordings[recording], saved.get(recording));
  write(keys.history, history.slice(-UNDOS_KEPT));
}

export function storeDraft(keys: StorageKeys, { draft }: Work): void {
  write(keys.draft, draft);
}
