import { type InputFile, inputError, type Source } from "@sureword/core";
import { fileStem, firstFound, utteranceKey } from "../utterances.js";
import type { Entry } from "./lattice.js";

/**
 * Finds utterances in a set of files. A file named after its utterance is read when asked for and then let go, so a
 * folder of those takes no memory. The other files are read once, when an utterance is first found in no such file.
 */
export class LatticeStore {
  /** An id that the files hold, for messages. */
  someId: string | undefined;
  private readonly named = new Map<string, InputFile>();
  private readonly unread: Set<InputFile>;
  private readonly held = new Map<string, Entry>();

  /** `wanted` holds the keys that will be asked for, where they are known. */
  constructor(
    files: readonly InputFile[],
    private readonly parse: (source: Source) => Iterable<Entry>,
    private readonly wanted?: ReadonlySet<string>,
  ) {
    this.unread = new Set(files);
    const stems = files.map((file) => utteranceKey(fileStem(file.name)));
    const repeated = new Set<string>();
    files.forEach((file, index) => {
      if (this.named.has(stems[index])) repeated.add(stems[index]);
      this.named.set(stems[index], file);
    });
    for (const stem of repeated) this.named.delete(stem);
  }

  find(keys: readonly string[]): Entry | undefined {
    return firstFound(keys, (key) => this.findNamed(key)) ?? firstFound(keys, (key) => this.findHeld(key));
  }

  private findNamed(key: string): Entry | undefined {
    const file = this.named.get(key);
    if (!file || this.held.has(key)) return undefined;
    const entries = [...this.parse(file.load())];
    const wasUnread = this.unread.delete(file);
    if (entries.length === 1) return entries[0];
    this.named.delete(key);
    if (wasUnread) for (const entry of entries) this.hold(entry);
    return undefined;
  }

  private findHeld(key: string): Entry | undefined {
    for (const file of this.unread) {
      const stem = utteranceKey(fileStem(file.name));
      if (this.named.has(stem) && this.wanted?.has(stem)) continue;
      this.unread.delete(file);
      for (const entry of this.parse(file.load())) this.hold(entry);
    }
    return this.held.get(key);
  }

  private hold(entry: Entry): void {
    const id = entry.id ?? fileStem(entry.file);
    this.someId ??= id;
    const key = utteranceKey(id);
    const isWanted = (name: string): boolean => this.wanted?.has(name) ?? true;
    const earlier = this.held.get(key);
    if (earlier && utteranceKey(earlier.id ?? fileStem(earlier.file)) === key) {
      throw inputError(`"${id}" is given twice, here and at ${earlier.file}:${earlier.line}`, entry.file, entry.line);
    }
    if (isWanted(key)) this.held.set(key, entry);
    // HTK names an utterance by the path of its features.
    const stem = fileStem(key);
    if (isWanted(stem) && !this.held.has(stem)) this.held.set(stem, entry);
  }
}
