import { NEWLINE, type Scanner, SPACE } from "../text/scanner.js";

const BACKSLASH = 92;
/** With this many bits for each n-gram, about one unwanted line in 32 gets through. */
const BITS_EACH = 32;
const MOST_BITS = 2 ** 30;

function addByte(hash: number, byte: number): number {
  return (Math.imul(hash, 31) + byte) | 0;
}

export function hashSpelling(bytes: Uint8Array): number {
  return bytes.reduce(addByte, 0);
}

export function extendHash(context: number, spelling: number): number {
  return Math.imul(context ^ (context >>> 15) ^ spelling, 0x9e3779b1);
}

/** A Bloom filter of the n-grams that some transcripts need, which are a few in a hundred of a large model's. */
export class Sieve {
  private readonly bits: Int32Array;
  private readonly shift: number;

  constructor(hashes: readonly number[]) {
    this.shift = Math.clz32(Math.min(MOST_BITS - 1, (hashes.length + 1) * BITS_EACH));
    this.bits = new Int32Array(2 ** (32 - this.shift - 5));
    for (const hash of hashes) this.bits[hash >>> (this.shift + 5)] |= 1 << (hash >>> this.shift);
  }

  /**
   * Moves from the current line to the end of the run of lines after it that hold unwanted n-grams, and counts them.
   * Anything unusual stops it, and is left to the reader. Nearly all of a model's bytes pass through this one loop.
   */
  skipUnwanted(scanner: Scanner, order: number): number {
    const { bits, shift } = this;
    const { bytes } = scanner;
    // With a newline ahead, the inner loops need no other bound.
    const last = bytes.lastIndexOf(NEWLINE);
    let passed = scanner.end;
    let skipped = 0;
    while (passed < last && bytes[passed] !== NEWLINE) passed++;
    while (passed < last && bytes[passed + 1] > SPACE && bytes[passed + 1] !== BACKSLASH) {
      let at = passed + 2;
      let byte = bytes[at];
      while (byte > SPACE) byte = bytes[++at];
      let hash = 0;
      let words = 0;
      for (; words < order; words++) {
        while (byte <= SPACE && byte !== NEWLINE) byte = bytes[++at];
        if (byte === NEWLINE) break;
        let spelling = 0;
        for (; byte > SPACE; byte = bytes[++at]) spelling = addByte(spelling, byte);
        hash = extendHash(hash, spelling);
      }
      if (words < order || bits[hash >>> (shift + 5)] & (1 << (hash >>> shift))) break;
      while (byte !== NEWLINE) byte = bytes[++at];
      passed = at;
      skipped++;
    }
    scanner.end = passed;
    scanner.line += skipped;
    return skipped;
  }
}
