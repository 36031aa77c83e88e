/**
 * Factors a symmetric positive semi-definite matrix (row-major; only the lower triangle is read), and returns a solver
 * for it. An unknown that the earlier ones already account for gets 0, so duplicate columns do no harm.
 */
export function choleskySolver(matrix: Float64Array, size: number): (right: ArrayLike<number>) => Float64Array {
  const lower = new Float64Array(size * size);
  const inverseDiagonal = new Float64Array(size);
  for (let row = 0; row < size; row++) {
    for (let column = 0; column <= row; column++) {
      let sum = matrix[row * size + column];
      for (let k = 0; k < column; k++) sum -= lower[row * size + k] * lower[column * size + k];
      if (column < row) lower[row * size + column] = sum * inverseDiagonal[column];
      else inverseDiagonal[row] = sum > 1e-12 * matrix[row * size + row] ? 1 / Math.sqrt(sum) : 0;
    }
  }
  return (right) => {
    const solution = Float64Array.from(right);
    for (let row = 0; row < size; row++) {
      for (let k = 0; k < row; k++) solution[row] -= lower[row * size + k] * solution[k];
      solution[row] *= inverseDiagonal[row];
    }
    for (let row = size - 1; row >= 0; row--) {
      solution[row] *= inverseDiagonal[row];
      for (let k = 0; k < row; k++) solution[k] -= lower[row * size + k] * solution[row];
    }
    return solution;
  };
}
