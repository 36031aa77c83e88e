import type { Recording, Scores } from "@sureword/core";
import { roundConfidence, tidySeconds } from "../decimal.js";
import { WRITTEN, type WrittenWords } from "../lines/rows.js";
import { LINE_FEED, SPACE } from "../lines/scanner.js";
import { textCell } from "../tables/cell.js";
import { ByteWriter } from "./byte-writer.js";

export type WordFormat = "ctm" | "csv" | "jsonl";

export interface ScoredWords {
  readonly recording: Recording;
  /** NaN where unknown. */
  readonly confidence: Float64Array;
  /** 0 for each word to leave out. */
  readonly keep?: Uint8Array;
  /** More columns for `csv`. */
  readonly measures?: Scores;
}

/** Writes the line of one word of one recording. */
type WordWriter = (word: number) => void;

const COMMA = 44;

function writeValue(output: ByteWriter, value: number, unknown: string): void {
  if (Number.isFinite(value)) output.number(value);
  else output.text(unknown);
}

/** A confidence that is the recogniser's own passes with all its digits. */
function shownConfidence(value: number, own: Float64Array | undefined, word: number): number {
  return own !== undefined && own[word] === value ? value : roundConfidence(value);
}

/** Whether a word is only the mark of an alternation. */
export function isMarkup({ nistMarkup, words }: Recording, word: number): boolean {
  return (
    nistMarkup === true &&
    Number.isNaN(words.start[word]) &&
    /^([{/}]|<ALT(_BEGIN|_END)?>)$/i.test(words.spellings[words.ids[word]])
  );
}

/** A CTM field cannot be empty or hold a space. `@` is NIST's empty word. */
function ctmField(text: string): string {
  return text.replace(/\s+/g, "_") || "@";
}

function ctmWriter(output: ByteWriter, { recording, confidence }: ScoredWords): WordWriter {
  const { start, end, duration, ids, spellings, firstRow = 0, [WRITTEN]: written }: WrittenWords = recording.words;
  const own = recording.scores.get("confidence");
  const opening = written ? "" : `${ctmField(recording.id)} ${ctmField(recording.channel ?? "1")} `;
  return (word: number): void => {
    if (written) output.copy(written.bytes, written.from[firstRow + word], written.to[firstRow + word]);
    else {
      output.text(opening);
      writeValue(output, start[word], "*");
      output.byte(SPACE);
      writeValue(output, duration ? duration[word] : Math.max(0, tidySeconds(end[word] - start[word])), "*");
      output.byte(SPACE);
      output.text(ctmField(spellings[ids[word]]));
    }
    if (Number.isFinite(confidence[word]) && !isMarkup(recording, word)) {
      output.byte(SPACE);
      output.number(shownConfidence(confidence[word], own, word));
    }
    output.byte(LINE_FEED);
  };
}

function jsonlWriter(output: ByteWriter, { recording, confidence }: ScoredWords): WordWriter {
  const { start, end, ids } = recording.words;
  const own = recording.scores.get("confidence");
  const channel = recording.channel === undefined ? "" : `,"channel":${JSON.stringify(recording.channel)}`;
  const opening = `{"id":${JSON.stringify(recording.id)}${channel},"word":`;
  const spellings = recording.words.spellings.map((spelling) => JSON.stringify(spelling));
  return (word: number): void => {
    if (isMarkup(recording, word)) return;
    output.text(opening);
    output.text(spellings[ids[word]]);
    output.text(',"start":');
    writeValue(output, start[word], "null");
    output.text(',"end":');
    writeValue(output, end[word], "null");
    output.text(',"confidence":');
    writeValue(output, shownConfidence(confidence[word], own, word), "null");
    output.text("}\n");
  };
}

const CSV_COLUMNS = ["id", "channel", "word", "start", "end", "confidence"];

function csvWriter(
  output: ByteWriter,
  { recording, confidence, measures }: ScoredWords,
  names: readonly string[],
): WordWriter {
  const { start, end, ids } = recording.words;
  const own = recording.scores.get("confidence");
  const opening = `${textCell(recording.id)},${textCell(recording.channel ?? "")},`;
  const spellings = recording.words.spellings.map(textCell);
  const columns = names.map((name) => measures?.columns[measures.names.indexOf(name)]);
  const cell = (value: number): void => {
    output.byte(COMMA);
    writeValue(output, value, "");
  };
  return (word: number): void => {
    if (isMarkup(recording, word)) return;
    output.text(opening);
    output.text(spellings[ids[word]]);
    cell(start[word]);
    cell(end[word]);
    cell(shownConfidence(confidence[word], own, word));
    for (const column of columns) cell(column ? column[word] : Number.NaN);
    output.byte(LINE_FEED);
  };
}

/** Writes recordings whose lines were mixed in their file, as they were mixed. */
function writeInterleaved(run: readonly ScoredWords[], writers: readonly WordWriter[]): void {
  const places = run.map(({ recording }) => recording.origin.positions ?? new Uint32Array(0));
  const first = places[0][0] ?? 0;
  const size = places.reduce((most, positions) => Math.max(most, (positions.at(-1) ?? -1) + 1 - first), 0);
  const owners = new Int32Array(size).fill(-1);
  places.forEach((positions, owner) => {
    for (const position of positions) owners[position - first] = owner;
  });
  const next = new Uint32Array(run.length);
  for (const owner of owners) {
    if (owner < 0) continue;
    const word = next[owner]++;
    if (run[owner].keep?.[word] !== 0) writers[owner](word);
  }
}

/** The end of the run of interleaved recordings that opens at `from`. Within one file, their first words are in order. */
function runEnd(scored: readonly ScoredWords[], from: number): number {
  let to = from + 1;
  for (; to < scored.length; to++) {
    const [before, next] = [scored[to - 1].recording.origin, scored[to].recording.origin];
    if (!next.positions || next.file !== before.file || !(next.positions[0] > Number(before.positions?.[0]))) break;
  }
  return to;
}

/** A line for each word, in the order of the input. `header` is for `csv`, and is false for the later parts of a stream. */
export function writeWords(
  kind: WordFormat,
  scored: readonly ScoredWords[],
  { header = true }: { header?: boolean } = {},
): Uint8Array {
  const count = scored.reduce((sum, { recording }) => sum + recording.words.length, 0);
  const output = new ByteWriter(count * (kind === "ctm" ? 56 : 112));
  const names = kind === "csv" ? [...new Set(scored.flatMap(({ measures }) => measures?.names ?? []))] : [];
  if (kind === "csv" && header) {
    const added = names.map((name) => textCell(CSV_COLUMNS.includes(name) ? `raw-${name}` : name));
    output.text(`${[...CSV_COLUMNS, ...added].join(",")}\n`);
  }
  const writer = { ctm: ctmWriter, csv: csvWriter, jsonl: jsonlWriter }[kind];
  for (let index = 0; index < scored.length; ) {
    const { recording, keep } = scored[index];
    if (recording.origin.positions) {
      const run = scored.slice(index, runEnd(scored, index));
      writeInterleaved(
        run,
        run.map((one) => writer(output, one, names)),
      );
      index += run.length;
    } else {
      const write = writer(output, scored[index++], names);
      for (let word = 0; word < recording.words.length; word++) if (keep?.[word] !== 0) write(word);
    }
  }
  return output.finish();
}
