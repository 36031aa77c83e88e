import { type AnyCapacity, toCapacity } from "@sureword/fuzzy-measures";
import { choquet } from "./choquet.js";
import { choquetColumns } from "./choquet-columns.js";
import { type Columns, checkColumns } from "./rows.js";

function gain(value: number): number {
  return Math.max(value, 0);
}

function loss(value: number): number {
  return Math.max(-value, 0);
}

/** The Šipoš, or symmetric Choquet, integral: that of the gains less that of the losses. */
export function sipos(measure: AnyCapacity, row: ArrayLike<number>): number {
  return choquet(measure, Array.from(row, gain)) - choquet(measure, Array.from(row, loss));
}

export function siposColumns(measure: AnyCapacity, given: Columns): Float64Array {
  const columns = checkColumns(toCapacity(measure), given);
  const [gains, losses] = [gain, loss].map((part) =>
    choquetColumns(
      measure,
      columns.map((column) => column.map(part)),
    ),
  );
  return gains.map((value, row) => value - losses[row]);
}
