import {
  type Format,
  inputError,
  oncePer,
  type ReadOptions,
  type Recording,
  type Revision,
  type Source,
} from "@sureword/core";
import { requireFit } from "../revisions.js";
import { forgetJsonFile, type JsonDocument, looksLikeJson, parseJsonExactly, parseJsonFile } from "./documents.js";
import { printExactly } from "./exact-numbers.js";
import type { Layout } from "./layout.js";
import { recordingOf, remarksOn, strandParter } from "./recordings.js";
import { revise } from "./revise.js";
import { bytesOf } from "./tokens.js";
import { findLayout, readUnits } from "./units.js";
import { isNode } from "./values.js";

function firstLayout(documents: readonly JsonDocument[], layouts: readonly Layout[]): Layout | undefined {
  const value = documents[0]?.value;
  const first: unknown = Array.isArray(value) ? value[0] : value;
  return isNode(first) ? findLayout(first, layouts)?.layout : undefined;
}

/** Each line is read by the layout that fits it best, unless the user names one that would not have been chosen. */
function inOrder(
  source: Source,
  documents: readonly JsonDocument[],
  own: Layout,
  all: readonly Layout[],
): readonly Layout[] {
  const best = firstLayout(documents, all);
  if (best === undefined || best === own || source.firstLine > 1) return all;
  if (firstLayout(documents, [own])) return [own, ...all];
  throw inputError(`expected the format ${own.name}, got ${best.name}`, source.name, documents[0].line);
}

function read(source: Source, own: Layout, all: readonly Layout[], options: ReadOptions): Recording[] {
  const { documents, bytewise } = parseJsonFile(source);
  forgetJsonFile(source);
  const warnings = documents.length === 0 ? [`${source.name}: the file is empty`] : [];
  const warn = (message: string): number => warnings.push(message);
  const units = readUnits(source, documents, inOrder(source, documents, own, all), { ...options, bytewise, warn });
  const strandsOf = strandParter();
  const recordings: Recording[] = [];
  for (const unit of units) for (const strand of strandsOf(unit)) recordings.push(recordingOf(source, strand));
  const distinct = [...new Set(warnings)];
  if (distinct.length > 0)
    options.warn(distinct[0] + (distinct.length > 1 ? ` (and on ${distinct.length - 1} more lines)` : ""));
  for (const remark of remarksOn(recordings)) options.warn(remark);
  return recordings;
}

/** In the indentation and line ending that the document had. */
function print(text: string, { value, from, to, oneLine }: JsonDocument, removed: ReadonlySet<unknown>): string {
  if (oneLine) return printExactly(value, removed, "");
  const [, ending = "\n", indent = "  "] = /(\r?\n)([ \t]+)/.exec(text.slice(from, Math.min(to, from + 4096))) ?? [];
  return printExactly(value, removed, indent).replaceAll("\n", ending);
}

function writeBack(
  source: Source,
  revisions: readonly Revision[],
  own: Layout,
  all: readonly Layout[],
  options: ReadOptions,
): string | Uint8Array {
  if (revisions.every(({ confidence, keep }) => !confidence && !keep)) return source.bytes;
  const { text, bytewise, documents } = parseJsonExactly(source);
  const context = { ...options, bytewise, warn: (): void => {} };
  const strandsOf = strandParter();
  const removed = new Set<unknown>();
  let [changed, taken] = [false, 0];
  for (const unit of readUnits(source, documents, inOrder(source, documents, own, all), context)) {
    const strands = strandsOf(unit);
    const fitting = revisions.slice(taken, taken + strands.length);
    const counts = strands.map(({ runs }) => runs.reduce((count, { entries }) => count + entries.length, 0));
    requireFit(source, fitting, counts);
    changed = revise(strands, fitting, removed) || changed;
    taken += strands.length;
  }
  requireFit(source, revisions.slice(taken), []);
  if (!changed && removed.size === 0) return source.bytes;
  let output = "";
  let copied = 0;
  for (const document of documents) {
    const before = text.slice(copied, document.from);
    copied = document.to;
    if (!removed.has(document.value)) output += before + print(text, document, removed);
    else {
      output += before.replace(/(event:.*\s+)?data: ?$/, "");
      copied += /^\s*/.exec(text.slice(copied, copied + 8))?.[0].length ?? 0;
    }
  }
  output += text.slice(copied);
  return bytewise ? bytesOf(output, true) : output;
}

/** The last layout's format also takes JSON that none fits, so as to say what is wrong with it. */
export function jsonFormats(layouts: readonly Layout[]): Format[] {
  // Each format is asked about the same source in turn.
  const layoutOf = oncePer((source: Source): Layout | undefined =>
    looksLikeJson(source) ? (firstLayout(parseJsonFile(source).documents, layouts) ?? layouts.at(-1)) : undefined,
  );
  return layouts.map((layout) => ({
    name: layout.name,
    summary: layout.summary,
    detect: (source) => layoutOf(source) === layout,
    read: (source, options) => read(source, layout, layouts, options),
    writeBack: (source, revisions, options) => writeBack(source, revisions, layout, layouts, options),
  }));
}
