import { type FailureError, inputError, LIMITS, type Source } from "@sureword/core";
import type { ParseConfig, ParseStepResult } from "papaparse";
import { isMissing, parseDecimal } from "../decimal.js";
import { checkedText, pastLimit, quoted } from "../guards.js";
import { csvLibrary } from "../libraries.cjs";
import { cellText } from "./cell.js";
import { totalWatch } from "./total-row.js";

const SEPARATORS = ["\t", ";", ",", "|"];
const SAMPLE_CHARACTERS = 2 ** 16;
const MOST_COLUMNS = 16_384;
/** A cell that opens with a quotation mark and then has none at its end, or a lone one inside. */
const STRAY_QUOTE = /(?:^|\t)"(?:[^\t\r\n]*(?<!")(?:\t|$)|[^"\t\r\n]+"[^"\t\r\n])/m;

/** How a CSV or TSV file is laid out. */
export interface Header {
  readonly separator: string;
  /** False for TSV as Whisper and Common Voice write it, where a quotation mark is only text. */
  readonly hasQuoting: boolean;
  /** Trimmed and in lower case. */
  readonly names: readonly string[];
  /** How many rows that are not blank stand above it. */
  readonly above: number;
}

export const columnName = (cell: string): string => cellText(cell.trim()).toLowerCase();

const isBlank = (cells: readonly string[]): boolean => cells.every((cell) => cell.trim() === "");
const filled = (cells: readonly string[]): number => cells.filter((cell) => cell.trim() !== "").length;

function dialect({ separator, hasQuoting }: Pick<Header, "separator" | "hasQuoting">): ParseConfig {
  return { delimiter: separator, newline: "\n", quoteChar: hasQuoting ? '"' : "\0" };
}

/** The row that names the most known columns, else the last before the numbers begin. */
function headerAmong(rows: readonly string[][], known: readonly string[]): number {
  const named = rows.slice(0, 20).map((row) => row.filter((cell) => known.includes(columnName(cell))).length);
  const most = Math.max(0, ...named);
  const widest = Math.max(...rows.map(filled));
  const isData = (row: readonly string[]): boolean =>
    filled(row) * 2 > widest && row.some((cell) => !Number.isNaN(parseDecimal(cell.trim())));
  const firstData = rows.findIndex(isData);
  const byName = named.indexOf(most);
  return most > 0 && (firstData <= 0 || byName <= firstData) ? byName : Math.max(0, firstData - 1);
}

/** Takes the separator under which the most rows are as wide as the header, since decimal commas part rows evenly too. */
export function findHeader(text: string, known: readonly string[]): Header {
  const sample = text.slice(0, SAMPLE_CHARACTERS).replace(/\r\n?/g, "\n");
  const readings = SEPARATORS.map((separator) => {
    const hasQuoting = separator !== "\t" || !STRAY_QUOTE.test(text);
    const parsed = csvLibrary().parse<string[]>(sample, { ...dialect({ separator, hasQuoting }), preview: 100 });
    const rows = parsed.data.filter((row) => !isBlank(row));
    const above = headerAmong(rows, known);
    const names = (rows[above] ?? []).map(columnName);
    const even = rows.slice(above).filter((row) => row.length === names.length).length;
    const recognised = names.filter((name) => known.includes(name)).length;
    return { separator, hasQuoting, names, above, merit: names.length > 1 ? recognised * 1000 + even : 0 };
  });
  return readings.reduce((best, next) => (next.merit > best.merit ? next : best));
}

/** One row of cells. It is reused for the next. */
export class Row {
  cells: string[] = [];
  line = 0;
  /** For each column, the decimal mark that it has used. */
  readonly marks: string[] = [];

  constructor(
    private readonly file: string,
    readonly header: Header,
  ) {}

  /** Empty for a column that is absent. */
  text(column: number): string {
    return column < 0 ? "" : cellText(this.cells[column].trim());
  }

  isNumeric(column: number): boolean {
    return !Number.isNaN(parseDecimal(this.text(column)));
  }

  /** NaN where the cell is absent or says that the value is unknown. */
  number(column: number): number {
    const text = this.text(column);
    const value = parseDecimal(text);
    if (!(Math.abs(value) < 1e100)) {
      if (isMissing(text)) return Number.NaN;
      throw this.unexpected("a number", column);
    }
    const mark = text.includes(".") ? "." : text.includes(",") ? "," : undefined;
    if (mark === undefined) return value;
    this.marks[column] ??= mark;
    // Beside decimal points, "1,234" may be over a thousand.
    if (mark !== this.marks[column]) throw this.unexpected(`the decimal mark "${this.marks[column]}" as above`, column);
    return value;
  }

  unexpected(wanted: string, column: number): FailureError {
    const name = quoted(this.header.names[column]);
    return this.error(`expected ${wanted} in the column ${name}, got ${quoted(this.text(column))}`);
  }

  error(message: string): FailureError {
    return inputError(message, this.file, this.line);
  }
}

function requireWidth(row: Row): void {
  const { cells, header } = row;
  const width = header.names.findLastIndex((name) => name !== "") + 1;
  if (cells.length >= width && (cells.length === width || isBlank(cells.slice(header.names.length)))) return;
  const hint = header.separator === "," && cells.length > width ? "; with decimal commas, part the columns by ;" : "";
  throw row.error(`expected ${width} cells as in the header, got ${cells.length}${hint}`);
}

function requireNames(row: Row): void {
  const { names } = row.header;
  if (names.length > MOST_COLUMNS) throw row.error(`the table is past the limit of ${MOST_COLUMNS} columns`);
  const twice = names.find((name, column) => name !== "" && names.indexOf(name) !== column);
  if (twice !== undefined) throw row.error(`the column ${quoted(twice)} is named twice`);
}

/** Visits each row below the header that is not blank or a total. `passOver` gets the others, in their turn. */
export function eachRow(
  source: Source,
  header: Header,
  visit: (row: Row) => void,
  passOver?: (row: Row, isHeader: boolean) => void,
): void {
  const text = checkedText(source).replace(/\r\n?/g, "\n");
  const row = new Row(source.name, header);
  const isTotal = totalWatch(text, header.names);
  let [line, from, seen] = [source.firstLine, 0, 0];
  csvLibrary().parse<string[]>(text, {
    ...dialect(header),
    // The fast mode splits the whole text into lines first.
    fastMode: false,
    step({ data, errors, meta }: ParseStepResult<string[]>): void {
      if (from >= text.length) return;
      row.cells = data;
      row.line = line;
      if (meta.cursor - from > LIMITS.lineBytes)
        throw pastLimit("the line", LIMITS.lineBytes, "MiB", source.name, line);
      for (let at = text.indexOf("\n", from); at >= 0 && at < meta.cursor; at = text.indexOf("\n", at + 1)) line++;
      from = meta.cursor;
      if (errors.length > 0) throw row.error('a cell opens with " and is not closed by one');
      const place = isBlank(data) ? -1 : seen++;
      if (place === header.above) requireNames(row);
      // Files joined by `cat` repeat their header.
      const isHeader = place >= header.above && header.names.every((name, at) => columnName(data[at] ?? "") === name);
      if (place <= header.above || isHeader || isTotal?.(data, from)) {
        passOver?.(row, isHeader);
        return;
      }
      requireWidth(row);
      visit(row);
    },
  });
}
