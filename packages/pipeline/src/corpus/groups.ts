import { inputError, type LabelledRecording, UNJUDGED } from "@sureword/core";
import type { Example } from "./corpus.js";

/** Examples laid end to end. Each array has one value a word. */
export interface Grouped {
  readonly recordings: readonly (Example & LabelledRecording)[];
  /** Where each recording starts, and then the number of words. */
  readonly offsets: Uint32Array;
  readonly labels: Uint8Array;
  /** What folds keep whole and intervals resample. */
  readonly groups: Uint32Array;
  readonly groupedBy: "speaker" | "recording" | "stretch";
}

/** Counted as if they were equally large, so that one long recording beside two short ones is too few. */
const FEWEST_GROUPS = 2.5;
const STRETCHES = 20;

export function wordOffsets(recordings: readonly { readonly words: { readonly length: number } }[]): Uint32Array {
  const offsets = new Uint32Array(recordings.length + 1);
  for (const [index, { words }] of recordings.entries()) offsets[index + 1] = offsets[index] + words.length;
  return offsets;
}

function judgedWordsByGroup(labels: Uint8Array, groups: Uint32Array, count: number): Float64Array {
  const sizes = new Float64Array(count);
  for (let word = 0; word < labels.length; word++) if (labels[word] !== UNJUDGED) sizes[groups[word]]++;
  return sizes;
}

/** Consecutive runs with equal numbers of judged words. */
function stretches(labels: Uint8Array, judged: number): Uint32Array {
  const groups = new Uint32Array(labels.length);
  for (let word = 0, seen = 0; word < labels.length; word++) {
    groups[word] = Math.min(STRETCHES - 1, Math.floor((seen * STRETCHES) / judged));
    if (labels[word] !== UNJUDGED) seen++;
  }
  return groups;
}

function ownersOf(examples: readonly Example[], given?: ReadonlyMap<string, string>): string[] {
  const missing = given && examples.find(({ id }) => !given.has(id));
  if (missing) throw inputError(`the groups file (--groups) names no speaker for the recording "${missing.id}"`);
  return examples.map(({ id, speaker }) => given?.get(id) ?? (speaker === undefined ? `\0${id}` : speaker));
}

/** Groups are speakers where they are known, else recordings, or stretches when those are too few to hold some out. */
export function groupExamples(examples: readonly Example[], given?: ReadonlyMap<string, string>): Grouped {
  const offsets = wordOffsets(examples);
  const labels = new Uint8Array(offsets[examples.length]);
  const owners = new Uint32Array(labels.length);
  const numbers = new Map<string, number>();
  for (const [index, owner] of ownersOf(examples, given).entries()) {
    if (!numbers.has(owner)) numbers.set(owner, numbers.size);
    labels.set(examples[index].labels, offsets[index]);
    owners.fill(numbers.get(owner) as number, offsets[index], offsets[index + 1]);
  }
  const sizes = judgedWordsByGroup(labels, owners, numbers.size);
  const judged = sizes.reduce((sum, size) => sum + size, 0);
  const areEnough = judged ** 2 >= FEWEST_GROUPS * sizes.reduce((sum, size) => sum + size ** 2, 0);
  const groups = areEnough ? owners : stretches(labels, judged);
  // A measure stores only words found in two groups. While there are two owners, one owner's words stay out.
  const forMeasures = numbers.size > 1 ? owners : groups;
  const bySpeaker = given !== undefined || examples.some(({ speaker }) => speaker !== undefined);
  return {
    recordings: examples.map((example, index) => ({
      ...example,
      groups: forMeasures.subarray(offsets[index], offsets[index + 1]),
    })),
    offsets,
    labels,
    groups,
    groupedBy: areEnough ? (bySpeaker ? "speaker" : "recording") : "stretch",
  };
}
