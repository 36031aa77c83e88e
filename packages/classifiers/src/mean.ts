import type { Aggregator, Scores } from "@sureword/core";
import { numericOptions } from "@sureword/core";

export const mean: Aggregator<unknown, null> = {
  name: "mean",
  summary: "The arithmetic mean of the measures",
  stateVersion: 1,
  traits: { monotone: true, idempotent: true },
  ...numericOptions({}),
  parseState: () => null,
  fit: () => null,
  score(_state: null, { columns, rows }: Scores): Float64Array {
    const scores = new Float64Array(rows);
    for (const column of columns) for (let row = 0; row < rows; row++) scores[row] += column[row];
    for (let row = 0; row < rows; row++) scores[row] /= columns.length;
    return scores;
  },
};
