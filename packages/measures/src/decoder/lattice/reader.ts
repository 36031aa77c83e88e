import { type DecoderSettings, type EvidenceReader, inputError, type Recording, rowsWhere } from "@sureword/core";
import { NO_WORD, Vocabulary } from "../text/vocabulary.js";
import { coverRecordings, DEFAULT_FRAME_SHIFT, type Utterance, utteranceCutter, wantedKeys } from "../utterances.js";
import { describePieces, type LatticeColumns, type Piece } from "./columns.js";
import type { Entry } from "./lattice.js";
import { latticeParser } from "./parse.js";
import { LatticeStore } from "./store.js";

/** Kaldi's usual acoustic scale. */
export const USUAL_SCALE = 0.1;

/** A recording's lattices, confusion networks or n-best lists. */
export interface LatticeEvidence {
  /** The acoustic scale that the user gave, which comes before any other. */
  readonly givenScale?: number;
  /** Set where neither the files nor the user settle the acoustic scale. */
  readonly needsScale: boolean;
  /** For lattices that count frames: the seconds that one was taken to last, and whether the user said so. */
  readonly frameShift?: { readonly seconds: number; readonly isGiven: boolean };
  /** With no scale, each lattice has the one that its file states. The work for each scale is done once. */
  columns(scale?: number): LatticeColumns;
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

/** Lattices are held only while their scale is open. Otherwise they are freed, and `reread` serves another scale. */
function makeEvidence(
  pieces: readonly Piece[],
  reread: () => Piece[],
  length: number,
  { acousticScale: givenScale, frameShift: givenShift }: DecoderSettings,
): LatticeEvidence {
  const lacksScale = pieces.some(({ entry: { graph } }) => graph.kind === "lattice" && graph.scale === undefined);
  const needsScale = lacksScale && givenScale === undefined;
  let held: readonly Piece[] | undefined = pieces;
  const byScale = new Map<number | undefined, LatticeColumns>();
  const columns = (asked?: number): LatticeColumns => {
    const scale = givenScale ?? asked;
    const described =
      byScale.get(scale) ??
      describePieces(held ?? reread(), length, (lattice) => scale ?? lattice.scale ?? USUAL_SCALE);
    byScale.set(scale, described);
    return described;
  };
  if (!needsScale) {
    columns();
    held = undefined;
  }
  const countsFrames = pieces.some(({ entry }) => entry.countsFrames);
  const frameShift = { seconds: givenShift ?? DEFAULT_FRAME_SHIFT, isGiven: givenShift !== undefined };
  return { givenScale, needsScale, frameShift: countsFrames ? frameShift : undefined, columns };
}

/** Counts the transcripts' words that are on some link, to catch lattices of other audio or another symbol table. */
class Overlap {
  private words = 0;
  private shared = 0;

  check({ entry: { graph, file }, words }: Piece): void {
    if (this.words > 1000) return;
    const known = new Set(graph.kind === "lattice" ? graph.word : graph.slots.flatMap((slot) => [...slot.keys()]));
    this.words += words.length;
    for (const word of words) if (known.has(word)) this.shared++;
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
    const piecesOf = (recording: Recording): Piece[] =>
      cut(recording).flatMap((utterance) => {
        const entry = store.find(utterance.keys);
        return entry ? [makePiece(entry, recording, utterance, vocabulary)] : [];
      });
    return coverRecordings({ noun: "lattices", files, someId: () => store.someId }, context, (recording) => {
      const pieces = piecesOf(recording);
      for (const piece of pieces) overlap.check(piece);
      if (pieces.length === 0) return undefined;
      return makeEvidence(pieces, () => piecesOf(recording), recording.words.length, context);
    });
  },
};
