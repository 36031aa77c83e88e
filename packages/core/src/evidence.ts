import type { Source } from "./format.js";
import type { Recording } from "./recording.js";

/** A file that is opened only when asked for. Either way it comes unzipped. */
export interface InputFile {
  readonly name: string;
  load(): Source;
  /** For files too large to hold. */
  chunks(): AsyncIterable<Uint8Array>;
}

/** What Kaldi's lattices and n-best lists do not store. */
export interface DecoderSettings {
  readonly acousticScale?: number;
  /** Seconds. */
  readonly frameShift?: number;
  readonly symbols?: ReadonlyMap<string, string>;
  /** Kaldi's `segments` file. */
  readonly segments?: Source;
}

export interface EvidenceContext extends DecoderSettings {
  /** The recordings that will be asked about, so that a reader can keep only what they need. Absent on a stream. */
  readonly recordings?: readonly Recording[];
  warn(message: string): void;
}

/**
 * Reads one kind of evidence. What it finds for a recording is put in `recording.evidence` under `kind`.
 * For a kind with no reader, the value is the list of the files' `Source`s.
 */
export interface EvidenceReader<Value = unknown> {
  readonly kind: string;
  read(files: readonly InputFile[], context: EvidenceContext): Promise<(recording: Recording) => Value | undefined>;
}

/**
 * The kinds of evidence that a recording has: `times`, `alternatives`, `score:NAME` for each of its scores, and the
 * keys of `evidence`, such as `lattices`, `lm`, `acoustic`, `phone-loop` and `other:NAME`.
 */
export function evidenceKinds(recording: Recording): string[] {
  const known = (value: number): boolean => !Number.isNaN(value);
  const kinds = [...(recording.evidence?.keys() ?? [])];
  for (const [name, column] of recording.scores) if (column.some(known)) kinds.push(`score:${name}`);
  if (recording.words.start.some(known)) kinds.push("times");
  if (recording.segments.some((segment) => segment.alternatives?.length)) kinds.push("alternatives");
  return kinds;
}

/** A need names one kind (`score:confidence`), or any of a family (`other`), or several of those parted by `|`. */
export function meetsNeed(kind: string, need: string): boolean {
  return need.split("|").some((choice) => kind === choice || kind.startsWith(`${choice}:`));
}
