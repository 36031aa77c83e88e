import { type FailureError, inputError, LIMITS, type Source, toFailure } from "@sureword/core";
import { lineAt, opening, pastLimit, quoted, requireText, requireUtf8 } from "../guards.js";
import { parseExactly, QUOTE, stringEnd } from "./exact-numbers.js";

/** One of the JSON values that follow each other in a file. */
export interface JsonDocument {
  readonly value: unknown;
  readonly from: number;
  readonly to: number;
  readonly line: number;
  readonly oneLine: boolean;
}

export interface JsonFile {
  readonly text: string;
  readonly documents: readonly JsonDocument[];
  /** whisper.cpp cuts characters between tokens. Such a file is read a byte a character, and decoded word by word. */
  readonly bytewise: boolean;
}

const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [91, 93, 123, 125];

/** A typed transcript can open with "[music]" or "{ um / uh }". */
export function looksLikeJson(source: Source): boolean {
  return /^(\xef\xbb\xbf)?\s*((event:.*\s+)?data: ?)?(\{\s*["}]|\[\s*[{[\]]\s*(["{}[\]]|$)|[{[]\s*$)/.test(
    opening(source.bytes, 512),
  );
}

/** The end of the value that opens at `from`, or of the text. It checks nothing but depth: that is for `JSON.parse`. */
function valueEnd(source: Source, text: string, from: number): number {
  let depth = 0;
  for (let at = from; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) at = stringEnd(text, at);
    else if (code === OPEN_LIST || code === OPEN_OBJECT) {
      if (++depth > LIMITS.nesting)
        throw pastLimit("the nesting of JSON", LIMITS.nesting, "levels", source.name, lineAt(source, text, at));
    } else if ((code === CLOSE_LIST || code === CLOSE_OBJECT) && --depth === 0) return at + 1;
  }
  return text.length;
}

function complaintAbout(text: string): string {
  try {
    JSON.parse(text);
    return "";
  } catch (thrown) {
    return toFailure(thrown).message;
  }
}

/** V8 gives no position for an unexpected token, so the shortest opening with that complaint is found by bisection. */
function faultIn(text: string): number {
  const complaint = complaintAbout(text);
  const position = /at position (\d+)/.exec(complaint);
  if (position) return Number(position[1]);
  let [low, high] = [0, text.length];
  if (!complaint.startsWith("Unexpected token")) return high;
  while (high - low > 1) {
    const middle = (low + high) >>> 1;
    if (complaintAbout(text.slice(0, middle)).startsWith("Unexpected token")) high = middle;
    else low = middle;
  }
  return low;
}

function syntaxError(source: Source, text: string, from: number, to: number, inLines: boolean): FailureError {
  const lineEnd = text.indexOf("\n", from);
  const piece = text.slice(from, inLines && lineEnd > from + 2 ? lineEnd : to).trimEnd();
  const fault = faultIn(piece.replace(/NaN|-?Infinity/g, (word) => "1".repeat(word.length)));
  const what =
    fault >= piece.length
      ? "ends too early; was it cut short?"
      : `is not valid at ${quoted(piece.slice(fault, fault + 30).split("\n")[0])}`;
  return inputError(`the JSON ${what}`, source.name, lineAt(source, text, from + fault));
}

function parseValue(piece: string): unknown {
  // An id can be an integer that a double cannot hold.
  if (/id"\s*:\s*\d{16}/i.test(piece)) return parseExactly(piece);
  try {
    return JSON.parse(piece);
  } catch {
    return parseExactly(piece);
  }
}

function findDocuments(source: Source, text: string, parse: (piece: string) => unknown): JsonDocument[] {
  // White space, and the framing of server-sent events.
  const between = /[\s\uFEFF]+|\xef\xbb\xbf|data: ?(?:\[DONE\])?|(?:event|id|retry)?:.*/y;
  const documents: JsonDocument[] = [];
  let line = source.firstLine;
  let lineEnd = text.indexOf("\n");
  for (let from = 0; from < text.length; ) {
    if (text[from] !== "{" && text[from] !== "[") {
      between.lastIndex = from;
      if (!between.test(text))
        throw inputError(
          `expected JSON, got ${quoted(text.slice(from, from + 30).split("\n")[0])}`,
          source.name,
          lineAt(source, text, from),
        );
      from = between.lastIndex;
      continue;
    }
    for (; lineEnd >= 0 && lineEnd < from; line++) lineEnd = text.indexOf("\n", lineEnd + 1);
    const to = valueEnd(source, text, from);
    const oneLine = lineEnd < 0 || lineEnd >= to;
    if (oneLine && documents.length > 0 && to - from > LIMITS.lineBytes)
      throw pastLimit("the line", LIMITS.lineBytes, "MiB", source.name, line);
    try {
      documents.push({ value: parse(text.slice(from, to)), from, to, line, oneLine });
    } catch {
      throw syntaxError(source, text, from, to, documents.at(-1)?.oneLine ?? false);
    }
    from = to;
  }
  return documents;
}

function bytewiseText(source: Source): string | undefined {
  try {
    requireUtf8(source);
    return undefined;
  } catch (thrown) {
    if (!/"transcription"\s*:\s*\[/.test(source.text)) throw thrown;
    let text = "";
    for (let at = 0; at < source.bytes.length; at += 8192) text += opening(source.bytes.subarray(at), 8192);
    return text;
  }
}

function parseWith(source: Source, parse: (piece: string) => unknown): JsonFile {
  requireText(source);
  const bytewise = bytewiseText(source);
  const text = bytewise ?? source.text;
  return { text, documents: findDocuments(source, text, parse), bytewise: bytewise !== undefined };
}

/** For writing back: see `parseExactly`. */
export function parseJsonExactly(source: Source): JsonFile {
  return parseWith(source, parseExactly);
}

// A source is parsed to tell its layout, and then read.
const parsed = new WeakMap<Source, JsonFile>();

/** One JSON value, JSON Lines, values printed one after another, or server-sent events. */
export function parseJsonFile(source: Source): JsonFile {
  const file = parsed.get(source) ?? parseWith(source, parseValue);
  parsed.set(source, file);
  return file;
}

/** Lets go of a file's values, since a caller may hold its source for long. */
export function forgetJsonFile(source: Source): void {
  parsed.delete(source);
}
