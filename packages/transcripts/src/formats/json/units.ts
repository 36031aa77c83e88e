import { inputError, type Source, toFailure } from "@sureword/core";
import { extensionOf, fileStem, isStandardInput } from "../file-name.js";
import { quoted } from "../guards.js";
import type { JsonDocument } from "./documents.js";
import { entriesOf, type Layout, type ReadContext, type Reading } from "./layout.js";
import { isNode, labelAt, type Node } from "./values.js";
import { complete } from "./word-lists.js";

/** An object at the top of the file, or in a list there. */
interface Item {
  readonly outer: Node;
  /** The transcript: the same object, or one that it wraps. */
  readonly node: Node;
  readonly layout: Layout;
  readonly document: JsonDocument;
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

/** Keys under which a server or a script puts the transcript. */
const WRAPPERS = ["response", "result", "data", "output", "transcript", "transcription"];

export function namesItself(node: Node): boolean {
  return labelAt(node, ...ID_KEYS, ...PATH_KEYS) !== undefined;
}

export function findLayout(outer: Node, layouts: readonly Layout[]): { layout: Layout; node: Node } | undefined {
  for (let place = -1; place < WRAPPERS.length; place++) {
    const node = place < 0 ? outer : outer[WRAPPERS[place]];
    const layout = isNode(node) && layouts.find((one) => one.matches(node));
    if (layout) return { layout, node };
  }
  return undefined;
}

function itemsOf(source: Source, document: JsonDocument, layouts: readonly Layout[], before?: Item): Item[] {
  let last = before;
  return (Array.isArray(document.value) ? document.value : [document.value]).map((outer: unknown) => {
    const stream = last?.layout.isFragment?.(last.node) ? last.layout : undefined;
    const found = isNode(outer) && findLayout(outer, stream?.isFragment?.(outer) ? [stream, ...layouts] : layouts);
    if (found) {
      last = { outer, document, layout: found.layout, node: found.node };
      return last;
    }
    const what = isNode(outer) ? `has the keys ${quoted(Object.keys(outer).join(", "))}` : "is no object";
    const failure = isNode(outer) && labelAt(outer, "error", "err_msg", "failure_detail");
    const message = failure
      ? `the recogniser failed, with ${quoted(failure)}`
      : `this JSON ${what}, and is in no layout of a transcript; "sureword list" names them`;
    throw inputError(message, source.name, document.line);
  });
}

/** Each run of items that make one recording. */
function runsOf(items: readonly Item[], joinUtterances: boolean): Item[][] {
  const runs: Item[][] = [];
  items.forEach((item, index) => {
    const { layout, node, document } = item;
    const before = items[index - 1];
    const inOneList = before?.document === document;
    const sameKind =
      before?.layout === layout &&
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
    const [{ outer, node, layout, document }] = run;
    const { line } = document;
    const isFragment = layout.isFragment?.(node) ?? false;
    const path = isFragment ? undefined : labelAt(outer, ...PATH_KEYS);
    const lineId = isFragment ? undefined : (labelAt(outer, ...ID_KEYS) ?? path);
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
  const spans = units.map(({ reading }) => entriesOf(reading.passages)).filter((entries) => entries.length > 0);
  return (
    spans.length > 1 &&
    spans.every((entries, index) => index === 0 || entries[0].start >= Number(spans[index - 1].at(-1)?.end))
  );
}

/** Parts a file's JSON into recordings, and reads each by its own layout. */
export function readUnits(
  source: Source,
  documents: readonly JsonDocument[],
  layouts: readonly Layout[],
  context: ReadContext,
): Iterable<Unit> {
  const items: Item[] = [];
  for (const document of documents)
    for (const item of itemsOf(source, document, layouts, items.at(-1))) items.push(item);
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
