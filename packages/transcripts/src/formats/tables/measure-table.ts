import { CORRECT, inputError, type Recording, type Source, UNJUDGED, WRONG } from "@sureword/core";
import { isMissing } from "../decimal.js";
import { checkedText, quoted } from "../guards.js";
import { looksLikeJson } from "../json/documents.js";
import { RowGroups } from "./row-groups.js";
import { columnName, eachRow, findHeader, type Header, type Row } from "./sheet.js";

export interface TableOptions {
  /** The column of labels. By default, `correct`. */
  readonly label?: string;
  /** False lets a table have no labels. */
  readonly needLabels: boolean;
}

export interface TableRecording extends Recording {
  readonly labels?: Uint8Array;
  /** From the `part` column, which `compare --export` writes. */
  readonly part?: string;
}

/** Columns that are never measures. The one with no name is the row number that pandas and R write. */
const DESCRIPTIVE = ["id", "channel", "word", "start", "end", "speaker", "part", "correct"];
const ROW_NUMBER = /^(unnamed: \d+)?$/;
/** Wider than what is read, so that "85%" or "(1.5)" is refused, and is not passed over as a note. */
const NUMBER_LIKE = /^[-−+($]*([.,]?\p{Nd}[\p{Nd}.,e+%\s)-]*|inf(inity)?)$/iu;

// Spreadsheets save TRUE and FALSE in their own language.
const YES = /^(1([.,]0+)?|t|true|y|yes|correct|right|wahr|vrai|verdadero|verdadeiro|vero|waar)$/i;
const NO = /^(0([.,]0+)?|f|false|n|no|incorrect|wrong|falsch|faux|falso|onwaar)$/i;

function labelOf(row: Row, column: number): number {
  const text = row.text(column);
  if (YES.test(text)) return CORRECT;
  if (NO.test(text)) return WRONG;
  if (isMissing(text)) return UNJUDGED;
  throw row.unexpected("1 or 0, or TRUE or FALSE,", column);
}

/** A column is one of numbers, flags or notes by its first value, and must then stay so. */
function measureReader(column: number): (row: Row) => number {
  let kind: "number" | "flag" | "note" | undefined;
  let firstNote: Error | undefined;
  return (row: Row): number => {
    if (kind === "number") return row.number(column);
    const text = row.text(column);
    if (isMissing(text)) return Number.NaN;
    const isFlag = YES.test(text) || NO.test(text);
    kind ??= NUMBER_LIKE.test(text) ? "number" : isFlag ? "flag" : "note";
    if (kind === "number") return row.number(column);
    if (kind === "flag") return labelOf(row, column);
    firstNote ??= row.unexpected("a number", column);
    if (row.isNumeric(column) && /[.,]/.test(text)) throw firstNote;
    return Number.NaN;
  };
}

function labelColumn(source: Source, { names }: Header, { label, needLabels }: TableOptions): number {
  const column = names.indexOf(columnName(label ?? "correct"));
  if (column >= 0 || !needLabels || names.length === 0) return column;
  const message = `expected labels in a column ${quoted(label ?? "correct")}, got the columns ${quoted(names.join(", "))}; name theirs with --label`;
  throw inputError(message, source.name);
}

/** Reads CSV or TSV with a row a word and a column a measure. Names are taken in lower case. */
export function readTable(source: Source, options: TableOptions): TableRecording[] {
  if (looksLikeJson(source)) throw inputError("expected a table, got JSON; a transcript goes to --hyp", source.name);
  const known = [...DESCRIPTIVE, columnName(options.label ?? "correct")];
  const header = findHeader(checkedText(source), known);
  const { names } = header;
  const label = labelColumn(source, header, options);
  const [id, speaker, part] = ["id", "speaker", "part"].map((name) => names.indexOf(name));
  const measures = names.flatMap((name, column) =>
    known.includes(name) || ROW_NUMBER.test(name) ? [] : [{ name, read: measureReader(column) }],
  );
  const groups = new RowGroups(
    source,
    header,
    (id < 0 ? [speaker, part] : [id]).filter((column) => column >= 0),
  );
  const facts: { labels: number[]; speaker?: string; part?: string }[] = [];
  eachRow(source, header, (row) => {
    const { index, draft } = groups.add(row);
    facts[index] ??= { labels: [], speaker: row.text(speaker) || undefined, part: row.text(part) || undefined };
    if (row.text(part) !== (facts[index].part ?? "")) throw row.unexpected("one part for all the rows of an id", part);
    // A recording of several speakers is a group by itself.
    if (row.text(speaker) !== facts[index].speaker) facts[index].speaker = undefined;
    if (label >= 0) facts[index].labels.push(labelOf(row, label));
    for (const { name, read } of measures) draft.score(name, read(row));
  });
  const recordings = groups.finish("table");
  if (!recordings.some(({ scores }) => scores.size > 0)) {
    throw inputError("expected a header, and below it at least one column of numbers", source.name);
  }
  return recordings.map((recording, index) => ({
    ...recording,
    ...facts[index],
    // In the header's order, whichever cells the first rows lack.
    scores: new Map([...recording.scores].sort(([one], [other]) => names.indexOf(one) - names.indexOf(other))),
    labels: label < 0 ? undefined : Uint8Array.from(facts[index].labels),
  }));
}
