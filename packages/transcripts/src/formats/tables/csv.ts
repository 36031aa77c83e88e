import {
  decodeText,
  type Format,
  inputError,
  type ReadOptions,
  type Recording,
  type Revision,
  type Source,
} from "@sureword/core";
import { roundConfidence } from "../decimal.js";
import { splitWords } from "../draft.js";
import { checkedText, fieldFlag, opening, quoted } from "../guards.js";
import { remarksOn } from "../json/recordings.js";
import { isDropped, refuseConfidences, requireFit, savedLike } from "../revisions.js";
import { formulaFree, quotedCell } from "./cell.js";
import { type RowGroup, RowGroups } from "./row-groups.js";
import { columnName, eachRow, findHeader, type Header, type Row } from "./sheet.js";

const IDS = [
  "id",
  "recording_id",
  "utt_id",
  "utterance_id",
  "audio_filepath",
  "path",
  "file_name",
  "filename",
  "file",
  "audio",
];
const TEXTS = ["text", "transcript", "transcription", "sentence"];
const CONFIDENCES = ["confidence", "probability", "conf", "score"];
const KNOWN = [...IDS, ...TEXTS, ...CONFIDENCES, "pred_text", "word", "channel", "start", "end", "speaker"];

/** Where a table has each thing, or -1. It has a `word` a row, or else a `text` a row. */
interface Columns {
  readonly header: Header;
  readonly id: readonly number[];
  readonly text: number;
  readonly confidence: number;
}

function columnsOf(source: Source, { role, field }: ReadOptions): Columns {
  const named = field === undefined ? [] : [columnName(field)];
  const header = findHeader(checkedText(source), [...KNOWN, ...named]);
  const { names } = header;
  const first = (wanted: readonly string[]): number =>
    names.indexOf(wanted.find((name) => names.includes(name)) ?? "\n");
  const usual = role === "hypothesis" ? ["pred_text", ...TEXTS] : TEXTS;
  const hasWords = names.includes("word");
  const text = hasWords ? -1 : first(field === undefined ? usual : named);
  if (text < 0 && !hasWords && names.length > 0) {
    const message = `expected a column "word" or ${quoted(field ?? "text")}, got ${quoted(names.join(", "))}; choose one with ${fieldFlag(role)}, or give a table of measures to --table`;
    throw inputError(message, source.name);
  }
  return { header, id: [first(IDS)].filter((column) => column >= 0), text, confidence: first(CONFIDENCES) };
}

function addRow(groups: RowGroups, row: Row, { header, text, confidence }: Columns): RowGroup {
  const group = text < 0 ? groups.add(row) : groups.addWords(row, splitWords(row.text(text)));
  const { draft } = group;
  if (text < 0) draft.score("confidence", row.number(confidence));
  else {
    const [start, end, speaker] = ["start", "end", "speaker"].map((name) => header.names.indexOf(name));
    // Whisper's TSV and whisper.cpp's CSV count whole milliseconds.
    const inMilliseconds =
      /^start,end,(speaker,)?text$/.test(header.names.join()) &&
      /^\d+,\d+$/.test(`${row.text(start)},${row.text(end)}`);
    const secondsIn = (column: number): number => row.number(column) / (inMilliseconds ? 1000 : 1);
    draft.scoreSegment("segment-confidence", row.number(confidence));
    draft.closeSegment({ start: secondsIn(start), end: secondsIn(end), speaker: row.text(speaker) || undefined });
  }
  return group;
}

function read(source: Source, options: ReadOptions): Recording[] {
  const columns = columnsOf(source, options);
  const groups = new RowGroups(source, columns.header, columns.id);
  eachRow(source, columns.header, (row) => addRow(groups, row, columns));
  const recordings = groups.finish("csv");
  for (const remark of remarksOn(recordings)) options.warn(remark);
  return recordings;
}

function writeBack(source: Source, revisions: readonly Revision[], options: ReadOptions): string | Uint8Array {
  const columns = columnsOf(source, options);
  const { header, text } = columns;
  if (text >= 0) refuseConfidences(source, "csv", revisions);
  const isScored = text < 0 && revisions.some(({ confidence }) => confidence?.some(Number.isFinite));
  if (!isScored && !revisions.some(({ keep }) => keep)) return source.bytes;
  const target = columns.confidence < 0 ? header.names.length : columns.confidence;
  const groups = new RowGroups(source, header, columns.id);
  const counts: number[] = [];
  const dropped = revisions.map(isDropped);
  let output = "";
  const write = ({ cells }: Row): void => {
    const needsQuotes = (cell: string): boolean =>
      header.hasQuoting && (cell.includes(header.separator) || /["\n]/.test(cell));
    output += `${Array.from(cells, (cell = "") => (needsQuotes(cell) ? quotedCell(cell) : cell)).join(header.separator)}\n`;
  };
  const revise = (row: Row): void => {
    const { index, draft } = addRow(groups, row, columns);
    const from = counts[index] ?? 0;
    counts[index] = draft.texts.length;
    const { confidence, keep } = revisions[index] ?? {};
    const kept = draft.texts.slice(from).filter((_, place) => keep?.[from + place] !== 0);
    const losesWords = kept.length < counts[index] - from;
    if (dropped[index] || (losesWords && kept.length === 0)) return;
    if (losesWords) row.cells[text] = formulaFree(kept.join(" "));
    if (isScored) {
      const value = confidence?.[from] ?? Number.NaN;
      const shown = String(roundConfidence(value)).replace(".", row.marks.includes(",") ? "," : ".");
      row.cells[target] = Number.isFinite(value) ? shown : (row.cells[target] ?? "");
    }
    write(row);
  };
  eachRow(source, header, revise, (row, isHeader) => {
    if (isHeader && isScored) row.cells[target] ??= "confidence";
    write(row);
  });
  requireFit(source, revisions, counts);
  return savedLike(source, output);
}

function detect(source: Source, { field }: ReadOptions): boolean {
  const mayHaveHeader =
    /(word|text|transcript(ion)?|sentence)"? *[\t;,|]|[\t;,|] *"?(word|\w*text|transcript|sentence)/i;
  if (field === undefined && !mayHaveHeader.test(opening(source.bytes, 1024))) return false;
  const known = field === undefined ? KNOWN : [...KNOWN, columnName(field)];
  const { names } = findHeader(decodeText(source.bytes.subarray(0, 2 ** 14)), known);
  const isWordTable = names.length > 2 && names.includes("word") && names.every((name) => /^[\w:-]*$/.test(name));
  return isWordTable || names.filter((name) => known.includes(name)).length >= 2;
}

export const csv: Format = {
  name: "csv",
  summary: "CSV or TSV with a `word` a row, as Sureword writes it, or a `text` a row",
  detect,
  read,
  writeBack,
};
