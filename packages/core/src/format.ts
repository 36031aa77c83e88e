import type { Recording } from "./recording.js";

/** A file's content after unzipping, or a run of whole recordings cut from a longer stream. */
export interface Source {
  /** The path that the user gave, for messages and for ids. */
  readonly name: string;
  readonly bytes: Uint8Array;
  /** The bytes as UTF-8, without a byte-order mark. Decoded on first use. */
  readonly text: string;
  /** The number, in the whole file, of this source's first line. */
  readonly firstLine: number;
}

export interface ReadOptions {
  readonly role: "hypothesis" | "reference";
  /** The manifest field that holds this role's text. */
  readonly field?: string;
  /** The other side's recording ids, by which Kaldi `text` is told from plain text. */
  readonly knownIds?: ReadonlySet<string>;
  /** Kaldi's symbol table, for words written as integers. */
  readonly symbols?: ReadonlyMap<string, string>;
  warn(message: string): void;
}

/** What to change in one recording's words. */
export interface Revision {
  /** One value a word. NaN, or no column at all, leaves a word's confidence as it is. */
  readonly confidence?: Float64Array;
  /** 0 for each word to leave out. */
  readonly keep?: Uint8Array;
}

export interface Format {
  readonly name: string;
  readonly summary?: string;
  detect(input: Source, options: ReadOptions): boolean;
  read(input: Source, options: ReadOptions): Iterable<Recording>;
  /** The same file with one revision for each recording that `read` gave, in order, and all else unchanged. */
  writeBack?(input: Source, revisions: readonly Revision[], options: ReadOptions): string | Uint8Array;
}
