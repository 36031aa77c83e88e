import { decodeText, type FailureError, inputError } from "@sureword/core";
import { plainDecimal } from "@sureword/transcripts";

export const NEWLINE = 10;
/** This byte and all below it part fields. */
export const SPACE = 32;
const RETURN = 13;
const ZERO = 48;
const LONGEST_NUMBER = 400;
const HEAD_BYTES = 65536;
const SHOWN_BYTES = 40;

function parseRareNumber(bytes: Uint8Array, start: number, end: number): number {
  let text = "";
  for (let at = start; at < end && end - start <= LONGEST_NUMBER; at++) text += String.fromCharCode(bytes[at]);
  if (/^[-+]?inf(inity)?$/i.test(text)) return text.startsWith("-") ? -Infinity : Infinity;
  return /^[-+]?[\d.]+(e[-+]?\d+)?$/i.test(text) ? Number(text) : Number.NaN;
}

/** The decimal number in a run of bytes, or NaN. Plain decimals make no string. */
export function parseNumber(bytes: Uint8Array, start: number, end: number): number {
  const value = plainDecimal(bytes, start, end);
  return Number.isNaN(value) ? parseRareNumber(bytes, start, end) : value;
}

/** Walks the lines and blank-parted fields of a file's bytes. Evidence runs to gigabytes, so it makes no strings. */
export class Scanner {
  /** The current field. The search for the next one begins at `end`. */
  start = 0;
  end = 0;
  line: number;
  readonly bytes: Uint8Array;
  private started = false;

  constructor(
    bytes: Uint8Array,
    readonly file: string,
    firstLine = 1,
  ) {
    // A plain view, since loops that meet both it and Node's Buffer run slower.
    this.bytes = new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
    this.line = firstLine;
    if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) this.end = 3;
    const head = this.bytes.subarray(0, HEAD_BYTES);
    if (firstLine === 1 && !head.includes(NEWLINE) && head.subarray(0, -1).includes(RETURN)) {
      throw this.error("expected lines that end in LF or CRLF, but these end in CR alone");
    }
  }

  /** Moves to the first field of the next line that has one. */
  nextLine(): boolean {
    const { bytes } = this;
    let at = this.end;
    if (this.started) while (at < bytes.length && bytes[at] !== NEWLINE) at++;
    this.started = true;
    for (; at < bytes.length && bytes[at] <= SPACE; at++) if (bytes[at] === NEWLINE) this.line++;
    this.end = at;
    return this.nextField();
  }

  /** Moves to the next field of this line, if there is one. */
  nextField(): boolean {
    const { bytes } = this;
    let at = this.end;
    while (at < bytes.length && bytes[at] <= SPACE && bytes[at] !== NEWLINE) at++;
    this.start = at;
    while (at < bytes.length && bytes[at] > SPACE) at++;
    this.end = at;
    return at > this.start;
  }

  text(start: number = this.start, end: number = this.end): string {
    return decodeText(this.bytes.subarray(start, end));
  }

  /** The current field and the rest of its line. */
  fields(): string[] {
    const { start, bytes } = this;
    const newline = bytes.indexOf(NEWLINE, start);
    this.end = newline < 0 ? bytes.length : newline;
    return this.text().match(/[^\0- ]+/g) ?? [];
  }

  /** Any number short of the size at which sums of them lose all meaning. */
  number(what: string, start: number = this.start, end: number = this.end): number {
    const value = parseNumber(this.bytes, start, end);
    if (Math.abs(value) < 1e15) return value;
    throw this.unexpected(what, start, end);
  }

  wholeNumber(what: string, start: number = this.start, end: number = this.end): number {
    let value = end > start ? 0 : -1;
    for (let at = start; at < end && value >= 0; at++) {
      const digit = this.bytes[at] - ZERO;
      value = digit >= 0 && digit <= 9 && value < 2e8 ? value * 10 + digit : -1;
    }
    if (value >= 0) return value;
    throw this.unexpected(what, start, end);
  }

  unexpected(what: string, start: number = this.start, end: number = this.end): FailureError {
    const found = end > start ? JSON.stringify(this.text(start, Math.min(end, start + SHOWN_BYTES))) : "nothing";
    return this.error(`expected ${what}, got ${found}`);
  }

  error(message: string): FailureError {
    return inputError(message, this.file, this.line);
  }
}
