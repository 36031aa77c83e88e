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

export function namesItself(node: Node): boolean {
  return labelAt(node, ...ID_KEYS, ...PATH_KEYS) !== undefined;
}

export function findLayout(outer: Node, layouts: readonly Layout[]): { layout: Layout; node: Node } | undefined {
  for (const node of [
    outer,
    ...["response", "result", "data", "output", "transcript", "transcription"].map((key) => outer[key]),
  ]) {
    const layout = isNode(node) && layouts.find((one) => one.matches(node));
    if (layout) return { layout, node };
  }
  return undefined;
}

function itemsOf(source: Source, document: JsonDocument, layouts: readonly Layout[], before?: Item): Item[] {
  let last = before;
  return [document.value].flat().map((outer) => {
    const stream = last?.layout.isFragment?.(last.node) ? last.layout : undefined;
    const found = isNode(outer) && findLayout(outer, stream?.isFragment?.(outer) ? [stream, ...layouts] : layouts);
    if (found) {
      last = { outer, document, ...found };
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
    const readings = [
      layout.read(
        run.map((item) => item.node),
        context,
      ),
    ].flat();
    if (readings.filter(complete).length > 0) {
      context.warn(
        inputError("the word list is shorter than the text, and only the list is used", source.name, document.line)
          .message,
      );
    }
    return readings;
  } catch (thrown) {
    const failure = toFailure(thrown);
    if (failure.kind !== "input" || failure.file !== undefined) throw thrown;
    throw inputError(
      `${name === undefined ? "" : `in ${quoted(name)}, `}${failure.message}`,
      source.name,
      document.line,
    );
  }
}

function unitsOfRuns(source: Source, runs: readonly Item[][], context: ReadContext): Unit[] {
  const stem = fileStem(source.name);
  const inLines =
    source.firstLine > 1 || isStandardInput(source.name) || /^(jsonl|ndjson)$/.test(extensionOf(source.name) ?? "");
  return runs.flatMap((run, index) => {
    const [{ outer, node, layout, document }] = run;
    const isFragment = layout.isFragment?.(node) ?? false;
    const lineId = isFragment ? undefined : (labelAt(outer, ...ID_KEYS) ?? labelAt(outer, ...PATH_KEYS));
    const readings = readRun(source, run, context, lineId);
    const roots = runs.length > 1 || inLines ? run.map((item) => item.outer) : [];
    const sharesLine = runs[index - 1]?.[0].document.line === document.line;
    const byPlace = `${stem}:${document.line}${sharesLine ? `.${index + 1}` : ""}`;
    return readings.map((read) => {
      const reading = read.audio || isFragment ? read : { ...read, audio: audioOf(outer) };
      const isOneOfMany = runs.length > 1 || (inLines && run.length === 1);
      const named = reading.id ?? (isOneOfMany ? (lineId ?? reading.jobId) : undefined);
      const idFromFileName = named === undefined && runs.length === 1 && source.firstLine === 1;
      const id = named ?? (idFromFileName ? stem : byPlace);
      return { reading, layout, line: document.line, id, idFromFileName, roots: readings.length === 1 ? roots : [] };
    });
  });
}

function audioOf(node: Node): Reading["audio"] {
  const path = labelAt(node, ...PATH_KEYS);
  return path === undefined ? undefined : { path };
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
): Unit[] {
  const items: Item[] = [];
  for (const document of documents)
    for (const item of itemsOf(source, document, layouts, items.at(-1))) items.push(item);
  const isLog =
    documents.some((document) => !document.oneLine) || items.some(({ layout, node }) => layout.isFragment?.(node));
  const units = unitsOfRuns(source, runsOf(items, isLog), context);
  const mayJoin =
    units.length > 1 &&
    source.firstLine === 1 &&
    !isStandardInput(source.name) &&
    items.every(({ layout, node, outer }) => layout.isUtterance?.(node) && !namesItself(outer));
  return mayJoin && runOn(units) ? unitsOfRuns(source, runsOf(items, true), context) : units;
}
