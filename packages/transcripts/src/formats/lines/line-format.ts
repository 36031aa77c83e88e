import {
  decodeText,
  type Format,
  makeSource,
  oncePer,
  type ReadOptions,
  type Recording,
  type Revision,
  type Source,
} from "@sureword/core";
import { requireText } from "../guards.js";
import { isDropped, refuseConfidences, requireFit } from "../revisions.js";
import { ByteWriter } from "../write/byte-writer.js";
import { CONFIDENCE, Rows } from "./rows.js";
import { Scanner, SPACE } from "./scanner.js";

export interface LineReader {
  /** Takes the scanner's current line, which is not blank. */
  readLine(): void;
  /** Called after the last line. */
  end?(): void;
  /** Writes the current line with this confidence. A header gets NaN, and is asked only if some word will get one. */
  writeLine?(output: ByteWriter, confidence: number): void;
}

/** A format in which each line adds words to one recording. */
export interface LineLayout {
  readonly name: string;
  readonly summary: string;
  readonly separator?: number;
  /** How many numbers each word has: see `Rows`. */
  readonly numbers: number;
  readonly nistMarkup?: boolean;
  readonly segmentedByTime?: boolean;
  readonly idFromFileName?: boolean;
  detect(source: Source, options: ReadOptions): boolean;
  reader(scanner: Scanner, rows: Rows, options: ReadOptions): LineReader;
}

/** The fields of the first lines that are not blank. */
const sampleLines = oncePer((source: Source): readonly string[][] => {
  const lines: string[][] = [];
  const scanner = new Scanner(makeSource(source.name, source.bytes.subarray(0, 2 ** 20)));
  while (lines.length < 12 && scanner.next()) {
    if (scanner.isBlank()) continue;
    const { bytes, from, to, count } = scanner;
    // A long line shows its kind by its two ends.
    const text =
      count > 12
        ? `${decodeText(bytes.subarray(from[0], to[9]))} ${decodeText(bytes.subarray(from[count - 2], to[count - 1]))}`
        : decodeText(bytes.subarray(from[0], to[count - 1]));
    lines.push(text.split(/[ \t]+/));
  }
  return lines;
});

/** A damaged line must get its format's message, and must not turn the file into plain text. */
export function mostLines(source: Source, fits: (fields: readonly string[]) => boolean): boolean {
  const lines = sampleLines(source);
  return lines.length > 0 && lines.filter(fits).length * 2 >= lines.length;
}

function begin(layout: LineLayout, source: Source, options: ReadOptions): [Scanner, Rows, LineReader] {
  requireText(source);
  const scanner = new Scanner(source, layout.separator);
  const rows = new Rows(scanner, layout.numbers);
  return [scanner, rows, layout.reader(scanner, rows, options)];
}

const NO_SCORES: ReadonlyMap<string, Float64Array> = new Map();

/** A function of its own, so that the engine compiles this hot loop once. */
function readEachLine(scanner: Scanner, reader: LineReader): void {
  while (scanner.next()) if (!scanner.isBlank()) reader.readLine();
}

function readLines(layout: LineLayout, source: Source, options: ReadOptions): Recording[] {
  const [scanner, rows, reader] = begin(layout, source, options);
  readEachLine(scanner, reader);
  reader.end?.();
  const { name: format, nistMarkup, segmentedByTime, idFromFileName } = layout;
  return rows.finish(options).map(({ words, confidence, positions }, index) => {
    const { id, channel, line, segments, percentAfter } = rows.tracks[index];
    const scores = confidence ? new Map<string, Float64Array>().set("confidence", confidence) : NO_SCORES;
    const origin = { file: source.name, line, format, idFromFileName, positions };
    return { id, channel, words, scores, segments, nistMarkup, segmentedByTime, percentAfter, origin };
  });
}

/** Copies the current line without the rows from `firstRow` on that `keep` rejects, each with the space beside it. */
function writeKept(output: ByteWriter, scanner: Scanner, rows: Rows, firstRow: number, keep: Uint8Array): void {
  const { bytes } = scanner;
  let copied = scanner.lineFrom;
  keep.forEach((kept, word) => {
    if (kept) return;
    const from = rows.from[firstRow + word];
    const to = rows.to[firstRow + word];
    const spaceAfter = bytes[to] === SPACE;
    output.copy(bytes, copied, !spaceAfter && from > copied && bytes[from - 1] === SPACE ? from - 1 : from);
    copied = spaceAfter ? to + 1 : to;
  });
  output.copy(bytes, copied, scanner.lineTo);
}

function writeLines(
  layout: LineLayout,
  source: Source,
  revisions: readonly Revision[],
  options: ReadOptions,
): Uint8Array {
  const [scanner, rows, reader] = begin(layout, source, { ...options, warn: () => {} });
  if (!reader.writeLine) refuseConfidences(source, layout.name, revisions);
  const scored = revisions.some(({ confidence }) => confidence?.some((value) => !Number.isNaN(value)));
  const dropped = revisions.map(isDropped);
  const output = new ByteWriter(source.bytes.length);
  for (let lineEnd = 0; scanner.next(); lineEnd = scanner.lineTo) {
    const firstRow = rows.count;
    if (!scanner.isBlank()) reader.readLine();
    output.copy(source.bytes, lineEnd, scanner.lineFrom);
    const track = scanner.isBlank() ? undefined : rows.current;
    const { confidence, keep }: Revision = (track && revisions[track.index]) ?? {};
    const to = track?.count ?? 0;
    const from = to - (rows.count - firstRow);
    const kept = keep?.subarray(from, to);
    if (track && (to > from ? kept?.includes(1) === false : dropped[track.index] && !layout.idFromFileName)) continue;
    const value = to > from && confidence ? confidence[from] : Number.NaN;
    const changed = !Number.isNaN(value) && value !== rows.numbers[CONFIDENCE]?.[firstRow];
    const isHeader = scored && to === from && !scanner.isBlank();
    if (reader.writeLine && (changed || isHeader)) reader.writeLine(output, value);
    else if (kept?.includes(0)) writeKept(output, scanner, rows, firstRow, kept);
    else output.copy(source.bytes, scanner.lineFrom, scanner.lineTo);
  }
  reader.end?.();
  requireFit(
    source,
    revisions,
    rows.tracks.map((track) => track.count),
  );
  return output.finish();
}

export function lineFormat(layout: LineLayout): Format {
  return {
    name: layout.name,
    summary: layout.summary,
    detect: layout.detect,
    read: (source, options) => readLines(layout, source, options),
    writeBack: (source, revisions, options) => writeLines(layout, source, revisions, options),
  };
}
