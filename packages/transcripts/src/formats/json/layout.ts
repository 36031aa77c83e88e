import type { Alternative, ReadOptions, Recording } from "@sureword/core";
import { roundConfidence, tidySeconds } from "../decimal.js";
import { splitWords } from "../draft.js";
import { isText, keyOf, labelAt, type Node, secondsAt, textAt, toLabel, toNumber } from "./values.js";

/** A word, with the way back to where it stands in the JSON. */
export interface Entry {
  readonly text: string;
  readonly start: number;
  readonly end: number;
  readonly confidence: number;
  scores?: Readonly<Record<string, number>>;
  speaker?: string;
  channel?: string;
  /** Its recording, where one list holds the words of several. */
  id?: string;
  endsSentence?: boolean;
  /** See `Transcript`. */
  attached?: boolean;
  punctuated?: string;
  /** The list items that leave with the word, such as its punctuation. */
  readonly nodes: unknown[];
  write?(confidence: number): void;
  /** What is to become of it, once a file is being written back. */
  verdict?: { readonly confidence: number; readonly kept: boolean };
}

/** A string in the JSON that spells out some words. */
export type TextField = readonly [holder: Node, key: string];

/** A segment, phrase or turn. */
export interface Passage {
  /** The list item that leaves when all its words do. */
  readonly node?: Node;
  /** Absent where there is no word list. The first of `texts` is then split. */
  entries?: Entry[];
  readonly texts?: readonly TextField[];
  readonly start?: number;
  readonly end?: number;
  readonly speaker?: string;
  readonly channel?: string;
  readonly scores?: Readonly<Record<string, number>>;
  readonly alternatives?: readonly Alternative[];
  /** Set for a list that is no segment of the recogniser's, and so is cut at the ends of sentences. */
  readonly unsegmented?: boolean;
  /** Set where a word can lie across two passages, so that a passage's text need not match its words. */
  readonly shared?: boolean;
  /** Mends whatever else depends on the words, once some are left out. */
  afterCut?(isKept: (entry: Entry) => boolean): void;
}

export interface Audio extends NonNullable<Recording["audio"]> {
  /** Lhotse's name for the audio, and the channel in it. */
  readonly recordingId?: string;
  readonly channel?: string;
}

/** What a layout finds in the JSON of one recording. */
export interface Reading {
  readonly passages: Passage[];
  /** Fields that spell out all the words. */
  readonly texts?: readonly TextField[];
  /** Other lists of the same words, each as passages. They may hold entries of `passages`, or their own. */
  copies?(): Passage[][];
  /** A name that counts in any file. */
  readonly id?: string;
  /** A job's or request's name, which counts only where one file holds many recordings. */
  readonly jobId?: string;
  readonly language?: string;
  readonly speaker?: string;
  readonly audio?: Audio;
  readonly reference?: string;
  /** Where it differs from the layout's. */
  readonly vendor?: string;
}

export interface ReadContext extends ReadOptions {
  /** See `JsonFile.bytewise`. */
  readonly bytewise: boolean;
}

/** One maker's JSON. Reading, JSON Lines and writing back all follow from this description. */
export interface Layout {
  readonly name: string;
  readonly summary: string;
  readonly vendor?: string;
  /** How to get word confidences from this recogniser, as the end of a sentence. */
  readonly hint?: string;
  /** Set where the user may name the field that holds the text. */
  readonly isManifest?: boolean;
  matches(node: Node): boolean;
  /** True for an object that is never a recording by itself: a message of a stream, a segment, a word. */
  isFragment?(node: Node): boolean;
  /** True for one utterance's result. A list of those, or a log in which the times run on, is one recording. */
  isUtterance?(node: Node): boolean;
  /** `parts` is one object, or the fragments or utterances of one recording. */
  read(parts: readonly Node[], context: ReadContext): Reading | Reading[];
}

/** How a maker spells a word's fields. Each has its spellings in order of preference. */
export interface WordKeys {
  readonly text: readonly string[];
  readonly confidence: readonly string[];
  readonly start?: readonly string[];
  readonly end?: readonly string[];
  readonly duration?: readonly string[];
  readonly speaker?: string;
  /** Time units in a second. */
  readonly perSecond?: number;
  readonly scale?: Scale;
}

export type Scale = "probability" | "log" | "string";

export function toProbability(value: number, scale?: Scale): number {
  return scale === "log" ? Math.exp(Math.min(value, 200)) : value;
}

export function spellConfidence(confidence: number, scale?: Scale): number | string {
  if (scale === "log") return Number(Math.log(Math.max(confidence, Number.MIN_VALUE)).toPrecision(7));
  return scale === "string" ? String(roundConfidence(confidence)) : roundConfidence(confidence);
}

export function endsSentence(text: string): boolean {
  return /[.?!。？！؟।]["'”»)]?$/.test(text.slice(-2)) && !/^(mrs?|ms|dr|st|vs|(\p{L}\.)*\p{L})\.$/iu.test(text);
}

const [START, END] = [["start"], ["end"]];

interface WordEntry extends Entry {
  readonly holder: Node;
  readonly key: string;
  readonly scale?: Scale;
}

/** One function serves all words, since a closure for each would double the memory that a file takes. */
function writeWord(this: WordEntry, confidence: number): void {
  this.holder[this.key] = spellConfidence(confidence, this.scale);
}

/** `holder` has the text and confidence, where those are not beside the times. */
export function wordEntry(node: Node, keys: WordKeys, holder: Node = node): Entry {
  const { perSecond = 1 } = keys;
  const start = secondsAt(node, perSecond, keyOf(node, keys.start ?? START));
  const second = secondsAt(node, perSecond, keyOf(node, keys.duration ?? keys.end ?? END));
  const key = keyOf(holder, keys.confidence);
  const written = holder[key];
  const usual = keys.scale === "string" && (written ?? undefined) !== undefined ? undefined : keys.scale;
  const scale = isText(written) && keys.scale !== "log" ? "string" : usual;
  const entry: WordEntry = {
    text: textAt(holder, keyOf(holder, keys.text)).trim(),
    start,
    end: keys.duration ? tidySeconds(start + second) : second,
    confidence: toProbability(toNumber(written, key), scale),
    speaker: keys.speaker && (toLabel(holder[keys.speaker]) ?? toLabel(node[keys.speaker])),
    nodes: [node],
    holder,
    key,
    scale,
    write: writeWord,
  };
  return entry;
}

/** A word that is written as a list, with its confidence fourth. `fields` names the list's items. */
export function tupleEntry(tuple: unknown[], fields: Node, keys: WordKeys): Entry {
  const write = (confidence: number): void => {
    tuple[3] = spellConfidence(confidence);
  };
  return { ...wordEntry(fields, keys), nodes: [tuple], write };
}

/** The entries of a list in which punctuation and spaces are items too. Those go with the word before them. */
export function wordsAmongMarks(
  nodes: readonly Node[],
  markOf: (node: Node) => string | undefined,
  entryOf: (node: Node) => Entry,
): Entry[] {
  const entries: Entry[] = [];
  for (const node of nodes) {
    const mark = markOf(node);
    const last = entries.at(-1);
    if (mark === undefined) entries.push(entryOf(node));
    else if (last) {
      last.nodes.push(node);
      if (mark.trim() !== "") last.punctuated = (last.punctuated ?? last.text) + mark.trim();
      last.endsSentence ||= endsSentence(mark.trim());
    }
  }
  return entries;
}

export function textFields(holder: Node, ...keys: string[]): TextField[] {
  return keys.filter((key) => isText(holder[key])).map((key) => [holder, key]);
}

/** The rival readings in a list whose first item is the chosen one. */
export function rivals(
  nodes: readonly Node[],
  textKeys: readonly string[],
  scoreOf: (node: Node) => number,
): Alternative[] | undefined {
  if (nodes.length < 2) return undefined;
  return nodes.slice(1).map((node) => {
    const score = scoreOf(node);
    return { words: splitWords(labelAt(node, ...textKeys) ?? ""), score: Number.isNaN(score) ? undefined : score };
  });
}

/** Hands each word to the last passage that has begun by its middle. Both lists are in time order. */
export function divide(entries: readonly Entry[], passages: readonly Passage[]): Passage[] {
  const divided = passages.map((passage) => ({ ...passage, shared: true, entries: [] as Entry[] }));
  let place = 0;
  for (const entry of entries) {
    const middle = Number.isNaN(entry.end) ? entry.start : (entry.start + entry.end) / 2;
    while (place + 1 < divided.length && Number(divided[place + 1].start) <= middle) place++;
    divided[place]?.entries.push(entry);
  }
  return divided;
}

export function entriesOf(passages: readonly Pick<Passage, "entries">[]): Entry[] {
  // Several times faster than flatMap.
  const all: Entry[] = [];
  for (const { entries = [] } of passages) for (const entry of entries) all.push(entry);
  return all;
}
