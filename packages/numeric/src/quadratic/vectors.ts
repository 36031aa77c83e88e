export interface SparseVector {
  readonly indices: readonly number[];
  readonly values: readonly number[];
}

/** Compares the product of this vector and the unknowns with `bound`. */
export interface Constraint extends SparseVector {
  readonly bound: number;
}

export function sparseDot({ indices, values }: SparseVector, dense: Float64Array): number {
  let sum = 0;
  for (let entry = 0; entry < indices.length; entry++) sum += values[entry] * dense[indices[entry]];
  return sum;
}

/** The product of the first `length` entries. Four sums let the processor overlap the additions. */
export function dot(left: Float64Array, right: Float64Array, length: number): number {
  let first = 0;
  let second = 0;
  let third = 0;
  let fourth = 0;
  let index = 0;
  for (; index + 3 < length; index += 4) {
    first += left[index] * right[index];
    second += left[index + 1] * right[index + 1];
    third += left[index + 2] * right[index + 2];
    fourth += left[index + 3] * right[index + 3];
  }
  for (; index < length; index++) first += left[index] * right[index];
  return first + second + third + fourth;
}

/** target += factor * source, on the first `length` entries. Unrolled, since the solvers spend most of their time here. */
export function addScaled(target: Float64Array, factor: number, source: Float64Array, length: number): void {
  if (factor === 0) return;
  let index = 0;
  for (; index + 3 < length; index += 4) {
    target[index] += factor * source[index];
    target[index + 1] += factor * source[index + 1];
    target[index + 2] += factor * source[index + 2];
    target[index + 3] += factor * source[index + 3];
  }
  for (; index < length; index++) target[index] += factor * source[index];
}

/** Views of the rows of a square matrix. */
export function rowsOf(matrix: Float64Array, size: number): Float64Array[] {
  if (matrix.length !== size * size) {
    throw new RangeError(`expected a square matrix, got ${matrix.length} entries for ${size} unknowns`);
  }
  return Array.from({ length: size }, (_, row) => matrix.subarray(row * size, (row + 1) * size));
}
