import { LIMITS, type ReadOptions, type Source } from "@sureword/core";
import { pastLimit, quoted } from "../guards.js";
import { isNumber } from "./ctm.js";
import { type LineReader, lineFormat, mostLines } from "./line-format.js";
import type { Rows } from "./rows.js";
import { type Scanner, SPACE } from "./scanner.js";

const [OPEN, CLOSE, SLASH, OPEN_ROUND, CLOSE_ROUND, OPEN_ANGLE] = [123, 125, 47, 40, 41, 60];

/** Adds the words in a range of bytes. The marks of an alternation are words of their own, spaced or not. */
function addMarkedWords(scanner: Scanner, rows: Rows, from: number, to: number): void {
  const { bytes } = scanner;
  let depth = 0;
  let wordFrom = from;
  for (let at = from; at < to; at++) {
    const byte = bytes[at];
    const isMark = byte === OPEN || byte === CLOSE || (byte === SLASH && depth > 0);
    if (byte > SPACE && !isMark) continue;
    if (at > wordFrom) rows.add(wordFrom, at);
    wordFrom = at + 1;
    if (isMark) rows.add(at, at + 1);
    if (byte === OPEN && ++depth > LIMITS.nesting) {
      throw pastLimit("the nesting of alternations", LIMITS.nesting, "levels", scanner.source.name, scanner.line);
    }
    if (byte === CLOSE && --depth < 0) throw scanner.error('a "}" closes no alternation');
  }
  if (to > wordFrom) rows.add(wordFrom, to);
  if (depth > 0) throw scanner.error('an alternation opens with "{" and is not closed');
}

/** `file channel speaker start end [<labels>] words` */
function readStmLine(scanner: Scanner, rows: Rows): void {
  const { from, to, count, bytes } = scanner;
  if (count < 5)
    throw scanner.error(`expected the STM fields "file channel speaker start end words", got ${count} fields`);
  const start = scanner.number(3, "start time");
  const end = scanner.number(4, "end time");
  if (!(end >= start)) throw scanner.error(`expected a start time and then an end time, got ${start} and ${end}`);
  const track = rows.open(scanner.text(0), scanner.text(1));
  const first = count > 5 && bytes[from[5]] === OPEN_ANGLE ? 6 : 5;
  const text = first < count ? scanner.slice(from[first], to[count - 1]) : "";
  const ignored = /ignore_?time_?segment_?in_?scoring/i.test(text);
  const before = track.count;
  if (text !== "" && !ignored) addMarkedWords(scanner, rows, from[first], to[count - 1]);
  track.segments.push({
    from: before,
    to: track.count,
    start,
    end,
    speaker: scanner.text(2),
    ...(ignored && { ignored }),
  });
}

export const stm = lineFormat({
  name: "stm",
  summary: "NIST STM: a timed segment a line, with alternations and optional words",
  numbers: 0,
  nistMarkup: true,
  segmentedByTime: true,
  detect: (source: Source): boolean =>
    mostLines(
      source,
      ([, channel, , start, end]) =>
        isNumber(start) && isNumber(end) && (/\.\d/.test(start + end) || /^[AB]$/.test(channel)),
    ),
  reader: (scanner: Scanner, rows: Rows): LineReader => ({ readLine: () => readStmLine(scanner, rows) }),
});

/** `words (id)`. PocketSphinx puts a score after the id, inside the brackets. */
function readTrnLine(scanner: Scanner, rows: Rows): void {
  const { bytes, lineFrom } = scanner;
  const close = scanner.to[scanner.count - 1] - 1;
  let open = close;
  while (open >= lineFrom && bytes[open] !== OPEN_ROUND) open--;
  const id = open < lineFrom || bytes[close] !== CLOSE_ROUND ? "" : scanner.slice(open + 1, close).trim();
  if (id === "")
    throw scanner.error(
      `expected the line to end with "(utterance-id)", got ${quoted(scanner.text(scanner.count - 1))}`,
    );
  rows.openOnce(id.replace(/ -?\d+$/, ""));
  addMarkedWords(scanner, rows, lineFrom, open);
}

function detectTrn(source: Source, { knownIds }: ReadOptions): boolean {
  return mostLines(source, (fields) => {
    const id = /\(([^\s()]+)(?: -?\d+)?\)$/.exec(fields.slice(-2).join(" ").slice(-300))?.[1];
    // A typed line can end with "(laughs)", "(cross-talk)" or "(00:12)".
    return id !== undefined && (knownIds?.has(id) === true || (/[\d_]/.test(id) && !/^[\d:.]*:[\d:.]*$/.test(id)));
  });
}

export const trn = lineFormat({
  name: "trn",
  summary: "NIST TRN: an utterance a line, then its id in brackets",
  numbers: 0,
  nistMarkup: true,
  detect: detectTrn,
  reader: (scanner: Scanner, rows: Rows): LineReader => ({ readLine: () => readTrnLine(scanner, rows) }),
});
