import { inputError } from "@sureword/core";
import { NEWLINE, type Scanner } from "../text/scanner.js";
import { NO_WORD, type Vocabulary } from "../text/vocabulary.js";
import { buildLattice, type Ends, type Entry, type Links, type Place } from "./lattice.js";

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
const UNSET = 0xffffffff;
/** Stands for a probability that a decoder rounded to 0. */
const LEAST_PROBABILITY = 1e-30;

interface Draft extends Place {
  readonly header: Map<string, string>;
  /** PocketSphinx times a node at its word's start, and HTK at its word's end. */
  readonly wordsStartAtNodes: boolean;
  readonly nodeIds: number[];
  readonly nodeTimes: number[];
  readonly nodeWords: number[];
  readonly posteriors: number[];
  readonly pronunciations: number[];
  hasLanguage: boolean;
}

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
  return vocabulary.ofBytes(bytes, start + quotes, end - quotes);
}

function readNode(scanner: Scanner, draft: Draft, vocabulary: Vocabulary): void {
  draft.nodeIds.push(scanner.wholeNumber("a node's number", scanner.start + 2));
  let time = Number.NaN;
  let word = NO_WORD;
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
  let language = 0;
  while (scanner.nextField()) {
    const name = scanner.bytes[scanner.start];
    if (name === HASH) break;
    const value = valueStart(scanner);
    if (name === FIELD.start) from = scanner.wholeNumber("a start node", value);
    else if (name === FIELD.end) to = scanner.wholeNumber("an end node", value);
    else if (name === FIELD.acoustic) acoustic = scanner.number("an acoustic score", value);
    else if (name === FIELD.posterior) draft.posteriors.push(scanner.number("a posterior", value));
    else if (name === FIELD.language) language = scanner.number("a language score", value);
    else if (name === FIELD.word) word = readWord(scanner, value, vocabulary);
    else if (name === PRONUNCIATION_FIELD) draft.pronunciations.push(scanner.number("a pronunciation score", value));
  }
  if (from < 0 || to < 0) throw scanner.error("expected a link to name its nodes with S= and E=");
  draft.hasLanguage ||= language !== 0;
  links.add(from, to, word, acoustic, language);
}

function readHeader(scanner: Scanner, draft: Draft): void {
  do {
    if (scanner.bytes[scanner.start] === HASH) return;
    const value = valueStart(scanner);
    const name = scanner.text(scanner.start, value - 1).toLowerCase();
    draft.header.set(name, scanner.text(value).replace(/^(["'])(.*)\1$/, "$2"));
  } while (scanner.nextField());
}

function headerNumber(draft: Draft, ...names: string[]): number | undefined {
  const name = names.find((candidate) => draft.header.has(candidate));
  if (name === undefined) return undefined;
  const value = Number(draft.header.get(name) || Number.NaN);
  if (Math.abs(value) < 1e15) return value;
  throw inputError(`expected a number for ${name}=, got "${draft.header.get(name)}"`, draft.file, draft.line);
}

function checkSizes(draft: Draft, links: Links): void {
  const nodes = headerNumber(draft, "n", "nodes") ?? draft.nodeIds.length;
  const count = headerNumber(draft, "l", "links") ?? links.count;
  if (nodes === draft.nodeIds.length && count === links.count && nodes > 0) return;
  const found = `${draft.nodeIds.length} nodes and ${links.count} links`;
  const sizes = nodes > 0 ? `, but its header says ${nodes} and ${count}` : "";
  throw inputError(`this lattice has ${found}${sizes}; is it cut short?`, draft.file, draft.line);
}

/** Makes links and ends refer to the nodes by their place in the file. Gives the start and end. */
function placeNodes(draft: Draft, links: Links): { start: number; end: number } {
  const { nodeIds } = draft;
  const places = nodeIds.every((id, place) => id === place) ? undefined : new Map(nodeIds.map((id, at) => [id, at]));
  const placeOf = (id: number): number => {
    const place = places ? places.get(id) : nodeIds[id];
    if (place !== undefined) return place;
    throw inputError(`this lattice uses node ${id} and does not define it`, draft.file, draft.line);
  };
  const sides = new Uint8Array(nodeIds.length);
  for (let link = 0; link < links.count; link++) {
    links.from[link] = placeOf(links.from[link]);
    links.to[link] = placeOf(links.to[link]);
    sides[links.from[link]] |= 1;
    sides[links.to[link]] |= 2;
  }
  const endNode = (name: string, side: number): number => {
    const stated = headerNumber(draft, name);
    if (stated !== undefined) return placeOf(stated);
    const node = nodeIds.length === 1 ? 0 : sides.indexOf(side);
    if (node >= 0 && !sides.includes(side, node + 1)) return node;
    const fault = node < 0 ? `no ${name} node, so it has a cycle or no path` : `several ${name} nodes and no ${name}=`;
    throw inputError(`this lattice has ${fault}`, draft.file, draft.line);
  };
  return { start: endNode("start", 1), end: endNode("end", 2) };
}

/** Each link's share of the posterior that leaves its node. Those shares multiply back to the paths' posteriors. */
function weighByPosteriors(draft: Draft, links: Links): void {
  const areLogarithms = draft.posteriors.some((posterior) => posterior < 0);
  const leaving = new Float64Array(draft.nodeIds.length);
  for (let link = 0; link < links.count; link++) {
    const stated = draft.posteriors[link];
    links.language[link] = Math.max(areLogarithms ? Math.exp(Math.min(stated, 0)) : stated, LEAST_PROBABILITY);
    leaving[links.from[link]] += links.language[link];
  }
  for (let link = 0; link < links.count; link++) {
    links.language[link] = Math.log(links.language[link] / leaving[links.from[link]]);
  }
}

/** Moves words from nodes onto links, and turns scores into natural logarithms with a language weight of 1. */
function settleLinks(draft: Draft, links: Links, languageScale: number): void {
  const base = headerNumber(draft, "base") ?? Math.E;
  if (base < 0 || base === 1) throw inputError(`${base} is no base of logarithms`, draft.file, draft.line);
  const unit = Math.log(base);
  // With base=0 the scores are plain probabilities, and 0 is one left out.
  const natural = (score: number): number => (base > 0 ? score * unit : score > 0 ? Math.log(score) : 0);
  const penalty = natural(headerNumber(draft, "wdpenalty") ?? 0) / languageScale;
  const hasPronunciations = draft.pronunciations.length === links.count;
  const pronunciationScale = (headerNumber(draft, "prscale") ?? 1) / languageScale;
  const wordNodes = draft.wordsStartAtNodes ? links.from : links.to;
  for (let link = 0; link < links.count; link++) {
    if (links.word[link] === UNSET) links.word[link] = draft.nodeWords[wordNodes[link]];
    links.acoustic[link] = natural(links.acoustic[link]);
    links.language[link] = natural(links.language[link]) + (links.word[link] === NO_WORD ? 0 : penalty);
    if (hasPronunciations) links.language[link] += pronunciationScale * natural(draft.pronunciations[link]);
  }
}

/** The word of the first node, or with PocketSphinx of the last, belongs to no link, so it gets one. */
function addOuterLink(draft: Draft, links: Links, start: number, end: number): Ends {
  const outer = draft.nodeIds.length;
  const inner = draft.wordsStartAtNodes ? end : start;
  draft.nodeTimes.push(draft.wordsStartAtNodes ? draft.nodeTimes[end] : 0);
  if (draft.wordsStartAtNodes) links.add(inner, outer, draft.nodeWords[inner], 0, 0);
  else links.add(outer, inner, draft.nodeWords[inner], 0, 0);
  return draft.wordsStartAtNodes ? { nodes: outer + 1, start, end: outer } : { nodes: outer + 1, start: outer, end };
}

function finish(draft: Draft, links: Links): Entry {
  checkSizes(draft, links);
  const { start, end } = placeNodes(draft, links);
  const statedScale = headerNumber(draft, "lmscale") ?? 0;
  const languageScale = statedScale > 1e-6 ? statedScale : undefined;
  settleLinks(draft, links, languageScale ?? 1);
  const fromPosteriors = !draft.hasLanguage && draft.posteriors.length === links.count;
  if (fromPosteriors) weighByPosteriors(draft, links);
  const ends = addOuterLink(draft, links, start, end);
  const timeScale = headerNumber(draft, "tscale") ?? 1;
  const times = timeScale === 1 ? draft.nodeTimes : draft.nodeTimes.map((time) => time * timeScale);
  const acousticScale = headerNumber(draft, "acscale") ?? 1;
  const statesScale = languageScale !== undefined || acousticScale !== 1;
  const scale = fromPosteriors ? 0 : statesScale ? acousticScale / (languageScale ?? 1) : undefined;
  const graph = { ...buildLattice(links, ends, draft, times), scale, fromPosteriors };
  links.count = 0;
  return { id: draft.header.get("utterance") ?? draft.header.get("u"), file: draft.file, line: draft.line, graph };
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
      yield finish(draft, links);
      draft = undefined;
    }
    draft ??= newDraft(scanner, isPocketSphinx);
    if (!isBody) readHeader(scanner, draft);
    else if (first === LINK) readLink(scanner, draft, links, vocabulary);
    else readNode(scanner, draft, vocabulary);
  }
  if (draft) yield finish(draft, links);
}
