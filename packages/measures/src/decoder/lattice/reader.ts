import { type EvidenceReader, inputError, type Recording, rowsWhere } from "@sureword/core";
import { NO_WORD, Vocabulary } from "../text/vocabulary.js";
import { coverRecordings, type Utterance, utteranceCutter, wantedKeys } from "../utterances.js";
import { describeSlots, emptyColumns, type LatticeColumns } from "./columns.js";
import type { Entry } from "./lattice.js";
import { confusionNetwork } from "./network.js";
import { latticeParser } from "./parse.js";
import { incomingShares } from "./posteriors.js";
import { alignSausage } from "./sausage-network.js";
import { LatticeStore } from "./store.js";

/** A recording's lattices, confusion networks or n-best lists. */
export interface LatticeEvidence {
  /** The acoustic scale that the user gave. */
  readonly givenScale?: number;
  /** Set where neither the files nor the user settle the acoustic scale. */
  readonly needsScale: boolean;
  /** `scale` counts only where one is needed. The work for each scale is done once. */
  columns(scale: number): LatticeColumns;
}

/** An utterance's words, without its marks of noise, beside its rival readings. */
interface Piece {
  readonly entry: Entry;
  readonly words: Uint32Array;
  readonly positions: Uint32Array;
}

function makePiece(entry: Entry, recording: Recording, utterance: Utterance, vocabulary: Vocabulary): Piece {
  const all = vocabulary.ofWords(recording.words, utterance.positions);
  const spoken = rowsWhere(all.length, (place) => all[place] !== NO_WORD);
  const words = spoken.map((place) => all[place]);
  if (entry.numbered && words.some((word) => !/^\d+$/.test(vocabulary.words[word]))) {
    const advice = "give Kaldi's words.txt with --symbols";
    throw inputError(`the words here are integers, and the transcript's are not: ${advice}`, entry.file, entry.line);
  }
  return { entry, words, positions: spoken.map((place) => utterance.positions[place]) };
}

function describe(pieces: readonly Piece[], length: number, scaleOf: (stated?: number) => number): LatticeColumns {
  const columns = emptyColumns(length);
  for (const { entry, words, positions } of pieces) {
    const { graph } = entry;
    if (graph.kind === "sausage") {
      describeSlots(alignSausage(graph, words, entry), words, positions, columns);
      continue;
    }
    const shares = incomingShares(graph, graph.fromPosteriors ? 0 : scaleOf(graph.scale));
    describeSlots(confusionNetwork(graph, shares, words), words, positions, columns);
  }
  return columns;
}

/** Holds only the columns, so that the lattices can be freed. */
function settledEvidence(columns: LatticeColumns, givenScale: number | undefined): LatticeEvidence {
  return { givenScale, needsScale: false, columns: () => columns };
}

function tunableEvidence(pieces: readonly Piece[], length: number): LatticeEvidence {
  const byScale = new Map<number, LatticeColumns>();
  const columns = (scale: number): LatticeColumns => {
    const described = byScale.get(scale) ?? describe(pieces, length, (stated) => stated ?? scale);
    byScale.set(scale, described);
    return described;
  };
  return { needsScale: true, columns };
}

function makeEvidence(pieces: readonly Piece[], length: number, givenScale: number | undefined): LatticeEvidence {
  const lacksScale = pieces.some(({ entry: { graph } }) => graph.kind === "lattice" && graph.scale === undefined);
  if (lacksScale && givenScale === undefined) return tunableEvidence(pieces, length);
  return settledEvidence(
    describe(pieces, length, (stated = 0) => givenScale ?? stated),
    givenScale,
  );
}

/** Counts the transcripts' words that are on some link, to catch lattices of other audio or another symbol table. */
class Overlap {
  private words = 0;
  private shared = 0;

  add({ entry: { graph }, words }: Piece): void {
    if (this.words > 1000) return;
    const known = new Set(graph.kind === "lattice" ? graph.word : graph.slots.flatMap((slot) => [...slot.keys()]));
    this.words += words.length;
    for (const word of words) if (known.has(word)) this.shared++;
  }

  check(file: string): void {
    if (this.words < 20 || this.shared >= this.words / 2) return;
    const found = `only ${this.shared} of the transcripts' first ${this.words} words are in their lattices`;
    throw inputError(`${found}. Are these of the same decoding, and is the symbol table theirs?`, file);
  }
}

export const latticeReader: EvidenceReader<LatticeEvidence> = {
  kind: "lattices",
  async read(files, context) {
    const vocabulary = new Vocabulary();
    const cut = utteranceCutter(context.segments);
    const store = new LatticeStore(files, latticeParser(vocabulary, context), wantedKeys(context.recordings, cut));
    const overlap = new Overlap();
    return coverRecordings({ noun: "lattices", files, someId: () => store.someId }, context, (recording) => {
      const pieces = cut(recording).flatMap((utterance) => {
        const entry = store.find(utterance.keys);
        return entry ? [makePiece(entry, recording, utterance, vocabulary)] : [];
      });
      for (const piece of pieces) {
        overlap.add(piece);
        overlap.check(piece.entry.file);
      }
      return pieces.length > 0 ? makeEvidence(pieces, recording.words.length, context.acousticScale) : undefined;
    });
  },
};
