/** Scores sorted once, as runs of tied values from the lowest up. Every curve and rank metric reads this. */
export interface Ranking {
  /** Rows from the lowest score to the highest. */
  readonly order: Uint32Array;
  /** Each run's score, and how many right and wrong words it has. */
  readonly values: Float64Array;
  readonly right: Uint32Array;
  readonly wrong: Uint32Array;
  readonly totalRight: number;
  readonly totalWrong: number;
}

const DIGIT_BITS = 11;
const DIGIT_MASK = (1 << DIGIT_BITS) - 1;

/** Reorders `order` by 32-bit keys that lie beside it, keeping ties in place. Uses up both arrays. */
function radixSort(firstKeys: Uint32Array, firstOrder: Uint32Array): Uint32Array {
  const count = firstKeys.length;
  let [keys, order] = [firstKeys, firstOrder];
  let [nextKeys, nextOrder]: Uint32Array[] = [new Uint32Array(count), new Uint32Array(count)];
  for (let shift = 0; shift < 32; shift += DIGIT_BITS) {
    const starts = new Uint32Array(DIGIT_MASK + 2);
    for (let index = 0; index < count; index++) starts[((keys[index] >>> shift) & DIGIT_MASK) + 1]++;
    for (let digit = 0; digit <= DIGIT_MASK; digit++) starts[digit + 1] += starts[digit];
    for (let index = 0; index < count; index++) {
      const place = starts[(keys[index] >>> shift) & DIGIT_MASK]++;
      nextKeys[place] = keys[index];
      nextOrder[place] = order[index];
    }
    [keys, nextKeys, order, nextOrder] = [nextKeys, keys, nextOrder, order];
  }
  return order;
}

/** The rows in order of score. Sorts on the bits of each double, since a comparator is ten times as slow. */
function sortByBits(scores: Float64Array): Uint32Array {
  const count = scores.length;
  const halves = new Int32Array(scores.buffer, scores.byteOffset, 2 * count);
  const keys = new Uint32Array(count);
  const rows = new Uint32Array(count);
  // Flipping every bit of a negative number, and the sign of any other, makes the bits sort as the numbers do.
  for (let row = 0; row < count; row++) {
    rows[row] = row;
    keys[row] = halves[2 * row] ^ (halves[2 * row + 1] >> 31);
  }
  const byLowHalf = radixSort(keys, rows);
  for (let index = 0; index < count; index++) {
    const high = halves[2 * byLowHalf[index] + 1];
    keys[index] = high ^ ((high >> 31) | 0x80000000);
  }
  return radixSort(keys, byLowHalf);
}

const TABLE_BITS = 15;

/**
 * Gives each row a slot of `table`, the same for equal scores, and counts the rows of each slot in `sizes`. False once
 * half the slots are taken.
 */
function fillSlots(scores: Float64Array, slots: Uint16Array, table: Float64Array, sizes: Uint32Array): boolean {
  const halves = new Int32Array(scores.buffer, scores.byteOffset, 2 * scores.length);
  let free = table.length / 2;
  for (let row = 0; row < scores.length && free > 0; row++) {
    let slot = Math.imul(halves[2 * row] ^ halves[2 * row + 1], 0x9e3779b1) >>> (32 - TABLE_BITS);
    while (sizes[slot] > 0 && table[slot] !== scores[row]) slot = (slot + 1) & (table.length - 1);
    if (sizes[slot]++ === 0) free--;
    table[slot] = scores[row];
    slots[row] = slot;
  }
  return free > 0;
}

function placeRows(slots: Uint16Array, starts: Uint32Array): Uint32Array {
  const order = new Uint32Array(slots.length);
  for (let row = 0; row < slots.length; row++) order[starts[slots[row]]++] = row;
  return order;
}

/** Most recognisers write a few decimals. Then only the distinct scores are sorted, and the rows are placed in one pass. */
function sortRows(scores: Float64Array): Uint32Array {
  if (scores.length < 2 ** TABLE_BITS) return sortByBits(scores);
  const slots = new Uint16Array(scores.length);
  const table = new Float64Array(2 ** TABLE_BITS);
  const sizes = new Uint32Array(table.length);
  if (!fillSlots(scores, slots, table, sizes)) return sortByBits(scores);
  const taken: number[] = [];
  for (let slot = 0; slot < sizes.length; slot++) if (sizes[slot] > 0) taken.push(slot);
  const starts = new Uint32Array(table.length);
  let start = 0;
  for (const place of sortByBits(Float64Array.from(taken, (slot) => table[slot]))) {
    starts[taken[place]] = start;
    start += sizes[taken[place]];
  }
  return placeRows(slots, starts);
}

export function rank(scores: Float64Array, correct: Uint8Array): Ranking {
  const count = scores.length;
  if (correct.length !== count) throw new Error(`expected ${count} labels, got ${correct.length}`);
  const order = sortRows(scores);
  const values = new Float64Array(count);
  const right = new Uint32Array(count);
  const wrong = new Uint32Array(count);
  let runs = 0;
  let totalRight = 0;
  for (let index = 0; index < count; index++) {
    const row = order[index];
    if (runs === 0 || scores[row] !== values[runs - 1]) values[runs++] = scores[row];
    right[runs - 1] += correct[row];
    wrong[runs - 1] += 1 - correct[row];
    totalRight += correct[row];
  }
  if (Number.isNaN(values[0]) || Number.isNaN(values[runs - 1] ?? 0)) throw new Error("expected scores, got NaN");
  return {
    order,
    values: values.subarray(0, runs),
    right: right.subarray(0, runs),
    wrong: wrong.subarray(0, runs),
    totalRight,
    totalWrong: count - totalRight,
  };
}
