import { inputError, type Source } from "@sureword/core";
import { checkedText, quoted } from "../guards.js";

const HEADER = /^(id|utt(erance)?|rec(ording)?|file(name)?|name|call|audio)([ _-]?id)?$/i;
const HEADER_VALUE = /^(part(ition)?|split|(sub)?set|speaker|spk|group)([ _-]?id)?$/i;

function fieldsOf(line: string, separator: RegExp): string[] {
  const fields = line.split(separator).map((field) => field.trim().replace(/^"(.+)"$/, "$1"));
  return fields.filter((field) => field !== "");
}

/** One separator holds for the file, since a symbol table has "," as a word, and a tab lets an id hold spaces. */
function separatorOf(lines: readonly string[]): RegExp {
  const sample = lines.slice(0, 50);
  const pairs = (separator: RegExp): number => sample.filter((line) => fieldsOf(line, separator).length === 2).length;
  return [/\t/, /;/, /,/, /\|/, /\s+/].reduce((best, next) => (pairs(next) > pairs(best) ? next : best));
}

/** Reads lines of a key and a value: a split, Kaldi's `utt2spk`, a symbol table. A header and a title are passed over. */
export function readIdMap(source: Source): Map<string, string> {
  const lines = checkedText(source).split(/\r\n?|\n/);
  const separator = separatorOf(lines);
  const pairs = lines.map((line) => fieldsOf(line, separator));
  const header = pairs
    .slice(0, 10)
    .findIndex((pair) => pair.length === 2 && HEADER.test(pair[0]) && HEADER_VALUE.test(pair[1]));
  const map = new Map<string, string>();
  pairs.forEach((pair, index) => {
    if (pair.length === 0 || index <= header) return;
    const [key, value] = pair;
    const refuse = (message: string): Error => inputError(message, source.name, source.firstLine + index);
    if (pair.length !== 2) throw refuse(`expected two fields, an id and its value, got ${quoted(lines[index])}`);
    if ((map.get(key) ?? value) !== value)
      throw refuse(`${quoted(key)} is given twice, as ${quoted(map.get(key) ?? "")} and as ${quoted(value)}`);
    map.set(key, value);
  });
  return map;
}
