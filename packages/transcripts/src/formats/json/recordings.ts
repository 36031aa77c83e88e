import { inputError, type Recording, type Source, type Transcript } from "@sureword/core";
import { isOutsideProbability } from "../decimal.js";
import { Draft } from "../draft.js";
import { type Entry, endsSentence, type Passage } from "./layout.js";
import type { Unit } from "./units.js";

/** The words of one recording and channel, passage by passage. */
export interface Strand {
  readonly unit: Unit;
  readonly id: string;
  readonly channel?: string;
  readonly runs: { readonly passage: Passage; readonly entries: Entry[] }[];
  /** Each word's place in the file, where strands are interleaved. */
  positions?: number[];
}

function isOneStrand({ reading: { passages } }: Unit): boolean {
  const isOwn = ({ id, channel }: Entry): boolean => id === undefined && channel === undefined;
  return passages.every(({ channel, entries = [] }) => channel === passages[0].channel && entries.every(isOwn));
}

function strandsOfUnit(unit: Unit, firstPosition: number): Strand[] {
  if (isOneStrand(unit)) {
    const runs = unit.reading.passages.map((passage) => ({ passage, entries: passage.entries ?? [] }));
    return [{ unit, id: unit.id, runs: runs.filter(({ entries }) => entries.length > 0) }];
  }
  const byKey = new Map<string, Strand>();
  let position = firstPosition;
  let last: Strand | undefined;
  let interleaved = false;
  for (const passage of unit.reading.passages) {
    for (const entry of passage.entries ?? []) {
      const { id = unit.id, channel = passage.channel } = entry;
      if (!last || last.id !== id || last.channel !== channel) {
        const key = JSON.stringify([id, channel]);
        interleaved ||= byKey.has(key);
        last = byKey.get(key) ?? { unit, id, channel, runs: [], positions: [] };
        byKey.set(key, last);
      }
      if (last.runs.at(-1)?.passage !== passage) last.runs.push({ passage, entries: [] });
      last.runs[last.runs.length - 1].entries.push(entry);
      last.positions?.push(position++);
    }
  }
  const strands = [...byKey.values()];
  if (!interleaved) for (const strand of strands) strand.positions = undefined;
  if (strands.length === 0) return [{ unit, id: unit.id, runs: [] }];
  // Makers number the only channel of mono audio, each in their own way, and a reference would not share that number.
  return strands.length === 1 && strands[0].id === unit.id ? [{ ...strands[0], channel: undefined }] : strands;
}

/** A function that parts each of a file's units in turn. */
export function strandParter(): (unit: Unit) => Strand[] {
  let position = 0;
  return (unit: Unit): Strand[] => {
    const strands = strandsOfUnit(unit, position);
    for (const strand of strands) position += strand.positions?.length ?? 0;
    return strands;
  };
}

function addPassage(draft: Draft, passage: Passage, entries: readonly Entry[], isSole: boolean): void {
  const first = draft.texts.length;
  const { start, end, alternatives } = passage;
  // Rival readings are of the whole passage, which must then stay in one piece.
  const mayCut = alternatives === undefined;
  let wasCut = false;
  entries.forEach((entry, index) => {
    draft.add(entry.text, entry.start, entry.end);
    if (entry.attached) draft.attached = (draft.attached ?? new Set()).add(first + index);
    if (entry.punctuated && entry.punctuated !== entry.text) {
      draft.punctuated = (draft.punctuated ?? new Map()).set(first + index, entry.punctuated);
    }
    draft.score("confidence", entry.confidence);
    for (const name in entry.scores) draft.score(name, entry.scores[name]);
    const next = entries[index + 1];
    if (!next || !mayCut) return;
    const turns = next.speaker !== undefined && entry.speaker !== undefined && next.speaker !== entry.speaker;
    if (!turns && !(passage.unsegmented && (entry.endsSentence ?? endsSentence(entry.text)))) return;
    draft.closeSegment({ speaker: entry.speaker ?? passage.speaker });
    wasCut = true;
  });
  for (const name in passage.scores) draft.score(name, passage.scores[name], first);
  const speaker = entries[entries.length - 1].speaker ?? passage.speaker;
  // An hour in one segment tells nothing, and would keep a filter from cutting at pauses.
  if (passage.unsegmented && isSole && !wasCut && speaker === undefined && mayCut) return;
  draft.closeSegment(wasCut ? { speaker } : { start, end, speaker, alternatives });
}

function transcriptOf(source: Source, line: number, text: string): Transcript {
  const draft = new Draft(source.name, line);
  draft.addText(text);
  return draft.finish();
}

export function recordingOf(source: Source, { unit, id, channel, runs, positions }: Strand): Recording {
  const { reading, layout, line } = unit;
  const draft = new Draft(source.name, line);
  for (const { passage, entries } of runs) addPassage(draft, passage, entries, runs.length === 1);
  const { language, speaker, audio } = reading;
  const origin = {
    file: source.name,
    line,
    format: layout.name,
    vendor: reading.vendor ?? layout.vendor,
    idFromFileName: unit.idFromFileName && id === unit.id,
    positions: positions && Uint32Array.from(positions),
  };
  const reference = reading.reference === undefined ? undefined : transcriptOf(source, line, reading.reference);
  return { id, channel, ...draft.finish(), language, speaker, audio, origin, reference };
}

/** What is odd about a file's recordings, but no bar to reading them. */
export function remarksOn(recordings: readonly Recording[]): string[] {
  const seen = new Set<string>();
  const checks: [string, (recording: Recording) => boolean | undefined][] = [
    [
      "a confidence is outside 0 to 1, so these are not probabilities",
      ({ scores }) => scores.get("confidence")?.some(isOutsideProbability),
    ],
    [
      "a word has a negative time, or ends before it starts",
      ({ words }) => words.start.some((start, word) => start < 0 || words.end[word] < start),
    ],
    ["a recording has the id of an earlier one", ({ id, channel }) => seen.size === seen.add(`${id}\n${channel}`).size],
  ];
  return checks.flatMap(([message, applies]) => {
    const origin = recordings.find(applies)?.origin;
    return origin ? [inputError(message, origin.file, origin.line).message] : [];
  });
}
