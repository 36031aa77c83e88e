import {
  type Failure,
  type Format,
  type InputFile,
  type ReadOptions,
  type Recording,
  type Registry,
  type Source,
  toFailure,
} from "@sureword/core";
import { readTranscripts, wholeRecordings } from "@sureword/transcripts";

export interface TranscriptFile extends InputFile {
  /** The recording's id, should the file name none. By default it is the file's name. */
  readonly id?: string;
}

export interface SideOptions extends ReadOptions {
  /** A format's name, for when the content does not tell. */
  readonly format?: string;
  /** Given, it hears of each file that cannot be read, and the others are still read. */
  skip?(failure: Failure): void;
}

/** A file, or a run of whole recordings from one, with all that writing it back needs. */
export interface Piece {
  readonly source: Source;
  readonly format: Format;
  readonly recordings: readonly Recording[];
}

export function readPiece(source: Source, registry: Registry, options: SideOptions, id?: string): Piece {
  const { format, recordings } = readTranscripts(source, registry.formats, options);
  const named = (recording: Recording): Recording =>
    id !== undefined && recording.origin.idFromFileName ? { ...recording, id } : recording;
  return { source, format, recordings: recordings.map(named) };
}

/** Undefined for a bad file that is being skipped. */
export function readWhole(file: TranscriptFile, registry: Registry, options: SideOptions): Piece | undefined {
  try {
    return readPiece(file.load(), registry, options, file.id);
  } catch (thrown) {
    const failure = toFailure(thrown);
    if (!options.skip || failure.kind !== "input") throw thrown;
    options.skip(failure);
    return undefined;
  }
}

/** Reads a stream in flat memory. Nothing can be skipped, since its earlier pieces are already in use. */
export async function* readStream(
  file: TranscriptFile,
  registry: Registry,
  options: SideOptions,
): AsyncGenerator<Piece> {
  let format = options.format;
  for await (const source of wholeRecordings(file.name, file.chunks(), registry.formats, options)) {
    const piece = readPiece(source, registry, { ...options, format }, file.id);
    if (piece.recordings.length > 0) format = piece.format.name;
    yield piece;
  }
}

export function readSide(files: readonly TranscriptFile[], registry: Registry, options: SideOptions): Recording[] {
  return files.flatMap((file) => readWhole(file, registry, options)?.recordings ?? []);
}
