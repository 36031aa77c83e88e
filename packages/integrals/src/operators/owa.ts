import { additive, type Capacity, normalize, owaCapacity } from "@sureword/fuzzy-measures";
import { choquet } from "./choquet.js";
import { choquetColumns } from "./choquet-columns.js";
import { type Columns, chainOf, checkSize, mapRows, type RowIntegral } from "./rows.js";

/** The ordered weighted average. The first weight goes to the largest value, and the weights are used as given. */
export function owa(weights: ArrayLike<number>, row: ArrayLike<number>): number {
  return choquet(owaCapacity(weights), row);
}

export function owaColumns(weights: ArrayLike<number>, columns: Columns): Float64Array {
  return choquetColumns(owaCapacity(weights), columns);
}

/** The Choquet integral over Q ∘ P, where the quantifier Q joins the running sums of `weights` by straight lines. */
function distortedChoquet(weights: ArrayLike<number>, probability: Capacity): RowIntegral {
  const { levels, size } = owaCapacity(weights);
  checkSize(probability, size, "order weights");
  return (measure, row) => {
    const { order, weights: shares } = chainOf(measure, row);
    let sum = 0;
    for (let rank = 0, before = 0; rank < size; rank++) {
      const position = shares[rank] * size;
      const below = Math.min(Math.floor(position), size - 1);
      const level = levels[below] + (position - below) * (levels[below + 1] - levels[below]);
      sum += row[order[rank]] * (level - before) + row[rank] * 0;
      before = level;
    }
    return sum;
  };
}

/** Torra's weighted OWA: `weights` go to the ranks, largest value first, and `importance` to the criteria. */
export function weightedOwa(weights: ArrayLike<number>, importance: ArrayLike<number>, row: ArrayLike<number>): number {
  const probability = normalize(additive(importance));
  return distortedChoquet(weights, probability)(probability, row);
}

export function weightedOwaColumns(
  weights: ArrayLike<number>,
  importance: ArrayLike<number>,
  columns: Columns,
): Float64Array {
  const probability = normalize(additive(importance));
  return mapRows(distortedChoquet(weights, probability), probability, columns);
}
