import { join } from "node:path";
import { type Recording, usageError } from "@sureword/core";
import type { Selection } from "@sureword/pipeline";
import { writeManifest } from "@sureword/transcripts";
import type { Batch } from "../../batches.js";
import { audioFinder } from "../../io/audio.js";
import { endingOf } from "../../io/destination.js";
import type { ListedFile } from "../../io/folders.js";
import { warn } from "../../io/messages.js";
import { type OpenOutput, writeWhole } from "../../io/output.js";
import { WORD_FORMATS, type WordFormat, type Writer, wordWriter } from "../../word-writer.js";
import type { FilterOptions } from "./run.js";

type Manifest = "nemo" | "lhotse" | "kaldi";
export type FilterFormat = WordFormat | Manifest;

type Pieces = Parameters<typeof writeManifest>[1];
type Write = (pieces: Pieces) => Map<string, string>;

function piecesOf(selections: readonly Selection[]): Pieces {
  return selections.flatMap(({ recording, confidence, kept }) =>
    kept.map((span) => ({ recording, confidence, ...span })),
  );
}

function manifestFile(open: OpenOutput, path: string | undefined, write: Write): Writer<Selection> {
  const output = open(path);
  return {
    write: (_batch: Batch, selections: readonly Selection[]) =>
      output.write([...write(piecesOf(selections)).values()].join("")),
    finish: async (): Promise<void> => {},
  };
}

/** Kaldi wants its files sorted, so they are written at the end. */
function kaldiFolder(open: OpenOutput, path: string | undefined, write: Write): Writer<Selection> {
  if (path === undefined || path === "-") throw usageError("a Kaldi data folder needs a place to go: add -o FOLDER");
  const held: Pieces[] = [];
  return {
    async write(_batch: Batch, selections: readonly Selection[]): Promise<void> {
      held.push(piecesOf(selections));
    },
    async finish(): Promise<void> {
      for (const [name, text] of write(held.flat())) await writeWhole(open(join(path, name)), text);
    },
  };
}

/** The input's own, unless the output's ending asks for a format that the input's ending does not show. */
function defaultFormat(path: string | undefined, files: readonly ListedFile[]): WordFormat {
  const named = WORD_FORMATS.find((name) => name === endingOf(path));
  if (files.length === 0) return named ?? "csv";
  // NeMo's manifests are JSON Lines, and are as often named .json.
  const ownEndings = named === "jsonl" && files.length === 1 ? ["", "json", "jsonl"] : ["", named];
  const isOwn = named !== "csv" || files.length === 1;
  return named === undefined || (isOwn && files.every(({ name }) => ownEndings.includes(endingOf(name))))
    ? "same"
    : named;
}

export function selectionWriter(
  open: OpenOutput,
  path: string | undefined,
  options: FilterOptions,
  files: readonly ListedFile[],
): Writer<Selection> {
  const format = options.format ?? defaultFormat(path, files);
  if (format !== "nemo" && format !== "lhotse" && format !== "kaldi") {
    return wordWriter(open, { path, format, files, isCalibrated: true });
  }
  const audioPath: (recording: Recording) => string | undefined = audioFinder(options.audio);
  const write: Write = (pieces) => writeManifest(format, pieces, { audioPath, warn });
  return format === "kaldi" ? kaldiFolder(open, path, write) : manifestFile(open, path, write);
}
