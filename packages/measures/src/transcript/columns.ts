import type { Recording, Scores } from "@sureword/core";

/** Gives a function that names a measure's columns `measure:part`, in the order of `parts`. */
export function namedColumns(measure: string, parts: readonly string[]): (...columns: Float64Array[]) => Scores {
  const names = parts.map((part) => `${measure}:${part}`);
  return (...columns) => ({ names, columns, rows: columns[0].length });
}

export function scoreOf({ scores, words }: Recording, name: string): Float64Array {
  return scores.get(name) ?? new Float64Array(words.length).fill(Number.NaN);
}
