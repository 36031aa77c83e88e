import type { ReadOptions, Source } from "@sureword/core";
import { LONGEST_OVERLAP } from "../../judge/split-by-time.js";
import { isMissing, isOutsideProbability, parseDecimal, roundConfidence, tidySeconds } from "../decimal.js";
import type { ByteWriter } from "../write/byte-writer.js";
import { type LineReader, lineFormat, mostLines } from "./line-format.js";
import { CONFIDENCE, DURATION, END, type Rows, START, type Track } from "./rows.js";
import { type Scanner, SPACE } from "./scanner.js";

export function isNumber(text: string | undefined): boolean {
  return text !== undefined && /\d$/.test(text) && !Number.isNaN(parseDecimal(text));
}

function isCtmLine(fields: readonly string[]): boolean {
  const isValue = (text: string): boolean => isNumber(text) || isMissing(text);
  if (fields.length < 5 || fields.length > 8 || !isValue(fields[2]) || !isValue(fields[3])) return false;
  // Kaldi `text` of word numbers has integers throughout, and a sentence can have two numbers in a row.
  const hasFraction = /[.,]\d|\*/.test(`${fields[2]} ${fields[3]}`);
  const hasChannel = /^([a-z]|\d)$/i.test(fields[1]) && !isNumber(fields[4]);
  return (fields.length === 5 || isValue(fields[5])) && (hasFraction || hasChannel);
}

/** `file channel start duration word [confidence [type [speaker]]]` */
class CtmReader implements LineReader {
  /** The bytes of the last line's file and channel. */
  private keyFrom = 0;
  private keyTo = 0;
  private earliest = 0;
  private readonly warned = new Set<string>();

  constructor(
    private readonly scanner: Scanner,
    private readonly rows: Rows,
    private readonly options: ReadOptions,
  ) {}

  readLine(): void {
    const { scanner, rows } = this;
    const { from, to, count } = scanner;
    if (count < 5 || count > 8) {
      throw scanner.error(
        `expected the CTM fields "file channel start duration word [confidence]", got ${count} fields`,
      );
    }
    if (!scanner.same(from[0], to[1], this.keyFrom, this.keyTo)) {
      rows.open(scanner.text(0), scanner.text(1));
      this.keyFrom = from[0];
      this.keyTo = to[1];
      this.earliest = 0;
    }
    const start = scanner.number(2, "start time");
    const duration = scanner.number(3, "duration");
    const confidence = scanner.number(5, "confidence");
    if (start < this.earliest || duration < 0 || isOutsideProbability(confidence))
      this.remark(start, duration, confidence);
    this.earliest = Math.max(0, start - LONGEST_OVERLAP);
    const row = rows.add(from[4], to[4]);
    const { numbers } = rows;
    rows.from[row] = from[0];
    numbers[START][row] = start;
    numbers[END][row] = tidySeconds(start + duration);
    numbers[CONFIDENCE][row] = confidence;
    numbers[DURATION][row] = duration;
    if (count === 8) this.noteSpeaker(start, numbers[END][row]);
  }

  private remark(start: number, duration: number, confidence: number): void {
    if (duration < 0) throw this.scanner.error(`expected a duration of 0 or more, got ${duration}`);
    if (start < 0) this.warnOnce("a start time is negative");
    else if (start < this.earliest) this.warnOnce("the words are not in time order");
    if (isOutsideProbability(confidence))
      this.warnOnce("a confidence is outside 0 to 1, so these are not probabilities");
  }

  private warnOnce(message: string): void {
    if (this.warned.has(message)) return;
    this.warned.add(message);
    this.options.warn(this.scanner.error(message).message);
  }

  private noteSpeaker(start: number, end: number): void {
    const speaker = this.scanner.text(7);
    if (isMissing(speaker)) return;
    const { segments, count } = this.rows.current as Track;
    const last = segments.at(-1);
    if (last?.speaker === speaker) segments[segments.length - 1] = { ...last, to: count, end };
    else segments.push({ from: count - 1, to: count, start, end, speaker });
  }

  writeLine(output: ByteWriter, confidence: number): void {
    const { bytes, from, to, count, lineFrom, lineTo } = this.scanner;
    const marksAlternation = this.scanner.text(4).startsWith("<ALT");
    output.copy(bytes, lineFrom, marksAlternation ? lineTo : count > 5 ? from[5] : to[4]);
    if (marksAlternation) return;
    if (count === 5) output.byte(bytes[from[4] - 1] ?? SPACE);
    output.number(roundConfidence(confidence));
    output.copy(bytes, to[Math.min(count - 1, 5)], lineTo);
  }
}

export const ctm = lineFormat({
  name: "ctm",
  summary: "NIST CTM: a word a line, with times and an optional confidence",
  numbers: 4,
  nistMarkup: true,
  detect: (source: Source): boolean => mostLines(source, isCtmLine),
  reader: (scanner: Scanner, rows: Rows, options: ReadOptions): LineReader => new CtmReader(scanner, rows, options),
});
