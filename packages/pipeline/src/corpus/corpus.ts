import { inputError, type Recording, type Source, unknownName } from "@sureword/core";
import { type JudgeOptions, readIdMap } from "@sureword/transcripts";

/** A recording whose words have been judged. */
export interface Example extends Recording {
  /** `WRONG`, `CORRECT` or `UNJUDGED` for each word. */
  readonly labels: Uint8Array;
  /** Reference words dropped just before each word, and then after the last. A table of measures has none. */
  readonly deletionsBefore?: Uint32Array;
}

export const PARTS = ["measure", "train", "dev", "test"] as const;
export type Part = (typeof PARTS)[number];

/** What is learned from. */
export interface Corpus {
  readonly examples: readonly Example[];
  /** How the labels were made. */
  readonly judge: JudgeOptions;
  /** By recording id. */
  readonly split?: ReadonlyMap<string, Part>;
  readonly groups?: ReadonlyMap<string, string>;
}

function partNamed(name?: string): Part | undefined {
  return PARTS.find((known) => known === name?.toLowerCase());
}

export function readSplit(source: Source): Map<string, Part> {
  const split = new Map<string, Part>();
  for (const [id, name] of readIdMap(source)) {
    const part = partNamed(name);
    if (part) split.set(id, part);
    else {
      const line = source.text.split("\n").findIndex((text) => text.includes(id) && text.includes(name)) + 1;
      throw inputError(unknownName("part", name, PARTS), source.name, line || undefined);
    }
  }
  return split;
}

/** The split that a table's `part` column gives. A column that names no part at all means something else. */
export function splitOfTable(
  recordings: readonly (Recording & { readonly part?: string })[],
): Map<string, Part> | undefined {
  if (!recordings.some(({ part }) => partNamed(part))) return undefined;
  const entries = recordings.map(({ id, part: name = "", origin }): [string, Part] => {
    const part = partNamed(name);
    if (!part) throw inputError(unknownName("part", name, PARTS), origin.file, origin.line);
    return [id, part];
  });
  return new Map(entries);
}

/** The recordings that a split puts in one of some parts. Those that it does not name are reported. */
export function inParts<Item extends Recording>(
  recordings: readonly Item[],
  split: ReadonlyMap<string, Part> | undefined,
  parts: readonly Part[],
  warn: (message: string) => void,
): readonly Item[] {
  if (!split) return recordings;
  const unnamed = recordings.filter(({ id }) => !split.has(id));
  const kept = recordings.filter(({ id }) => parts.includes(split.get(id) as Part));
  if (kept.length === 0) {
    const example = unnamed.length > 0 ? `; it does not name "${unnamed[0].id}"` : "";
    throw inputError(`the split puts none of the recordings in ${parts.join(", ")}${example}`);
  }
  if (unnamed.length > 0)
    warn(`left out ${unnamed.length} recordings that the split lacks, such as "${unnamed[0].id}"`);
  return kept;
}
