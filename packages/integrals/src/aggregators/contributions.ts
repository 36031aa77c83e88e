import type { Scores } from "@sureword/core";

/** Each column's mean: the row from which contributions are measured. */
export function typicalRow({ columns, rows }: Scores): number[] {
  return columns.map((column) => {
    let sum = 0;
    for (let row = 0; row < rows; row++) sum += column[row];
    return Math.min(1, sum / Math.max(1, rows));
  });
}

/**
 * What the score gains as each input in turn goes from its typical value to the row's, averaged over the order of the
 * inputs and its reverse. A row's contributions sum to its score less the typical row's. Where no three inputs interact
 * they are the exact Shapley values of that change.
 */
export function contributionsFrom(
  typical: readonly number[],
  { columns, rows }: Scores,
  score: (columns: readonly Float64Array[]) => Float64Array,
): Float64Array[] {
  const typicalColumns = typical.map((value) => new Float64Array(rows).fill(value));
  const contributions = typical.map(() => new Float64Array(rows));
  const start = score(typicalColumns);
  for (const order of [[...typical.keys()], [...typical.keys()].reverse()]) {
    const current: Float64Array[] = [...typicalColumns];
    let before = start;
    for (const input of order) {
      current[input] = columns[input];
      const after = score(current);
      const contribution = contributions[input];
      for (let row = 0; row < rows; row++) contribution[row] += (after[row] - before[row]) / 2;
      before = after;
    }
  }
  return contributions;
}
