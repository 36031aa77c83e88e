import type { AnyCapacity } from "@sureword/fuzzy-measures";
import { type Columns, chainOf, mapRows } from "./rows.js";

/** The Sugeno integral: the largest t such that the criteria at or above t weigh at least t. No value may be negative. */
export function sugeno(measure: AnyCapacity, row: ArrayLike<number>): number {
  const { order, weights } = chainOf(measure, row);
  let result = 0;
  for (let rank = 0; rank < order.length; rank++) {
    if (Number.isNaN(row[rank])) return Number.NaN;
    if (row[rank] < 0) throw new RangeError(`the Sugeno integral expects values of 0 or more, got ${row[rank]}`);
    result = Math.max(result, Math.min(row[order[rank]], weights[rank]));
  }
  return result;
}

export function sugenoColumns(measure: AnyCapacity, columns: Columns): Float64Array {
  return mapRows(sugeno, measure, columns);
}
