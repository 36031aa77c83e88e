/*
 * sclite's costs are 4 for a substitution and 3 for a gap, so a path that has used i and j tokens costs
 * 3 (i + j) - 2 score, where a match scores 3, a substitution 1 and a gap 0. Neighbouring cells of the best-score table
 * differ by 0 to 3. A column's differences fit in three bit planes ("at least 1", "at least 2", "3"), and one integer
 * operation then works on 32 cells, as in Myers (1999). Rows are reference tokens and columns are hypothesis tokens.
 */

/** Rows in a block: the bits of an integer. */
export const BLOCK = 32;
export const PLANES = 3;

/** Work space that is kept between calls, since allocating it would cost more than aligning a sentence. */
let matchMasks = new Int32Array(0);
let carries = new Uint8Array(0);

function largest(tokens: Uint32Array): number {
  let found = 0;
  for (let index = 0; index < tokens.length; index++) if (tokens[index] > found) found = tokens[index];
  return found;
}

/** A number above every token. */
export function tokenCount(reference: Uint32Array, hypothesis: Uint32Array): number {
  return Math.max(largest(reference), largest(hypothesis)) + 1;
}

/** Call before a sweep. False if the tokens are too sparse to index a table, which a lexicon's never are. */
export function reserveTokens(reference: Uint32Array, hypothesis: Uint32Array): boolean {
  const count = tokenCount(reference, hypothesis);
  if (count > Math.max(reference.length + hypothesis.length, 2 ** 22)) return false;
  if (matchMasks.length < count) matchMasks = new Int32Array(2 * count);
  return true;
}

/** Starts a strip of columns, whose top edge can be followed only by insertions. */
export function startStrip(width: number): void {
  if (carries.length < width) carries = new Uint8Array(2 * width);
  else carries.fill(0, 0, width);
}

/**
 * Moves one block of rows across the columns `from` to `to`, below the block that was moved last, and updates its planes.
 * For each column, any `trace` gets two words from `traceAt` on: the rows where a substitution is not among the best steps,
 * and those where an insertion is not. This is the hot loop, so it is written out in full.
 */
export function advanceBlock(
  reference: Uint32Array,
  hypothesis: Uint32Array,
  block: number,
  from: number,
  to: number,
  planes: Int32Array,
  trace?: Int32Array,
  traceAt: number = 0,
): void {
  const masks = matchMasks;
  const carried = carries;
  const firstRow = block * BLOCK;
  const lastRow = Math.min(reference.length, firstRow + BLOCK);
  for (let row = firstRow; row < lastRow; row++) masks[reference[row]] |= 1 << (row - firstRow);
  let down1 = planes[PLANES * block];
  let down2 = planes[PLANES * block + 1];
  let down3 = planes[PLANES * block + 2];
  for (let column = 0, width = to - from; column < width; column++) {
    const match = masks[hypothesis[from + column]];
    const carry = carried[column];
    // A gain across passes down through rows that gained nothing, just as a carry passes through the ones of a sum.
    const flat = ~down1;
    const start3 = match & flat;
    const above3 = (start3 + flat + (carry >> 2)) ^ start3 ^ flat;
    const offer3 = match | above3;
    const start2 = offer3 & ~down2;
    const pass2 = flat | start2;
    const above2 = (start2 + pass2 + ((carry >> 1) & 1)) ^ start2 ^ pass2;
    const offer2 = match | above2;
    const across1 = flat | (offer2 & ~down2) | (offer3 & ~down3);
    const across2 = start2 | (offer2 & flat);
    const level = ~((across1 << 1) | (carry & 1));
    carried[column] = (across1 >>> 31) | ((across2 >>> 31) << 1) | (((offer3 & flat) >>> 31) << 2);
    const diagonal2 = down2 | offer2;
    const diagonal3 = down3 | offer3;
    down1 = level | (diagonal2 & ~above2) | (diagonal3 & ~above3);
    down2 = (diagonal2 & level) | (diagonal3 & ~above2);
    down3 = diagonal3 & level;
    if (trace === undefined) continue;
    trace[traceAt + 2 * column] = diagonal2;
    trace[traceAt + 2 * column + 1] = across1;
  }
  planes[PLANES * block] = down1;
  planes[PLANES * block + 1] = down2;
  planes[PLANES * block + 2] = down3;
  for (let row = firstRow; row < lastRow; row++) masks[reference[row]] = 0;
}

function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The score gained over the first `rows` rows of a block. */
export function blockGain(planes: Int32Array, block: number, rows: number = BLOCK): number {
  const mask = rows >= BLOCK ? -1 : ~(-1 << rows);
  const at = PLANES * block;
  return countBits(planes[at] & mask) + countBits(planes[at + 1] & mask) + countBits(planes[at + 2] & mask);
}
