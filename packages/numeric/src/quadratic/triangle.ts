import { addScaled, dot } from "./vectors.js";

/** A lower triangular matrix L, as its rows. Row i is read up to entry i. */
export type Triangle = Float64Array[];

/** Solves L x = vector, in place. */
export function solveLower(triangle: Triangle, vector: Float64Array): void {
  for (let row = 0; row < triangle.length; row++) {
    vector[row] = (vector[row] - dot(triangle[row], vector, row)) / triangle[row][row];
  }
}

/** Solves Lᵀ x = vector, in place. */
export function solveUpper(triangle: Triangle, vector: Float64Array): void {
  for (let row = triangle.length - 1; row >= 0; row--) {
    vector[row] /= triangle[row][row];
    addScaled(vector, -vector[row], triangle[row], row);
  }
}

/** Grows a Cholesky factor by the next row of its matrix, which it takes over. Gives the squared pivot. */
export function appendCholeskyRow(triangle: Triangle, row: Float64Array, leastSquaredPivot: number): number {
  const last = triangle.length;
  solveLower(triangle, row);
  const squaredPivot = row[last] - dot(row, row, last);
  row[last] = Math.sqrt(Math.max(squaredPivot, leastSquaredPivot));
  triangle.push(row);
  return squaredPivot;
}

/** Removes a row, and restores the shape by Givens rotations of neighbouring columns, which `onRotation` is told of. */
export function removeRow(
  triangle: Triangle,
  position: number,
  onRotation?: (column: number, cosine: number, sine: number) => void,
): void {
  triangle.splice(position, 1);
  for (let column = position; column < triangle.length; column++) {
    const diagonal = triangle[column][column];
    const excess = triangle[column][column + 1];
    const length = Math.sqrt(diagonal * diagonal + excess * excess);
    const cosine = diagonal / length;
    const sine = excess / length;
    for (let index = column; index < triangle.length; index++) {
      const row = triangle[index];
      const left = row[column];
      row[column] = cosine * left + sine * row[column + 1];
      row[column + 1] = cosine * row[column + 1] - sine * left;
    }
    onRotation?.(column, cosine, sine);
  }
}
