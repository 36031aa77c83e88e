import { inputError, type Source } from "@sureword/core";
import { checkedText, quoted } from "../guards.js";

const KEY_NAME = /^(id|utt(erance)?|rec(ording)?|file(name)?|name|call|audio)([ _-]?id)?$/i;
const VALUE_NAME = /^(part(ition)?|split|(sub)?set|speaker|spk|group)([ _-]?id)?$/i;
const [TAB, SPACES] = [/\t/, /\s+/];
const SEPARATORS = [TAB, /;/, /,/, /\|/, SPACES];
const MOST_ABOVE = 10;

/** Where the pairs begin, and how a line gives its two fields. */
interface Arrangement {
  readonly from: number;
  pairOf(line: string): string[];
}

function cellsOf(line: string, separator: RegExp): string[] {
  return (separator === SPACES ? line.trim() : line)
    .split(separator)
    .map((cell) => cell.trim().replace(/^"(.*)"$/, "$1"));
}

function fieldsOf(line: string, separator: RegExp): string[] {
  return cellsOf(line, separator).filter((field) => field !== "");
}

/** Under a header the two columns may stand in any order, and among others. */
function byHeader(lines: readonly string[]): Arrangement | undefined {
  for (const [index, line] of lines.slice(0, MOST_ABOVE).entries()) {
    for (const separator of SEPARATORS) {
      const names = cellsOf(line, separator);
      const key = names.findIndex((name) => KEY_NAME.test(name));
      const values = names.flatMap((name, column) => (VALUE_NAME.test(name) ? column : []));
      if (key < 0 || values.length !== 1 || (separator === SPACES && names.length > 2)) continue;
      const pairOf = (row: string): string[] => {
        const cells = cellsOf(row, separator);
        const isAligned = cells.length === names.length;
        return isAligned
          ? [cells[key], cells[values[0]]].filter((cell) => cell !== "")
          : names.length === 2
            ? fieldsOf(row, separator)
            : [row];
      };
      return { from: index + 1, pairOf };
    }
  }
  return undefined;
}

/** One separator holds for the file, since a symbol table has "," as a word, and a tab lets an id hold spaces. */
function byShape(lines: readonly string[]): Arrangement {
  const sample = lines.slice(0, 50).filter((line) => line.trim() !== "");
  const fitsMost = (separator: RegExp): boolean =>
    sample.filter((line) => fieldsOf(line, separator).length === 2).length * 2 > sample.length;
  const separator = SEPARATORS.find(fitsMost) ?? SPACES;
  const widths = lines.slice(0, MOST_ABOVE).map((line) => fieldsOf(line, separator).length);
  // A title is no pair, and has an empty row below it.
  const first = widths.indexOf(2);
  // Kaldi lets tabs and spaces mix.
  const pairOf = (line: string): string[] => fieldsOf(line, separator === TAB && !TAB.test(line) ? SPACES : separator);
  return { from: widths[first - 1] === 0 ? first : 0, pairOf };
}

/** Reads lines of a key and a value: a split, Kaldi's `utt2spk`, a symbol table. A header and a title are passed over. */
export function readIdMap(source: Source): Map<string, string> {
  const lines = checkedText(source).split(/\r\n?|\n/);
  const { from, pairOf } = byHeader(lines) ?? byShape(lines);
  const map = new Map<string, string>();
  lines.forEach((line, index) => {
    if (index < from || /^[\s,;|"]*$/.test(line)) return;
    const pair = pairOf(line);
    const [key, value] = pair;
    const refuse = (message: string): Error => inputError(message, source.name, source.firstLine + index);
    if (pair.length !== 2) throw refuse(`expected two fields, an id and its value, got ${quoted(line)}`);
    if ((map.get(key) ?? value) !== value)
      throw refuse(`${quoted(key)} is given twice, as ${quoted(map.get(key) ?? "")} and as ${quoted(value)}`);
    map.set(key, value);
  });
  if (map.size === 0) throw inputError("expected lines of an id and its value, got none", source.name);
  return map;
}
