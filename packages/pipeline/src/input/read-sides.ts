import type { Recording, Registry } from "@sureword/core";
import { leadingIds } from "@sureword/transcripts";
import { type Piece, readPiece, readWhole, type SideOptions, type TranscriptFile } from "./read-files.js";

export interface Side extends Omit<SideOptions, "role" | "knownIds"> {
  readonly files: readonly TranscriptFile[];
}

export interface Sides {
  readonly hypotheses: readonly Recording[];
  readonly references: readonly Recording[];
}

const PLAIN_TEXT = "text";
const recordingsOf = (pieces: readonly Piece[]): Recording[] => pieces.flatMap(({ recordings }) => recordings);

function idsOf(pieces: readonly Piece[]): Set<string> {
  return new Set(
    pieces.flatMap(({ source, format, recordings }) => [
      ...recordings.map(({ id }) => id),
      ...(format.name === PLAIN_TEXT ? (leadingIds(source) ?? []) : []),
    ]),
  );
}

/** Reads both sides together, because Kaldi `text` differs from plain text only by holding the other side's ids. */
export function readSides(hypothesis: Side, reference: Side, registry: Registry): Sides {
  const hypothesisOptions: SideOptions = { ...hypothesis, role: "hypothesis" };
  const first = hypothesis.files.flatMap((file) => {
    const piece = readWhole(file, registry, hypothesisOptions);
    return piece ? [{ piece, id: file.id }] : [];
  });
  const knownIds = idsOf(first.map(({ piece }) => piece));
  const references = recordingsOf(
    reference.files.flatMap((file) => readWhole(file, registry, { ...reference, role: "reference", knownIds }) ?? []),
  );
  const again: SideOptions = { ...hypothesisOptions, knownIds: new Set(references.map(({ id }) => id)) };
  const hypotheses = first.map(({ piece, id }) =>
    piece.format.name === PLAIN_TEXT && references.length > 0 ? readPiece(piece.source, registry, again, id) : piece,
  );
  return { hypotheses: recordingsOf(hypotheses), references };
}
