/** A view of numbers as a matrix. Its entry (i, j) is `values[i * rowStep + j * columnStep]`. */
export interface Matrix {
  readonly values: Float64Array;
  readonly rows: number;
  readonly columns: number;
  readonly rowStep: number;
  readonly columnStep: number;
}

/** `values` holds one row after another, each starting `rowStep` after the last. */
export function matrix(values: Float64Array, rows: number, columns: number, rowStep: number = columns): Matrix {
  return { values, rows, columns, rowStep, columnStep: 1 };
}

export function transposed({ values, rows, columns, rowStep, columnStep }: Matrix): Matrix {
  return { values, rows: columns, columns: rows, rowStep: columnStep, columnStep: rowStep };
}

/**
 * target += left · right, or with `onlyLower` at least the entries up to the diagonal. It works on tiles of three by
 * three, whose sums stay in registers, so each number read serves three products. A tile that hangs over an edge
 * repeats the last row or column and drops those sums. That is why the function is long.
 */
export function addProduct(target: Matrix, left: Matrix, right: Matrix, onlyLower: boolean = false): void {
  const { values: sums, rows, columns, rowStep, columnStep } = target;
  const { values: leftValues, columns: depth, columnStep: leftStep } = left;
  const { values: rightValues, rowStep: rightStep } = right;
  for (let row = 0; row < rows; row += 3) {
    const toMiddle = row + 1 < rows ? left.rowStep : 0;
    const toBottom = row + 2 < rows ? 2 * left.rowStep : 0;
    for (let column = 0; column < (onlyLower ? row + 1 : columns); column += 3) {
      const toSecond = column + 1 < columns ? right.columnStep : 0;
      const toThird = column + 2 < columns ? 2 * right.columnStep : 0;
      let top1 = 0;
      let top2 = 0;
      let top3 = 0;
      let middle1 = 0;
      let middle2 = 0;
      let middle3 = 0;
      let bottom1 = 0;
      let bottom2 = 0;
      let bottom3 = 0;
      let leftAt = row * left.rowStep;
      let rightAt = column * right.columnStep;
      // Each "| 0" spares a check for overflow.
      for (let remaining = depth; remaining > 0; remaining--) {
        const first = rightValues[rightAt];
        const second = rightValues[(rightAt + toSecond) | 0];
        const third = rightValues[(rightAt + toThird) | 0];
        const top = leftValues[leftAt];
        top1 += top * first;
        top2 += top * second;
        top3 += top * third;
        const middle = leftValues[(leftAt + toMiddle) | 0];
        middle1 += middle * first;
        middle2 += middle * second;
        middle3 += middle * third;
        const bottom = leftValues[(leftAt + toBottom) | 0];
        bottom1 += bottom * first;
        bottom2 += bottom * second;
        bottom3 += bottom * third;
        leftAt = (leftAt + leftStep) | 0;
        rightAt = (rightAt + rightStep) | 0;
      }
      const at = row * rowStep + column * columnStep;
      const room = columns - column;
      addThree(sums, at, columnStep, room, top1, top2, top3);
      if (row + 1 < rows) addThree(sums, at + rowStep, columnStep, room, middle1, middle2, middle3);
      if (row + 2 < rows) addThree(sums, at + 2 * rowStep, columnStep, room, bottom1, bottom2, bottom3);
    }
  }
}

function addThree(
  sums: Float64Array,
  at: number,
  step: number,
  room: number,
  first: number,
  second: number,
  third: number,
): void {
  sums[at] += first;
  if (room > 1) sums[at + step] += second;
  if (room > 2) sums[at + 2 * step] += third;
}
