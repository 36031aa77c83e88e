import { NO_WORD } from "../text/vocabulary.js";
import type { Entry, Lattice, Slot } from "./lattice.js";
import { alignPaths, confusionNetwork } from "./network.js";
import { incomingShares, linkPosteriors } from "./posteriors.js";
import { alignSausage } from "./sausage-network.js";
import { describeSpans } from "./spans.js";

type ColumnName =
  | "posterior"
  | "entropy"
  | "margin"
  | "filled"
  | "reweighedPosterior"
  | "reweighedEntropy"
  | "agreement"
  | "rivalLength"
  | "speech"
  | "acousticLead";

/** What the lattices say of each word of a recording, NaN where they say nothing. Some formats lack some columns. */
export type LatticeColumns = Partial<Record<ColumnName, Float64Array>> & { readonly posterior: Float64Array };

/** An utterance's words, without its marks of noise, beside its rival readings. */
export interface Piece {
  readonly entry: Entry;
  readonly words: Uint32Array;
  /** The words' places in their recording. */
  readonly positions: Uint32Array;
}

type Write = (name: ColumnName, valueAt: (place: number) => number) => void;

/** A word that wins only by the language model's favour loses under these weights. */
const REWEIGHED_ACOUSTIC = 2.5;
const REWEIGHED_LANGUAGE = 0.8;

function posteriorIn(slot: Slot, word: number): number {
  return Math.min(1, slot.get(word) ?? 0);
}

function entropyOf(slot: Slot): number {
  let entropy = 0;
  for (const mass of slot.values()) if (mass > 0 && mass < 1) entropy -= mass * Math.log(mass);
  return entropy;
}

function marginIn(slot: Slot, word: number): number {
  let rival = 0;
  for (const other of slot.keys()) if (other !== word) rival = Math.max(rival, posteriorIn(slot, other));
  return posteriorIn(slot, word) - rival;
}

function describeSlots(slots: readonly Slot[], words: Uint32Array, write: Write): void {
  write("posterior", (place) => posteriorIn(slots[place], words[place]));
  write("entropy", (place) => entropyOf(slots[place]));
  write("margin", (place) => marginIn(slots[place], words[place]));
  write("filled", (place) => 1 - posteriorIn(slots[place], NO_WORD));
}

function describeLattice(lattice: Lattice, words: Uint32Array, scale: number, write: Write): void {
  const shares = incomingShares(lattice, scale);
  const alignment = alignPaths(lattice, shares, words);
  const { slots, links } = confusionNetwork(alignment, shares);
  describeSlots(slots, words, write);
  const slotsUnder = (acoustic: number, language: number): readonly Slot[] =>
    confusionNetwork(alignment, incomingShares(lattice, acoustic, language)).slots;
  const reweighed = slotsUnder(REWEIGHED_ACOUSTIC * scale, REWEIGHED_LANGUAGE);
  write("reweighedPosterior", (place) => posteriorIn(reweighed[place], words[place]));
  write("reweighedEntropy", (place) => entropyOf(reweighed[place]));
  if (lattice.isList) {
    const votes = slotsUnder(0, 0);
    write("agreement", (place) => posteriorIn(votes[place], words[place]));
  }
  if (!lattice.times) return;
  const spans = describeSpans(lattice, lattice.times, linkPosteriors(lattice, shares), links);
  for (const name of ["rivalLength", "speech", "acousticLead"] as const) write(name, (place) => spans[name][place]);
}

/** Describes a recording of `length` words. `scaleOf` gives each lattice's acoustic scale. */
export function describePieces(
  pieces: readonly Piece[],
  length: number,
  scaleOf: (lattice: Lattice) => number,
): LatticeColumns {
  const unknown = (): Float64Array => new Float64Array(length).fill(Number.NaN);
  const columns: LatticeColumns = { posterior: unknown() };
  const byName: Partial<Record<ColumnName, Float64Array>> = columns;
  for (const { entry, words, positions } of pieces) {
    const write: Write = (name, valueAt) => {
      byName[name] ??= unknown();
      const column = byName[name];
      for (let place = 0; place < positions.length; place++) column[positions[place]] = valueAt(place);
    };
    const { graph } = entry;
    if (graph.kind === "sausage") describeSlots(alignSausage(graph, words, entry), words, write);
    else describeLattice(graph, words, scaleOf(graph), write);
  }
  return columns;
}
