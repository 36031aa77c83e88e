import type { Revision } from "@sureword/core";
import { isDropped } from "../revisions.js";
import { type Entry, entriesOf, type Passage } from "./layout.js";
import type { Strand } from "./recordings.js";
import { withoutWords } from "./respell.js";
import type { Unit } from "./units.js";
import { textAt } from "./values.js";
import { cutConfidenceList } from "./word-lists.js";

interface Verdict {
  readonly confidence: number;
  readonly kept: boolean;
}

export function strandEntries(strand: Strand): Entry[] {
  return strand.runs.flatMap((run) => run.entries);
}

/** Ways to know a word again in another list, surest first. Later steps of a recogniser can move or respell it. */
const LIKENESSES: readonly ((entry: Entry) => string)[] = [
  ({ text, start, end, confidence }) => `${start} ${end} ${confidence} ${text}`,
  ({ text, start }) => `${start} ${text}`,
  ({ text, confidence }) => `${confidence} ${text}`,
  ({ start, end, text }) => (Number.isNaN(start) ? text : `${start} ${end}`),
];

/** Gives each word of a second list the verdict on its original. */
function passOn(originals: readonly Entry[], copies: readonly Entry[], verdicts: Map<Entry, Verdict>): void {
  const taken = new Set<Entry>();
  for (const likeness of LIKENESSES) {
    const waiting = copies.filter((copy) => !verdicts.has(copy));
    if (waiting.length === 0) return;
    const alike = new Map<string, Entry[]>();
    for (const original of originals.toReversed()) {
      const key = likeness(original);
      if (!taken.has(original)) alike.get(key)?.push(original) ?? alike.set(key, [original]);
    }
    for (const copy of waiting) {
      const original = alike.get(likeness(copy))?.pop();
      const verdict = original && verdicts.get(original);
      if (!verdict) continue;
      taken.add(original);
      verdicts.set(copy, verdict);
    }
  }
}

function cutPassage(passage: Passage, isKept: (entry: Entry) => boolean, removed: Set<unknown>): void {
  const entries = passage.entries ?? [];
  const kept = entries.map(isKept);
  if (!kept.includes(false)) return;
  if (passage.node && !kept.includes(true)) removed.add(passage.node);
  const words = entries.map((entry) => entry.text);
  for (const [holder, key] of passage.texts ?? []) {
    holder[key] = withoutWords(textAt(holder, key), words, kept);
    cutConfidenceList([holder, key], kept);
  }
  passage.afterCut?.(isKept);
}

function reviseUnit({ reading }: Unit, verdicts: Map<Entry, Verdict>, removed: Set<unknown>): void {
  const originals = entriesOf(reading.passages);
  const copies = reading.copies?.() ?? [];
  for (const copy of copies) passOn(originals, entriesOf(copy), verdicts);
  const passages = [...reading.passages, ...copies.flat(), { entries: originals, texts: reading.texts }];
  for (const entry of new Set(entriesOf(passages))) {
    const verdict = verdicts.get(entry);
    if (verdict && Number.isFinite(verdict.confidence)) entry.write?.(verdict.confidence);
    if (verdict?.kept === false) for (const node of entry.nodes) removed.add(node);
  }
  for (const passage of passages) cutPassage(passage, (entry) => verdicts.get(entry)?.kept ?? true, removed);
}

/** Changes the JSON in place. Gives the list items and lines to leave out, or nothing if all stays as it is. */
export function revise(strands: readonly Strand[], revisions: readonly Revision[]): Set<unknown> | undefined {
  const verdicts = new Map<Entry, Verdict>();
  const kept = new Set<Unit>();
  let changed = false;
  strands.forEach((strand, index) => {
    const { confidence, keep } = revisions[index];
    if (!isDropped(revisions[index])) kept.add(strand.unit);
    const entries = strandEntries(strand);
    const isOwn = entries.every((entry, word) => Object.is(confidence?.[word], entry.confidence));
    entries.forEach((entry, word) => {
      const verdict = { confidence: isOwn ? Number.NaN : (confidence?.[word] ?? Number.NaN), kept: keep?.[word] !== 0 };
      changed ||= !verdict.kept || Number.isFinite(verdict.confidence);
      verdicts.set(entry, verdict);
    });
  });
  const removed = new Set<unknown>();
  for (const unit of new Set(strands.map((strand) => strand.unit))) {
    if (changed) reviseUnit(unit, verdicts, removed);
    if (!kept.has(unit)) for (const root of unit.roots) removed.add(root);
  }
  return changed || removed.size > 0 ? removed : undefined;
}
