import type { Scores } from "@sureword/core";
import { numbersIn } from "@sureword/core";

/** Each input's mean and standard deviation in training. */
export type Moments = { readonly means: readonly number[]; readonly spreads: readonly number[] };

/** Sums are taken around the first value, so that a constant column has a spread of exactly 0. */
function meanAndSpread(column: Float64Array): [mean: number, spread: number] {
  const origin = column[0];
  let [sum, squares] = [0, 0];
  for (let row = 0; row < column.length; row++) {
    const offset = column[row] - origin;
    sum += offset;
    squares += offset * offset;
  }
  const shift = sum / column.length;
  return [origin + shift, Math.sqrt(Math.max(0, squares / column.length - shift * shift))];
}

export function momentsOf({ columns }: Scores): Moments {
  const pairs = columns.map(meanAndSpread);
  return { means: pairs.map(([mean]) => mean), spreads: pairs.map(([, spread]) => spread) };
}

export function parseMoments(raw: unknown, inputs: number): Moments {
  return { means: numbersIn(raw, "means", inputs), spreads: numbersIn(raw, "spreads", inputs) };
}

/** The table in standard units, one row after another. An input that was constant in training is 0. */
export function standardRows({ means, spreads }: Moments, { columns, rows }: Scores): Float64Array {
  const values = new Float64Array(rows * columns.length);
  for (const [input, column] of columns.entries()) {
    const scale = spreads[input] > 1e-9 ? 1 / spreads[input] : 0;
    for (let row = 0; row < rows; row++) values[row * columns.length + input] = (column[row] - means[input]) * scale;
  }
  return values;
}

/** Scales sizes to sum to 1. They are equal when all are 0. */
export function asShares(sizes: readonly number[]): number[] {
  const total = sizes.reduce((sum, size) => sum + size, 0);
  return sizes.map((size) => (total > 0 ? size / total : 1 / sizes.length));
}
