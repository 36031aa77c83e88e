import { inputError, type Source, toFailure } from "@sureword/core";
import { extensionOf, fileStem, isStandardInput } from "../file-name.js";
import { fieldFlag, quoted } from "../guards.js";
import type { JsonDocument } from "./documents.js";
import { entriesOf, type Layout, type ReadContext, type Reading } from "./layout.js";
import { childAt, isNode, isText, labelAt, type Node } from "./values.js";
import { complete } from "./word-lists.js";

/** An object at the top of the file, or in a list there. */
interface Item {
  readonly outer: Node;
  /** The transcript: the same object, or one that it wraps. */
  readonly node: Node;
  readonly layout: Layout;
  readonly document: JsonDocument;
  /** The recording that it says it is, or is a part of. */
  readonly owner?: string;
}

/** One recording's JSON, with all its channels. */
export interface Unit {
  readonly reading: Reading;
  readonly layout: Layout;
  readonly line: number;
  readonly id: string;
  readonly idFromFileName: boolean;
  /** What leaves a file of many recordings when this one does. */
  readonly roots: readonly unknown[];
}

const ID_KEYS = ["id", "recording_id", "utt_id", "utterance_id", "utt", "key"];
const PATH_KEYS = [
  "audio_filepath",
  "audio_path",
  "audio_file",
  "audio",
  "file",
  "filename",
  "file_name",
  "path",
  "wav",
];

/** A fragment's `id` is its own, or its message's. */
const OWNER_KEYS = ["recording_id", ...PATH_KEYS];

/** Keys under which a server or a script puts the transcript. */
const WRAPPERS = ["response", "result", "data", "output", "transcript", "transcription"];

export function namesItself(node: Node): boolean {
  return labelAt(node, ...ID_KEYS, ...PATH_KEYS) !== undefined;
}

export function findLayout(node: Node, layouts: readonly Layout[]): Pick<Item, "layout" | "node"> | undefined {
  const layout = layouts.find((one) => one.matches(node));
  if (layout) return { layout, node };
  for (const key of WRAPPERS) {
    const found = isNode(node[key]) && findLayout(node[key], layouts);
    if (found) return found;
  }
  return undefined;
}

function whyUnread(value: unknown, { role }: ReadContext): string {
  if (!isNode(value)) return "expected a JSON object or a list of them, got a list of something else";
  const failure = labelAt(value, "error", "err_msg", "failure_detail") ?? labelAt(childAt(value, "error"), "message");
  if (failure) return `the recogniser failed, with ${quoted(failure)}`;
  const keys = quoted(Object.keys(value).join(", "));
  return `this JSON has the keys ${keys}, and is in no layout that "sureword list" names; if one holds the text, name it with ${fieldFlag(role)}`;
}

/** A number as the `id` of an utterance is its place in the recording. */
function ownerOf(outer: Node, { layout, node }: Pick<Item, "layout" | "node">): string | undefined {
  if (layout.isFragment?.(node)) return labelAt(outer, ...OWNER_KEYS);
  return labelAt(outer, ...ID_KEYS.filter((key) => key !== "id" || isText(outer.id)), ...PATH_KEYS);
}

function itemsOf(
  source: Source,
  documents: readonly JsonDocument[],
  layouts: readonly Layout[],
  context: ReadContext,
): Item[] {
  const items: Item[] = [];
  const find = (outer: Node): ReturnType<typeof findLayout> => {
    const last = items.at(-1);
    if (last?.layout.isFragment?.(last.node) && last.layout.isFragment(outer))
      return { layout: last.layout, node: outer };
    const found = findLayout(outer, layouts);
    if ((context.field ?? "text") === "text" || found?.layout.isManifest) return found;
    // The last layout reads any field that the user names.
    return { layout: layouts[layouts.length - 1], node: outer };
  };
  for (const document of documents) {
    for (const outer of Array.isArray(document.value) ? document.value : [document.value]) {
      // Google's client for Node answers with `[response, null, null]`.
      if (outer === null) continue;
      const found = isNode(outer) && find(outer);
      if (!found) throw inputError(whyUnread(outer, context), source.name, document.line);
      items.push({ outer, document, layout: found.layout, node: found.node, owner: ownerOf(outer, found) });
    }
  }
  return items;
}

/** Each run of items that make one recording. */
function runsOf(items: readonly Item[], joinUtterances: boolean): Item[][] {
  const runs: Item[][] = [];
  items.forEach((item, index) => {
    const { layout, node, document, owner } = item;
    const before = items[index - 1];
    const inOneList = before?.document === document;
    const sameKind =
      before?.layout === layout &&
      (owner === undefined || owner === (runs[runs.length - 1][0].owner ?? owner)) &&
      (inOneList || !(Array.isArray(document.value) || Array.isArray(before.document.value)));
    const runsOn = (inOneList || joinUtterances) && layout.isUtterance?.(node);
    if (sameKind && (layout.isFragment?.(node) || runsOn)) runs[runs.length - 1].push(item);
    else runs.push([item]);
  });
  return runs;
}

function readRun(source: Source, run: readonly Item[], context: ReadContext, name: string | undefined): Reading[] {
  const [{ layout, document }] = run;
  try {
    const nodes = run.map((item) => item.node);
    const read = layout.read(nodes, context);
    const readings = Array.isArray(read) ? read : [read];
    if (readings.filter(complete).length > 0) {
      const message = "the word list is shorter than the text, and only the list is used";
      context.warn(inputError(message, source.name, document.line).message);
    }
    return readings;
  } catch (thrown) {
    const failure = toFailure(thrown);
    if (failure.kind !== "input" || failure.file !== undefined) throw thrown;
    // Read alone, the part at fault fails with its own line.
    if (run.length > 1) for (const item of run) readRun(source, [item], context, name);
    const place = name === undefined ? "" : `in ${quoted(name)}, `;
    throw inputError(place + failure.message, source.name, document.line);
  }
}

/** One at a time, so that a long file's entries need not all be held. */
function* unitsOfRuns(source: Source, runs: readonly Item[][], context: ReadContext): Generator<Unit> {
  const stem = fileStem(source.name);
  const inLines =
    source.firstLine > 1 || isStandardInput(source.name) || /^(jsonl|ndjson)$/.test(extensionOf(source.name) ?? "");
  for (const [index, run] of runs.entries()) {
    const [{ outer, node, layout, document, owner }] = run;
    const { line } = document;
    const path = labelAt(outer, ...PATH_KEYS);
    const lineId = layout.isFragment?.(node) ? owner : (labelAt(outer, ...ID_KEYS) ?? path);
    const readings = readRun(source, run, context, lineId);
    const roots = readings.length === 1 && (runs.length > 1 || inLines) ? run.map((item) => item.outer) : [];
    const sharesLine = runs[index - 1]?.[0].document.line === line;
    const isOneOfMany = runs.length > 1 || (inLines && run.length === 1);
    for (const read of readings) {
      const reading = read.audio || path === undefined ? read : { ...read, audio: { path } };
      const named = reading.id ?? (isOneOfMany ? (lineId ?? reading.jobId) : undefined);
      const idFromFileName = named === undefined && runs.length === 1 && source.firstLine === 1;
      const id = named ?? (idFromFileName ? stem : `${stem}:${line}${sharesLine ? `.${index + 1}` : ""}`);
      yield { reading, layout, line, id, idFromFileName, roots };
    }
  }
}

/** Whether utterances that each could be a recording follow one another in time, as in the log of one. */
function runOn(units: readonly Unit[]): boolean {
  const spans = units.flatMap(({ reading: { passages } }) => {
    const entries = entriesOf(passages);
    if (entries.length === 0) return [];
    const timed = Number.isNaN(entries[0].start) ? passages : entries;
    return { start: Number(timed[0].start), end: Number(timed.at(-1)?.end) };
  });
  return spans.length > 1 && spans.every(({ start }, index) => index === 0 || start >= spans[index - 1].end);
}

/** Parts a file's JSON into recordings, and reads each by its own layout. */
export function readUnits(
  source: Source,
  documents: readonly JsonDocument[],
  layouts: readonly Layout[],
  context: ReadContext,
): Iterable<Unit> {
  const items = itemsOf(source, documents, layouts, context);
  const isLog =
    documents.some((document) => !document.oneLine) || items.some(({ layout, node }) => layout.isFragment?.(node));
  const runs = runsOf(items, isLog);
  const mayJoin =
    runs.length > 1 &&
    source.firstLine === 1 &&
    !isStandardInput(source.name) &&
    items.every(({ layout, node, outer }) => layout.isUtterance?.(node) && !namesItself(outer));
  const joins = mayJoin && runOn([...unitsOfRuns(source, runs, context)]);
  return unitsOfRuns(source, joins ? runsOf(items, true) : runs, context);
}
