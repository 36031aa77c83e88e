import { decodeText, type Format, makeSource, type Source } from "@sureword/core";
import { isStandardInput } from "./file-name.js";
import { quoted, requireFileSize } from "./guards.js";
import { parseJsonFile } from "./json/documents.js";
import { findLayout, namesItself } from "./json/units.js";
import { isNode } from "./json/values.js";
import { LINE_FEED } from "./lines/scanner.js";
import { recogniseFormat, type TranscriptOptions } from "./read.js";
import { layouts } from "./vendors/layouts.js";

/** How a stream may be cut: after any line, where the lines' id changes, or nowhere. */
type Cutting = "lines" | RegExp | "nowhere";

const SAMPLE_BYTES = 2 ** 14;
const CTM_ID = /^\s*(?!;;)(\S+)/;
const JSON_ID = /"id"\s*:\s*"((?:[^"\\]|\\.)*)"/;

/** Undefined until more lines have come. */
function jsonCutting(head: Source): Cutting | undefined {
  const { documents } = parseJsonFile(head);
  const found = documents.map(({ value, oneLine }) => oneLine && isNode(value) && findLayout(value, layouts));
  if (found[0] && found[0].layout.name === "jsonl") return JSON_ID;
  const isNamed = documents.every(({ value }) => isNode(value) && namesItself(value));
  // In a file, unnamed utterances may be the log of one recording.
  const mayRunOn = !isNamed && !isStandardInput(head.name);
  const isPart = (one: (typeof found)[number]): boolean | undefined =>
    !one || one.layout.isFragment?.(one.node) || (mayRunOn && one.layout.isUtterance?.(one.node));
  if (found.some(isPart)) return "nowhere";
  // An unnamed recording takes its file's name if it is alone, and its line's number if not.
  return isNamed || documents.length > 1 ? "lines" : undefined;
}

function cuttingFor(head: Source, formats: readonly Format[], options: TranscriptOptions): Cutting | undefined {
  if (!/^[ \t]*(?!;;)\S/m.test(head.text)) return head.bytes.length < SAMPLE_BYTES ? undefined : "nowhere";
  // Printed over several lines, JSON cannot be parsed until its end.
  if (/^\s*[{[]/.test(head.text) && !head.text.trim().split("\n").every(isWholeObject)) return "nowhere";
  const name = recogniseFormat(head, formats, options)?.name;
  if (name === "ctm") return CTM_ID;
  return layouts.some((layout) => layout.name === name) && /^\s*\{/.test(head.text) ? jsonCutting(head) : "nowhere";
}

function isWholeObject(line: string): boolean {
  return line.trim() === "" || (line.startsWith("{") && line.trimEnd().endsWith("}"));
}

/** Bytes that have come and are not yet handed on. */
class Pending {
  private buffer = new Uint8Array(0);
  private length = 0;
  private firstLine = 1;

  constructor(private readonly name: string) {}

  get bytes(): Uint8Array {
    return this.buffer.subarray(0, this.length);
  }

  add(chunk: Uint8Array): void {
    const length = this.length + chunk.length;
    requireFileSize(this.name, length);
    if (length > this.buffer.length) {
      const { bytes } = this;
      this.buffer = new Uint8Array(Math.max(length, this.length * 2));
      this.buffer.set(bytes);
    }
    this.buffer.set(chunk, this.length);
    this.length = length;
  }

  take(count: number): Source {
    const taken = this.buffer.slice(0, count);
    const source = makeSource(this.name, taken, this.firstLine);
    for (let at = taken.indexOf(LINE_FEED); at >= 0; at = taken.indexOf(LINE_FEED, at + 1)) this.firstLine++;
    this.buffer.copyWithin(0, count, this.length);
    this.length -= count;
    return source;
  }
}

/** Gives the place where the last recording opens, or 0 while the one that was open runs on. */
function recordingFinder(name: string, pattern: RegExp, { warn }: TranscriptOptions): (lines: Uint8Array) => number {
  let open: string | undefined;
  // One id a cut is remembered, which is enough to notice a stream that is sorted by time.
  let closed: Set<string> | undefined = new Set();
  return (lines: Uint8Array): number => {
    let last: string | undefined;
    for (let to = lines.length, from = 0; to > 0; to = from) {
      from = to < 2 ? 0 : lines.lastIndexOf(LINE_FEED, to - 2) + 1;
      const id = pattern.exec(decodeText(lines.subarray(from, Math.min(to, from + 4096))))?.[1];
      last ??= id;
      // A line with no id is a comment, unless so many lack one that the stream names no recording.
      if (last === undefined ? lines.length - to > SAMPLE_BYTES : last === open) return 0;
      if (id === undefined || id === last) continue;
      if (closed?.has(id)) {
        warn(`${name}: the lines of ${quoted(id)} do not stand together, so it is scored in parts; sort them by id`);
        closed = undefined;
      }
      closed?.add(id);
      open = last;
      return to;
    }
    open = last;
    return 0;
  };
}

/**
 * Cuts CTM or JSON Lines into runs of whole recordings, each as soon as it is known to be whole, so that memory stays
 * flat. Any other format comes as one source at the end.
 */
export async function* wholeRecordings(
  name: string,
  chunks: AsyncIterable<Uint8Array>,
  formats: readonly Format[],
  options: TranscriptOptions,
): AsyncGenerator<Source> {
  const pending = new Pending(name);
  let cutting: Cutting | undefined;
  let findCut: ((lines: Uint8Array) => number) | undefined;
  for await (const chunk of chunks) {
    pending.add(chunk);
    const unfinished = chunk.length - 1 - chunk.lastIndexOf(LINE_FEED);
    if (cutting === "nowhere" || unfinished === chunk.length) continue;
    const lines = pending.bytes.subarray(0, pending.bytes.length - unfinished);
    if (cutting === undefined) {
      const sampleEnd = lines.indexOf(LINE_FEED, Math.max(SAMPLE_BYTES, lines.indexOf(LINE_FEED) + 2)) + 1;
      cutting = cuttingFor(makeSource(name, lines.slice(0, sampleEnd || lines.length)), formats, options);
      if (cutting instanceof RegExp) findCut = recordingFinder(name, cutting, options);
    }
    const cut = cutting === "lines" ? lines.length : (findCut?.(lines) ?? 0);
    if (cut > 0) yield pending.take(cut);
  }
  if (pending.bytes.length > 0) yield pending.take(pending.bytes.length);
}
