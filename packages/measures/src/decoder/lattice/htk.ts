import { NEWLINE, type Scanner } from "../text/scanner.js";
import { NO_WORD, type Vocabulary } from "../text/vocabulary.js";
import { type Draft, finishDraft, NULL_WORD, UNSET } from "./htk-draft.js";
import type { Entry, Links } from "./lattice.js";

const EQUALS = 61;
const HASH = 35;
const POINT = 46;
const QUOTE = 34;
const APOSTROPHE = 39;
const NODE = 73;
const LINK = 74;
/** A field is known by its first letter, so that `S=` and `START=` are the same. */
const FIELD = { start: 83, end: 69, word: 87, sublattice: 76, acoustic: 97, language: 108, posterior: 112, time: 116 };
const PRONUNCIATION_FIELD = 114;
const NGRAM_FIELD = 110;
const NULL_NAME = [33, 78, 85, 76, 76];

/** The start of the current field's value. A quoted value may hold spaces, so the field is stretched over it. */
function valueStart(scanner: Scanner): number {
  const { bytes, end } = scanner;
  let at = scanner.start + 1;
  while (at < end && bytes[at] !== EQUALS) at++;
  if (at >= end) throw scanner.unexpected("a field of an HTK lattice, as name=value");
  if (bytes[++at] !== QUOTE) return at;
  let close = at + 1;
  while (close < bytes.length && bytes[close] !== QUOTE && bytes[close] !== NEWLINE) close++;
  if (bytes[close] === QUOTE) scanner.end = Math.max(end, close + 1);
  return at;
}

function readWord(scanner: Scanner, start: number, vocabulary: Vocabulary): number {
  const { bytes, end } = scanner;
  const first = bytes[start];
  const quotes = (first === QUOTE || first === APOSTROPHE) && end - start > 2 && bytes[end - 1] === first ? 1 : 0;
  const word = vocabulary.ofBytes(bytes, start + quotes, end - quotes);
  const isNull = word === NO_WORD && NULL_NAME.every((byte, step) => bytes[start + quotes + step] === byte);
  return isNull ? NULL_WORD : word;
}

function readNode(scanner: Scanner, draft: Draft, vocabulary: Vocabulary): void {
  draft.nodeIds.push(scanner.wholeNumber("a node's number", scanner.start + 2));
  let time = Number.NaN;
  let word = NULL_WORD;
  while (scanner.nextField()) {
    const name = scanner.bytes[scanner.start];
    if (name === HASH) break;
    const value = valueStart(scanner);
    if (name === FIELD.time) time = scanner.number("a time", value);
    else if (name === FIELD.word) word = readWord(scanner, value, vocabulary);
    else if (name === FIELD.sublattice) throw scanner.error("sub-lattices are not read; expand them first");
  }
  draft.nodeTimes.push(time);
  draft.nodeWords.push(word);
}

function readLink(scanner: Scanner, draft: Draft, links: Links, vocabulary: Vocabulary): void {
  let from = -1;
  let to = -1;
  let word = UNSET;
  let acoustic = 0;
  let language: number | undefined;
  while (scanner.nextField()) {
    const name = scanner.bytes[scanner.start];
    if (name === HASH) break;
    const value = valueStart(scanner);
    if (name === FIELD.start) from = scanner.wholeNumber("a start node", value);
    else if (name === FIELD.end) to = scanner.wholeNumber("an end node", value);
    else if (name === FIELD.acoustic) acoustic = scanner.number("an acoustic score", value);
    else if (name === FIELD.posterior) draft.posteriors.push(scanner.number("a posterior", value));
    else if (name === FIELD.language) language = scanner.number("a language score", value);
    else if (name === NGRAM_FIELD) language ??= scanner.number("an n-gram score", value);
    else if (name === FIELD.word) word = readWord(scanner, value, vocabulary);
    else if (name === PRONUNCIATION_FIELD) draft.pronunciations.push(scanner.number("a pronunciation score", value));
  }
  if (from < 0 || to < 0) throw scanner.error("expected a link to name its nodes with S= and E=");
  if (language) draft.hasLanguage = true;
  links.add(from, to, word, acoustic, language ?? 0);
}

function readHeader(scanner: Scanner, draft: Draft): void {
  do {
    if (scanner.bytes[scanner.start] === HASH) return;
    const value = valueStart(scanner);
    const name = scanner.text(scanner.start, value - 1).toLowerCase();
    draft.header.set(name, scanner.text(value).replace(/^(["'])(.*)\1$/, "$2"));
  } while (scanner.nextField());
}

function newDraft({ file, line }: Scanner, wordsStartAtNodes: boolean): Draft {
  const columns = { nodeIds: [], nodeTimes: [], nodeWords: [], posteriors: [], pronunciations: [] };
  return { file, line, header: new Map(), wordsStartAtNodes, hasLanguage: false, ...columns };
}

/** HTK's Standard Lattice Format (The HTK Book, chapter 20). A header after a lattice's nodes begins another. */
export function* readHtk(scanner: Scanner, vocabulary: Vocabulary, links: Links): Iterable<Entry> {
  const { bytes } = scanner;
  let draft: Draft | undefined;
  let isPocketSphinx = false;
  while (scanner.nextLine()) {
    const first = bytes[scanner.start];
    if (first === HASH) {
      if (scanner.line < 10 || links.count > 0) isPocketSphinx ||= scanner.fields().includes("PocketSphinx");
      continue;
    }
    if (first === POINT && scanner.end === scanner.start + 1) continue;
    const isBody = (first === LINK || first === NODE) && bytes[scanner.start + 1] === EQUALS;
    if (draft && !isBody && draft.nodeIds.length > 0) {
      yield finishDraft(draft, links);
      draft = undefined;
    }
    draft ??= newDraft(scanner, isPocketSphinx);
    if (!isBody) readHeader(scanner, draft);
    else if (first === LINK) readLink(scanner, draft, links, vocabulary);
    else readNode(scanner, draft, vocabulary);
  }
  if (draft) yield finishDraft(draft, links);
}
