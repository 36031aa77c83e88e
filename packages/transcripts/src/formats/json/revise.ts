import type { Revision } from "@sureword/core";
import { isDropped } from "../revisions.js";
import { type Entry, entriesOf, type Passage } from "./layout.js";
import type { Strand } from "./recordings.js";
import { withoutWords } from "./respell.js";
import type { Unit } from "./units.js";
import { textAt } from "./values.js";
import { cutConfidenceList } from "./word-lists.js";

/** Ways to know a word again in another list, surest first. Later steps of a recogniser can move or respell it. */
const LIKENESSES: readonly ((entry: Entry) => string)[] = [
  ({ text, start, end, confidence }) => `${start} ${end} ${confidence} ${text}`,
  ({ text, start }) => `${start} ${text}`,
  ({ text, confidence }) => `${confidence} ${text}`,
  ({ start, end, text }) => (Number.isNaN(start) ? text : `${start} ${end}`),
];

/** Gives each word of a second list the verdict on its original. */
function passOn(originals: readonly Entry[], copies: readonly Entry[]): void {
  const isTwin = ({ text, start }: Entry, place: number): boolean =>
    text === originals[place].text && Object.is(start, originals[place].start);
  if (copies.length === originals.length && copies.every(isTwin)) {
    for (let place = 0; place < copies.length; place++) copies[place].verdict = originals[place].verdict;
  }
  const taken = new Set<Entry>();
  for (const likeness of LIKENESSES) {
    const waiting = copies.filter((copy) => !copy.verdict);
    if (waiting.length === 0) return;
    const alike = new Map<string, Entry[]>();
    for (const original of originals.toReversed()) {
      const key = likeness(original);
      if (!taken.has(original)) alike.get(key)?.push(original) ?? alike.set(key, [original]);
    }
    for (const copy of waiting) {
      const original = alike.get(likeness(copy))?.pop();
      if (!original) continue;
      taken.add(original);
      copy.verdict = original.verdict;
    }
  }
}

const isKept = ({ verdict }: Entry): boolean => verdict?.kept ?? true;

function cutPassage(passage: Passage, removed: Set<unknown>): void {
  const entries = passage.entries ?? [];
  if (entries.every(isKept)) return;
  const kept = entries.map(isKept);
  if (passage.node && !kept.includes(true)) removed.add(passage.node);
  const words = entries.map((entry) => entry.text);
  for (const [holder, key] of passage.texts ?? []) {
    holder[key] = withoutWords(textAt(holder, key), words, kept);
    cutConfidenceList([holder, key], kept);
  }
  passage.afterCut?.(isKept);
}

function carryOut({ reading }: Unit, removed: Set<unknown>): void {
  const originals = entriesOf(reading.passages);
  const copies = reading.copies?.() ?? [];
  for (const copy of copies) passOn(originals, entriesOf(copy));
  const passages = reading.passages.concat(...copies);
  for (const entry of entriesOf(passages)) {
    const { verdict } = entry;
    if (verdict && Number.isFinite(verdict.confidence)) entry.write?.(verdict.confidence);
    if (verdict?.kept === false) for (const node of entry.nodes) removed.add(node);
  }
  for (const passage of passages) cutPassage(passage, removed);
  cutPassage({ entries: originals, texts: reading.texts }, removed);
}

/**
 * Changes one unit's JSON in place, by a revision for each of its strands, and adds to `removed` the list items and
 * lines to leave out. Says whether any word has changed.
 */
export function revise(strands: readonly Strand[], revisions: readonly Revision[], removed: Set<unknown>): boolean {
  let changed = false;
  strands.forEach(({ runs }, index) => {
    const { confidence, keep } = revisions[index];
    const entries = entriesOf(runs);
    const isOwn = entries.every((entry, word) => Object.is(confidence?.[word], entry.confidence));
    entries.forEach((entry, word) => {
      entry.verdict = { confidence: isOwn ? Number.NaN : (confidence?.[word] ?? Number.NaN), kept: keep?.[word] !== 0 };
      changed ||= !entry.verdict.kept || Number.isFinite(entry.verdict.confidence);
    });
  });
  const [{ unit }] = strands;
  if (changed) carryOut(unit, removed);
  if (revisions.every(isDropped)) for (const root of unit.roots) removed.add(root);
  return changed;
}
