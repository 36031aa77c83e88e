import { dot } from "@sureword/numeric";
import { emptyRanking, rankRow, readRow } from "../forms/chain.js";
import { countMembers } from "../forms/subsets.js";
import { KERNELS } from "./kernels.generated.js";
import type { Samples } from "./samples.js";

/** A row's upper-level sets from the smallest up, each with the drop to the next value. The last drop is to 0. */
export interface Chain {
  readonly subsets: Int32Array;
  readonly gaps: Float64Array;
}

/** Gives a function that finds a row's chain, always in the same arrays. The integral is the sum of gap × μ(subset). */
export function chainFinder(size: number): (row: ArrayLike<number>) => Chain {
  const ranking = emptyRanking(size);
  const chain = { subsets: new Int32Array(size), gaps: new Float64Array(size) };
  return (row) => {
    rankRow(row, ranking);
    const { order } = ranking;
    for (let rank = 0, subset = 0; rank < size; rank++) {
      subset |= 1 << order[rank];
      chain.subsets[rank] = subset;
      chain.gaps[rank] = rank + 1 < size ? row[order[rank]] - row[order[rank + 1]] : row[order[rank]];
    }
    return chain;
  };
}

function mirrorLowerTriangle(matrix: Float64Array, size: number): Float64Array {
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < row; column++) matrix[column * size + row] = matrix[row * size + column];
  }
  return matrix;
}

/** The Gram matrix of the errors over the non-empty subsets, in one pass: a row touches only the subsets of its chain. */
export function chainGram({ columns, targets, shares }: Samples): Float64Array {
  const size = columns.length;
  const unknowns = 2 ** size - 1;
  const gram = new Float64Array(unknowns * unknowns);
  const ranks = new Uint8Array(unknowns).map((_, above) => countMembers(above));
  KERNELS[size - 1](columns, targets, shares, ranks, gram);
  return mirrorLowerTriangle(gram, unknowns);
}

/** Few enough rows that a block of every feature stays in the cache. */
const BLOCK_ROWS = 256;

/** The Gram matrix of `count` features, which `describe` computes from each row. */
export function featureGram(
  columns: readonly Float64Array[],
  count: number,
  describe: (row: Float64Array) => ArrayLike<number>,
): Float64Array {
  const gram = new Float64Array(count * count);
  const block = Array.from({ length: count }, () => new Float64Array(BLOCK_ROWS));
  const values = new Float64Array(columns.length);
  for (let start = 0, rows = columns[0].length; start < rows; start += BLOCK_ROWS) {
    const length = Math.min(BLOCK_ROWS, rows - start);
    for (let row = 0; row < length; row++) {
      const features = describe(readRow(columns, start + row, values));
      for (let feature = 0; feature < count; feature++) block[feature][row] = features[feature];
    }
    for (let left = 0; left < count; left++) {
      for (let right = 0; right <= left; right++) gram[left * count + right] += dot(block[left], block[right], length);
    }
  }
  return mirrorLowerTriangle(gram, count);
}

/** vectorᵀ gram vector, which rounding must not take below zero. */
export function quadraticForm(gram: Float64Array, vector: Float64Array): number {
  const size = vector.length;
  return Math.max(
    0,
    vector.reduce((sum, entry, row) => sum + entry * dot(gram.subarray(row * size), vector, size), 0),
  );
}
