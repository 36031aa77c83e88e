import { inputError } from "@sureword/core";
import { NO_WORD } from "../text/vocabulary.js";
import { buildLattice, type Ends, type Entry, type Links, type Place } from "./lattice.js";

/** The word of a link that takes its node's. */
export const UNSET = 0xffffffff;
/** `!NULL`, which alone is spared the word penalty. */
export const NULL_WORD = 0xfffffffe;
/** Stands for a probability that a decoder rounded to 0. */
const LEAST_PROBABILITY = 1e-30;
/** The acoustic scale of PocketSphinx's posteriors, by its default `-ascale 20`. */
const SPHINX_SCALE = 1 / 20;

/** An HTK lattice as its lines give it, apart from its links. */
export interface Draft extends Place {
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

/**
 * Each link's share of the posterior that leaves its node. Those shares multiply back to the paths' posteriors, so
 * what the scaled acoustic score leaves of a share serves as the language score.
 */
function weighByPosteriors(draft: Draft, links: Links, scale: number): void {
  const areLogarithms = draft.posteriors.some((posterior) => posterior < 0);
  const leaving = new Float64Array(draft.nodeIds.length);
  for (let link = 0; link < links.count; link++) {
    const stated = draft.posteriors[link];
    links.language[link] = Math.max(areLogarithms ? Math.exp(Math.min(stated, 0)) : stated, LEAST_PROBABILITY);
    leaving[links.from[link]] += links.language[link];
  }
  for (let link = 0; link < links.count; link++) {
    links.language[link] = Math.log(links.language[link] / leaving[links.from[link]]) - scale * links.acoustic[link];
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
    links.language[link] = natural(links.language[link]) + (links.word[link] === NULL_WORD ? 0 : penalty);
    if (links.word[link] === NULL_WORD) links.word[link] = NO_WORD;
    if (hasPronunciations) links.language[link] += pronunciationScale * natural(draft.pronunciations[link]);
  }
}

/** The word of the first node, or with PocketSphinx of the last, belongs to no link, so it gets one. */
function addOuterLink(draft: Draft, links: Links, start: number, end: number): Ends {
  const outer = draft.nodeIds.length;
  const inner = draft.wordsStartAtNodes ? end : start;
  const word = draft.nodeWords[inner] === NULL_WORD ? NO_WORD : draft.nodeWords[inner];
  draft.nodeTimes.push(draft.wordsStartAtNodes ? draft.nodeTimes[end] : 0);
  if (draft.wordsStartAtNodes) links.add(inner, outer, word, 0, 0);
  else links.add(outer, inner, word, 0, 0);
  return draft.wordsStartAtNodes ? { nodes: outer + 1, start, end: outer } : { nodes: outer + 1, start: outer, end };
}

export function finishDraft(draft: Draft, links: Links): Entry {
  checkSizes(draft, links);
  const { start, end } = placeNodes(draft, links);
  const statedScale = headerNumber(draft, "lmscale") ?? 0;
  const languageScale = statedScale > 1e-6 ? statedScale : undefined;
  settleLinks(draft, links, languageScale ?? 1);
  const acousticScale = headerNumber(draft, "acscale") ?? 1;
  const statesScale = languageScale !== undefined || acousticScale !== 1;
  let scale = statesScale ? acousticScale / (languageScale ?? 1) : undefined;
  if (!draft.hasLanguage && draft.posteriors.length === links.count) {
    scale ??= SPHINX_SCALE;
    weighByPosteriors(draft, links, scale);
  }
  const ends = addOuterLink(draft, links, start, end);
  const timeScale = headerNumber(draft, "tscale") ?? 1;
  const times = timeScale === 1 ? draft.nodeTimes : draft.nodeTimes.map((time) => time * timeScale);
  const graph = { ...buildLattice(links, ends, draft, times), scale };
  links.count = 0;
  return { id: draft.header.get("utterance") ?? draft.header.get("u"), file: draft.file, line: draft.line, graph };
}
