import { decodeText, type FailureError, inputError, LIMITS, type Source } from "@sureword/core";
import { isMissing, POWERS_OF_TEN, parseDecimal } from "../decimal.js";
import { pastLimit, quoted, requireUtf8 } from "../guards.js";

export const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;
export const SPACE = 32;
const SEMICOLON = 59;
const PLUS = 43;
const MINUS = 45;
const POINT = 46;
const ZERO = 48;
/** Compiled code is thrown away on first reading `Number.NaN` in a rare branch, and not on reading a constant. */
export const UNKNOWN: number = Number.NaN;

/** Up to this many digits over a power of ten are two exact numbers, so their quotient is correctly rounded. */
const EXACT_DIGITS = 15;

/** The number in a run of bytes, with no string made. NaN for all but a short plain decimal. */
export function plainDecimal(bytes: Uint8Array, start: number, end: number): number {
  const sign = bytes[start];
  let mantissa = 0;
  let digits = 0;
  let point = -1;
  for (let at = start + Number(sign === MINUS || sign === PLUS); at < end; at++) {
    const digit = bytes[at] - ZERO;
    if (digit >= 0 && digit <= 9 && digits < EXACT_DIGITS) {
      mantissa = mantissa * 10 + digit;
      digits++;
    } else if (bytes[at] === POINT && point < 0) point = digits;
    else return UNKNOWN;
  }
  if (digits === 0) return UNKNOWN;
  const value = point < 0 ? mantissa : mantissa / POWERS_OF_TEN[digits - point];
  return sign === MINUS ? -value : value;
}

/** Walks a file's lines and finds their fields as ranges of bytes, so that no string is made unless it is asked for. */
export class Scanner {
  readonly bytes: Uint8Array;
  /** The current line's number, its first byte, and the first byte of the next. */
  line: number;
  lineFrom = 0;
  lineTo = 0;
  /** How many fields the line has, and where each is. */
  count = 0;
  readonly from: number[] = [];
  readonly to: number[] = [];

  /** Fields are parted by white space, or by `separator` and then trimmed. */
  constructor(
    readonly source: Source,
    private readonly separator?: number,
  ) {
    this.bytes = source.bytes;
    this.line = source.firstLine - 1;
  }

  /** Moves to the next line, and gives false at the end. */
  next(): boolean {
    const { bytes } = this;
    let at = this.lineTo;
    if (at >= bytes.length) return false;
    // Files joined by `cat` have a byte-order mark in the middle.
    if (bytes[at] === 0xef && bytes[at + 1] === 0xbb && bytes[at + 2] === 0xbf) at += 3;
    this.lineFrom = at;
    this.line++;
    at = this.separator === undefined ? this.splitAtSpaces(at) : this.splitAtSeparator(at, this.separator);
    if (at - this.lineFrom > LIMITS.lineBytes)
      throw pastLimit("the line", LIMITS.lineBytes, "MiB", this.source.name, this.line);
    if (at < bytes.length) at += bytes[at] === CARRIAGE_RETURN && bytes[at + 1] === LINE_FEED ? 2 : 1;
    this.lineTo = at;
    return true;
  }

  private splitAtSpaces(start: number): number {
    const { bytes, from, to } = this;
    const end = bytes.length;
    let count = 0;
    let at = start;
    while (at < end) {
      const byte = bytes[at];
      if (byte > SPACE) {
        if (count > LIMITS.wordsInRecording) this.refuseFields();
        from[count] = at++;
        while (at < end && bytes[at] > SPACE) at++;
        to[count++] = at;
      } else if (byte === LINE_FEED || byte === CARRIAGE_RETURN) break;
      else at++;
    }
    this.count = count;
    return at;
  }

  private splitAtSeparator(start: number, separator: number): number {
    const { bytes, from, to } = this;
    const end = bytes.length;
    let count = 0;
    for (let at = start; ; at++) {
      if (count > LIMITS.wordsInRecording) this.refuseFields();
      while (at < end && bytes[at] === SPACE) at++;
      from[count] = at;
      let last = at;
      let byte = LINE_FEED;
      for (; at < end; at++) {
        byte = bytes[at];
        if (byte === separator) break;
        if (byte > SPACE) last = at + 1;
        else if (byte === LINE_FEED || byte === CARRIAGE_RETURN) break;
      }
      to[count++] = last;
      if (at < end && byte === separator) continue;
      this.count = count === 1 && last === from[0] ? 0 : count;
      return at;
    }
  }

  private refuseFields(): never {
    throw pastLimit("the line", LIMITS.wordsInRecording, "words", this.source.name, this.line);
  }

  /** True for an empty line, and for one of NIST's comments. */
  isBlank(): boolean {
    return this.count === 0 || (this.bytes[this.from[0]] === SEMICOLON && this.bytes[this.from[0] + 1] === SEMICOLON);
  }

  slice(from: number, to: number): string {
    let text = "";
    for (let at = from; at < to; at++) {
      // For a few ASCII letters this is several times faster than a call to the decoder.
      if (this.bytes[at] > 127 || at - from > 40) return this.decode(this.bytes.subarray(from, to));
      text += String.fromCharCode(this.bytes[at]);
    }
    return text;
  }

  private checked = false;

  /** Any of the file's bytes as text. */
  decode(bytes: Uint8Array): string {
    const text = decodeText(bytes);
    if (!this.checked && text.includes("\uFFFD")) {
      requireUtf8(this.source);
      this.checked = true;
    }
    return text;
  }

  text(field: number): string {
    return this.slice(this.from[field], this.to[field]);
  }

  texts(): string[] {
    return Array.from({ length: this.count }, (_, field) => this.text(field));
  }

  /** Whether two ranges hold the same bytes. */
  same(from: number, to: number, otherFrom: number, otherTo: number): boolean {
    if (to - from !== otherTo - otherFrom) return false;
    const { bytes } = this;
    for (let at = from, other = otherFrom; at < to; at++, other++) if (bytes[at] !== bytes[other]) return false;
    return true;
  }

  /** NaN where the field is absent or says that the value is unknown. `what` names it in the error for anything else. */
  number(field: number, what: string): number {
    if (field < 0 || field >= this.count) return UNKNOWN;
    const { bytes } = this;
    const from = this.from[field];
    const to = this.to[field];
    if (from === to) return UNKNOWN;
    const value = plainDecimal(bytes, from, to);
    return Number.isNaN(value) ? this.unusualNumber(field, what) : value;
  }

  private unusualNumber(field: number, what: string): number {
    const text = this.text(field);
    const value = parseDecimal(text);
    if (Math.abs(value) < 1e100 || isMissing(text)) return value;
    throw this.error(`expected a number for the ${what}, got ${quoted(text)}`);
  }

  error(message: string): FailureError {
    return inputError(message, this.source.name, this.line);
  }
}
