import { type AnyCapacity, type Capacity, type KAdditiveCapacity, shapley, toCapacity } from "@sureword/fuzzy-measures";
import { choquet } from "./choquet.js";
import { KERNELS } from "./kernels.generated.js";
import { type Columns, checkColumns, mapRows } from "./rows.js";

/** Up to here a compact form is faster as a table, which is small. */
const MOST_EXPANDED_CRITERIA = 10;
/** Few enough rows that a block of every column stays in the cache. */
const BLOCK_ROWS = 1024;

function addValues(into: Float64Array, weight: number, column: Float64Array): void {
  for (let row = 0; row < into.length; row++) into[row] += weight * column[row];
}

function addDistances(into: Float64Array, weight: number, left: Float64Array, right: Float64Array): void {
  for (let row = 0; row < into.length; row++) into[row] += weight * Math.abs(left[row] - right[row]);
}

/** Grabisch's form for order 2, Σ φᵢ xᵢ − ½ Σ Iᵢⱼ |xᵢ − xⱼ|, needs no ranking. */
function integratePairs(source: KAdditiveCapacity, columns: readonly Float64Array[], into: Float64Array): void {
  const importance = shapley(source);
  const pairs = source.terms.filter((term) => term.members.length === 2);
  for (let start = 0; start < into.length; start += BLOCK_ROWS) {
    const [sums, ...block] = [into, ...columns].map((column) => column.subarray(start, start + BLOCK_ROWS));
    for (const [criterion, column] of block.entries()) addValues(sums, importance[criterion], column);
    for (const { members, coefficient } of pairs)
      addDistances(sums, -coefficient / 2, block[members[0]], block[members[1]]);
  }
}

function hasPairForm(source: Capacity): source is KAdditiveCapacity {
  return (
    source.form === "k-additive" && (source.order === 1 || (source.order === 2 && source.size > MOST_EXPANDED_CRITERIA))
  );
}

/** The Choquet integral of each row of a table with one column for each criterion. */
export function choquetColumns(measure: AnyCapacity, given: Columns): Float64Array {
  const source = toCapacity(measure);
  if (!hasPairForm(source) && source.size > KERNELS.length) return mapRows(choquet, source, given);
  const columns = checkColumns(source, given);
  const results = new Float64Array(columns[0].length);
  if (hasPairForm(source)) integratePairs(source, columns, results);
  else KERNELS[source.size - 1](source.values, columns, results);
  return results;
}
