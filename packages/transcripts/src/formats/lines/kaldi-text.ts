import { decodeText, type ReadOptions, type Source } from "@sureword/core";
import { fileStem } from "../file-name.js";
import { type LineReader, lineFormat } from "./line-format.js";
import type { Rows } from "./rows.js";
import { Scanner } from "./scanner.js";

function* firstFields(source: Source): Iterable<string> {
  const scanner = new Scanner(source);
  while (scanner.next())
    if (!scanner.isBlank()) yield decodeText(source.bytes.subarray(scanner.from[0], scanner.to[0]));
}

/**
 * For when both sides are text, so that neither has ids to offer: the first fields of a file's lines, if they look
 * like ids and not like the openings of sentences. They serve as `knownIds` for the other side.
 */
export function leadingIds(source: Source): Set<string> | undefined {
  const ids = new Set<string>();
  for (const id of firstFields(source)) {
    if (!/[\d_]/.test(id) || /^[[(]|^[\d.]*:[\d:.]*$|[:.,]$/.test(id)) return undefined;
    ids.add(id);
  }
  return ids.size > 0 ? ids : undefined;
}

/** Either side may cover just a part of the other's utterances. */
function opensWithKnownIds(source: Source, { knownIds }: ReadOptions): boolean {
  if (!knownIds?.size) return false;
  const stem = fileStem(source.name);
  const found = new Set<string>();
  let lines = 0;
  let idLike = 0;
  for (const id of firstFields(source)) {
    lines++;
    const hasDigit = /[\d_]/.test(id);
    if (hasDigit) idLike++;
    // hello.txt may well open with the word "hello".
    if (knownIds.has(id) && (hasDigit || id !== stem)) found.add(id);
    if (found.size >= 50) return true;
  }
  const telling = [...found].filter((id) => id !== stem);
  const coversOther = telling.length * 2 > knownIds.size && (telling.length > 1 || /[\d_-]/.test(telling[0]));
  return found.size > 0 && (found.size * 2 > lines || idLike === lines || coversOther);
}

function readLine(scanner: Scanner, rows: Rows): void {
  rows.openOnce(scanner.text(0));
  for (let field = 1; field < scanner.count; field++) rows.add(scanner.from[field], scanner.to[field]);
}

export const kaldiText = lineFormat({
  name: "kaldi-text",
  summary: "Kaldi `text`: an utterance id, then its words",
  numbers: 0,
  detect: opensWithKnownIds,
  reader: (scanner: Scanner, rows: Rows): LineReader => ({ readLine: () => readLine(scanner, rows) }),
});
