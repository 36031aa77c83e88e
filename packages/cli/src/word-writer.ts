import { blame, inputError, type Recording, type Revision, type Scores, usageError } from "@sureword/core";
import { writeWords } from "@sureword/transcripts";
import type { Batch } from "./batches.js";
import { chooseDestination, type Destination, endingOf } from "./io/destination.js";
import type { ListedFile } from "./io/folders.js";
import type { Content, OpenOutput } from "./io/output.js";

export const WORD_FORMATS = ["ctm", "csv", "jsonl", "same"] as const;
export type WordFormat = (typeof WORD_FORMATS)[number];

export interface Result {
  readonly recording: Recording;
  readonly confidence: Float64Array;
  readonly keep?: Uint8Array;
  readonly measures?: Scores;
}

export interface Writer<Item> {
  write(batch: Batch, results: readonly Item[]): Promise<void>;
  finish(): Promise<void>;
}

function writeBack({ piece, options }: Batch, revisions: readonly Revision[]): Content {
  if (!piece || !options) throw usageError("a table of measures is not written back; use --format csv");
  const { format, source } = piece;
  const content = blame(`format ${format.name}`, () => format.writeBack?.(source, revisions, options));
  if (content !== undefined) return content;
  throw inputError(`the ${format.name} format cannot be written back; use --format jsonl, csv or ctm`, source.name);
}

/** CTM cannot hold a space in a word or an id, so only what came as CTM is sure to fit it. */
function fittingFormat({ piece }: Batch, files: readonly ListedFile[]): WordFormat {
  if (!piece) return "csv";
  const isUniform = files.every(({ name }) => !/^(json|jsonl)$/.test(endingOf(name)));
  return piece.format.name === "ctm" && isUniform ? "ctm" : "jsonl";
}

export interface WordWriterOptions {
  readonly path?: string;
  /** By default, what fits the first input. */
  readonly format?: WordFormat;
  readonly files: readonly ListedFile[];
  /** False leaves the confidences in the user's own files as they are. */
  readonly isCalibrated: boolean;
}

export function wordWriter(open: OpenOutput, { path, format, files, isCalibrated }: WordWriterOptions): Writer<Result> {
  let chosen = format;
  let destination: Destination | undefined;
  return {
    async write(batch: Batch, results: readonly Result[]): Promise<void> {
      chosen ??= fittingFormat(batch, files);
      destination ??= chooseDestination(open, path, chosen, files);
      const { output, isNew } = destination.outputFor(batch.file);
      if (chosen !== "same") return output.write(writeWords(chosen, results, { header: isNew }));
      const revisions = results.map(({ confidence, keep }) => (isCalibrated ? { confidence, keep } : { keep }));
      const content = writeBack(batch, revisions);
      await output.write(content);
      const endsLine = typeof content === "string" ? content.endsWith("\n") : content.at(-1) === 10;
      if (destination.joinsFiles && content.length > 0 && !endsLine) await output.write("\n");
    },
    async finish(): Promise<void> {
      // Empty input still replaces an earlier output.
      destination ??= chooseDestination(open, path, chosen ?? "jsonl", files);
    },
  };
}
