import { inputError, type Revision, type Source, usageError } from "@sureword/core";

/** Guards `writeBack` against revisions that were made for another file. */
export function requireFit(source: Source, revisions: readonly Revision[], wordCounts: readonly number[]): void {
  const fits = ({ confidence, keep }: Revision, index: number): boolean =>
    [confidence, keep].every((column) => !column || column.length === wordCounts[index]);
  if (revisions.length === wordCounts.length && revisions.every(fits)) return;
  throw usageError(`expected a revision for each recording of ${source.name}, with one value a word`);
}

/** Giving the file back unchanged would pass for success. A filter has other work to do, and may go on. */
export function refuseConfidences(source: Source, format: string, revisions: readonly Revision[]): void {
  if (!revisions.some(({ confidence, keep }) => !keep && confidence?.some((value) => !Number.isNaN(value)))) return;
  throw inputError(`the ${format} format has no place for confidences; use --format jsonl, csv or ctm`, source.name);
}

/** A filter that keeps no word of a recording leaves out the recording itself. */
export function isDropped({ keep }: Revision): boolean {
  return keep !== undefined && !keep.includes(1);
}

/** A text whose lines end in line feeds, with the line ending and byte-order mark that the source has. */
export function savedLike(source: Source, text: string): string {
  const ending = /\r\n?|\n/.exec(source.text)?.[0] ?? "\n";
  const hasMark = source.bytes[0] === 0xef && source.bytes[1] === 0xbb && source.bytes[2] === 0xbf;
  return (hasMark ? "\uFEFF" : "") + (ending === "\n" ? text : text.replaceAll("\n", ending));
}
