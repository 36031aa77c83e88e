import { tidySeconds } from "../decimal.js";
import {
  type Entry,
  type Layout,
  type Passage,
  type ReadContext,
  type Reading,
  tupleEntry,
  wordEntry,
} from "../json/layout.js";
import {
  childAt,
  firstAt,
  hasList,
  isNode,
  labelAt,
  listAt,
  type Node,
  nodesAt,
  numberAt,
  unexpected,
} from "../json/values.js";
import { entriesOfText } from "../json/word-lists.js";
import { manifestText, otherEntries } from "./manifest-fields.js";

const ITEM = { text: ["symbol"], confidence: ["score"], duration: ["duration"] };

/** An alignment item is `[symbol, start, duration, score]`, or an object before Lhotse 1.8. */
function alignedWord(item: unknown): Entry {
  if (isNode(item)) return wordEntry(item, ITEM);
  if (!Array.isArray(item)) throw unexpected("[symbol, start, duration, score]", "alignment", item);
  const [symbol, start, duration, score] = item;
  return tupleEntry(item, { symbol, start, duration, score }, ITEM);
}

function readSupervision(node: Node, context: ReadContext): { passage: Passage; reference?: string } {
  // Aligners write silences as empty symbols.
  const aligned = listAt(childAt(node, "alignment"), "word", "words")
    .map(alignedWord)
    .filter((entry) => entry.text !== "");
  const start = numberAt(node, "start");
  const facts = {
    node,
    start,
    end: tidySeconds(start + numberAt(node, "duration")),
    speaker: labelAt(node, "speaker"),
    channel: labelAt(node, "channel"),
  };
  const hasText =
    context.field !== undefined || (node.text ?? childAt(node, "custom").pred_text ?? undefined) !== undefined;
  if (!hasText) return { passage: { ...facts, entries: aligned } };
  const { field, isRecognised, reference } = manifestText(node, context);
  // The alignment is of the supervision's own text.
  const isAligned = aligned.length > 0 && field[0] === node && field[1] === "text";
  const entries = isAligned ? aligned : isRecognised ? entriesOfText(...field) : otherEntries(field);
  return { passage: { ...facts, entries, texts: [field] }, reference };
}

const isCut = (node: Node): boolean =>
  hasList(node, "supervisions") || /^(Mono|Multi|Mixed|Padding)Cut$/.test(labelAt(node, "type") ?? "");

/** In a cut, an alignment counts from the start of the cut or of its recording, by the version of Lhotse. */
function countsFromRecording({ entries = [], start = 0, end = 0 }: Passage, offset: number): boolean {
  const [first, last] = [entries[0]?.start, Number(entries.at(-1)?.end)];
  const overhang = (shift: number): number => Math.max(0, start + shift - first) + Math.max(0, last - end - shift);
  return overhang(offset) < overhang(0);
}

function readLhotse([node]: readonly Node[], context: ReadContext): Reading {
  const cuts = [node, ...nodesAt(node, "tracks").map((track) => childAt(track, "cut"))];
  const supervisions = isCut(node) ? cuts.flatMap((cut) => nodesAt(cut, "supervisions")) : [node];
  const read = supervisions.map((supervision) => readSupervision(supervision, context));
  const references = read.flatMap(({ reference }) => reference ?? []);
  const speakers = new Set(read.map(({ passage }) => passage.speaker));
  const offset = isCut(node) ? numberAt(node, "start") || 0 : 0;
  const isShifted = read.some(({ passage }) => countsFromRecording(passage, offset));
  const isOwnClock = isCut(node) && !isShifted;
  const shifted = (passage: Passage): Passage => ({
    ...passage,
    start: tidySeconds(Number(passage.start) + offset),
    end: tidySeconds(Number(passage.end) + offset),
  });
  const recording = childAt(node, "recording");
  const source = firstAt(recording, "sources");
  return {
    passages: read.map(({ passage }) => (isShifted ? shifted(passage) : passage)),
    id: labelAt(node, "id"),
    audio: {
      path: source.type === "file" || source.type === "url" ? labelAt(source, "source") : undefined,
      offset: isOwnClock ? offset : undefined,
      duration: (isOwnClock && numberAt(node, "duration")) || undefined,
      recordingId: labelAt(recording, "id") ?? labelAt(supervisions[0] ?? {}, "recording_id"),
      channel: labelAt(supervisions[0] ?? {}, "channel"),
    },
    speaker: speakers.size === 1 ? [...speakers][0] : undefined,
    language: labelAt(supervisions[0] ?? {}, "language"),
    reference: references.length > 0 ? references.join(" ") : undefined,
  };
}

export const lhotse: Layout = {
  name: "lhotse",
  summary: "Lhotse cuts and supervisions",
  hint: 'put them in the score of each item of the supervision\'s "word" alignment',
  isManifest: true,
  matches: (node) =>
    isCut(node) ||
    ("recording_id" in node && "start" in node && "duration" in node && !hasList(node, "segments", "words")),
  read: readLhotse,
};
