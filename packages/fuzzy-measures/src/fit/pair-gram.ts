// The Gram matrix of all min(xᵢ, xⱼ), without multiplying every two of them in every row.
//
// min(xᵢ, xⱼ) is xᵢ where j outranks i, plus xⱼ where i outranks j. So each entry is made of sums of xᵢ xₖ over the rows
// where some j outranks i and some l outranks k. For given i and k, one pass that bins xᵢ xₖ by two w-bit masks of
// outranking criteria gives that sum for w² choices of j and l at once (the method of Four Russians).

import { addScaled, type LazyGram } from "@sureword/numeric";
import { errorColumns, type Samples } from "./samples.js";

/** A mask takes one byte, and four rows' masks share a 32-bit word. */
const WIDEST_MASK = 8;
const ROWS_IN_WORD = 4;
const EVERY_ROW = 0x01010101;

/** The position of {left, right} among the pairs and, where the two are equal, the single criteria. */
function pairIndex(left: number, right: number): number {
  const larger = Math.max(left, right);
  return (larger * (larger + 1)) / 2 + Math.min(left, right);
}

/** Wider masks need fewer passes, but more bins to add up after each. */
function cheapestWidth(size: number, rows: number): number {
  const cost = (width: number): number => Math.ceil(size / width) ** 2 * (rows + 2 * 4 ** width);
  let best = 1;
  for (let width = 2; width <= WIDEST_MASK; width++) if (cost(width) < cost(best)) best = width;
  return best;
}

function markLarger(
  first: Float64Array,
  second: Float64Array,
  [ofFirst, ofSecond]: readonly Int32Array[],
  [firstBit, secondBit]: readonly number[],
): void {
  for (let word = 0, row = 0; word < ofFirst.length; word++, row += ROWS_IN_WORD) {
    const overtakes =
      +(second[row] > first[row]) |
      (+(second[row + 1] > first[row + 1]) << 8) |
      (+(second[row + 2] > first[row + 2]) << 16) |
      (+(second[row + 3] > first[row + 3]) << 24);
    ofFirst[word] |= overtakes << secondBit;
    ofSecond[word] |= (overtakes ^ EVERY_ROW) << firstBit;
  }
}

/** For each criterion and each run of `width` criteria, which of those outrank it in each row. It outranks itself. */
function outrankingMasks(columns: readonly Float64Array[], width: number): Int32Array[][] {
  const runOf = (criterion: number): number => Math.floor(criterion / width);
  const runs = runOf(columns.length - 1) + 1;
  const masks = columns.map(({ length }) => Array.from({ length: runs }, () => new Int32Array(length / ROWS_IN_WORD)));
  columns.forEach((column, second) => {
    masks[second][runOf(second)].fill(EVERY_ROW << (second % width));
    for (let first = 0; first < second; first++) {
      const marked = [masks[first][runOf(second)], masks[second][runOf(first)]];
      markLarger(columns[first], column, marked, [first % width, second % width]);
    }
  });
  return masks;
}

/** Nearly all of the time goes here. Each bin's index is built for two rows at once, in the halves of a word. */
function bin(
  left: Float64Array,
  right: Float64Array,
  high: Int32Array,
  low: Int32Array,
  width: number,
  bins: Float64Array,
): void {
  for (let word = 0, row = 0; word < high.length; word++, row += ROWS_IN_WORD) {
    const even = ((high[word] & 0xff00ff) << width) | (low[word] & 0xff00ff);
    const odd = (((high[word] >> 8) & 0xff00ff) << width) | ((low[word] >> 8) & 0xff00ff);
    bins[even & 0xffff] += left[row] * right[row];
    bins[odd & 0xffff] += left[row + 1] * right[row + 1];
    bins[even >>> 16] += left[row + 2] * right[row + 2];
    bins[odd >>> 16] += left[row + 3] * right[row + 3];
  }
}

/** `bins` has 2^width rows of `length`. Row b of `into` gets the sum of those whose index has bit b. Spoils `bins`. */
function sumByBit(bins: Float64Array, width: number, length: number, into: Float64Array): void {
  into.fill(0);
  for (let bit = width - 1; bit >= 0; bit--) {
    const half = length << bit;
    const start = bit * length;
    for (let index = 0; index < half; index++) {
      const upper = bins[half + index];
      into[start + (index & (length - 1))] += upper;
      bins[index] += upper;
    }
  }
}

/** Rows and columns are in the order of `pairIndex`. */
export function pairGram(samples: Samples): Float64Array {
  const columns = errorColumns(samples, ROWS_IN_WORD * Math.ceil(samples.targets.length / ROWS_IN_WORD));
  const size = columns.length;
  const count = pairIndex(size, 0);
  const width = cheapestWidth(size, columns[0].length);
  const masks = outrankingMasks(columns, width);
  const gram = new Float64Array(count * count);
  const bins = new Float64Array(4 ** width);
  const byHighBit = new Float64Array(width << width);
  const highRows = Array.from({ length: width }, (_, bit) => byHighBit.subarray(bit << width));
  const byLowBit = new Float64Array(width);

  function addRuns(left: number, right: number, leftRun: number, rightRun: number): void {
    bin(columns[left], columns[right], masks[left][leftRun], masks[right][rightRun], width, bins.fill(0));
    sumByBit(bins, width, 1 << width, byHighBit);
    for (let highBit = 0; highBit < Math.min(width, size - leftRun * width); highBit++) {
      sumByBit(highRows[highBit], width, 1, byLowBit);
      const row = pairIndex(left, leftRun * width + highBit);
      for (let lowBit = 0; lowBit < Math.min(width, size - rightRun * width); lowBit++) {
        const column = pairIndex(right, rightRun * width + lowBit);
        gram[row * count + column] += byLowBit[lowBit];
        if (left !== right || leftRun !== rightRun) gram[column * count + row] += byLowBit[lowBit];
      }
    }
  }

  const runs = masks[0].length;
  for (let left = 0; left < size; left++) {
    for (let right = 0; right <= left; right++) {
      for (let leftRun = 0; leftRun < runs; leftRun++) {
        const lastRun = left === right ? leftRun : runs - 1;
        for (let rightRun = 0; rightRun <= lastRun; rightRun++) addRuns(left, right, leftRun, rightRun);
      }
    }
  }
  return gram;
}

/** Rewrites a vector over the pairs as one over the extreme capacities of `mixTwoAdditive`: max = xᵢ + xⱼ − min. */
function toExtremes(byPair: Float64Array, criteria: readonly number[]): Float64Array {
  const size = criteria.length;
  const into = new Float64Array(size * size);
  for (let first = 0; first < size; first++) {
    const single = byPair[pairIndex(criteria[first], criteria[first])];
    into[first * size + first] = single;
    for (let second = 0; second < first; second++) {
      const minimum = byPair[pairIndex(criteria[first], criteria[second])];
      into[second * size + first] = minimum;
      into[first * size + second] = single + into[second * size + second] - minimum;
    }
  }
  return into;
}

type SignedPair = { readonly pair: number; readonly sign: number };

/** The Gram matrix of the extreme 2-additive capacities on some of the criteria of a `pairGram`. */
export function extremeGram(byPair: Float64Array, criteria: readonly number[]): LazyGram {
  const pairs = Math.sqrt(byPair.length);
  const size = criteria.length;
  /** An extreme as a signed sum of pairs. */
  function termsOf(extreme: number): SignedPair[] {
    const [first, second] = [Math.floor(extreme / size), extreme % size];
    const term = (left: number, right: number, sign: number): SignedPair => ({
      pair: pairIndex(criteria[left], criteria[right]),
      sign,
    });
    if (first <= second) return [term(first, second, 1)];
    return [term(first, first, 1), term(second, second, 1), term(first, second, -1)];
  }
  const diagonal = new Float64Array(size * size).map((_, extreme) => {
    const terms = termsOf(extreme);
    let sum = 0;
    for (const left of terms)
      for (const right of terms) sum += left.sign * right.sign * byPair[left.pair * pairs + right.pair];
    return sum;
  });
  function row(extreme: number): Float64Array {
    const products = new Float64Array(pairs);
    for (const { pair, sign } of termsOf(extreme)) addScaled(products, sign, byPair.subarray(pair * pairs), pairs);
    return toExtremes(products, criteria);
  }
  return { diagonal, row };
}
