import { type AnyCapacity, toCapacity, weighChain } from "@sureword/fuzzy-measures";
import { chainOf } from "./rows.js";

/** The Choquet integral: each value times what its criterion adds to those with larger values. Any may be negative. */
export function choquet(measure: AnyCapacity, row: ArrayLike<number>): number {
  const { order, weights } = chainOf(measure, row);
  let sum = 0;
  let missing = 0;
  for (let rank = 0, before = 0; rank < order.length; before = weights[rank++]) {
    sum += row[order[rank]] * (weights[rank] - before);
    // A NaN has no rank, so the order may leave it out.
    missing += row[rank] * 0;
  }
  return sum + missing;
}

/**
 * Each criterion's value times the weight that it gets in this row. The parts sum to the integral. Tied criteria get
 * the mean of their weights when the tie is broken one way and the opposite way.
 */
export function choquetParts(measure: AnyCapacity, row: ArrayLike<number>): Float64Array {
  const chain = chainOf(measure, row);
  const { order, ranks, weights } = chain;
  const parts = new Float64Array(order.length);
  const addHalf = (): void =>
    order.forEach((criterion, rank) => {
      parts[criterion] += (weights[rank] - (rank > 0 ? weights[rank - 1] : 0)) / 2;
    });
  addHalf();
  order.sort((left, right) => row[right] - row[left] || right - left);
  for (const [rank, criterion] of order.entries()) ranks[criterion] = rank;
  weighChain(toCapacity(measure), chain, weights);
  addHalf();
  return parts.map((weight, criterion) => weight * row[criterion]);
}
