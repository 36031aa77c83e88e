import type { Capacity } from "./types.js";

/** A row's criteria from the largest value down. One is reused from row to row. */
export interface Ranking {
  /** The criterion at each rank. */
  readonly order: Int32Array;
  /** The rank of each criterion. */
  readonly ranks: Int32Array;
}

export function emptyRanking(size: number): Ranking {
  return { order: new Int32Array(size), ranks: new Int32Array(size) };
}

/** Ties keep the order of the criteria. Counting beats sorting here, since it has no branch to mispredict. */
export function rankRow(row: ArrayLike<number>, { order, ranks }: Ranking): void {
  for (let criterion = 0; criterion < ranks.length; criterion++) {
    const value = row[criterion];
    let rank = 0;
    for (let earlier = 0; earlier < criterion; earlier++) {
      const overtakes = +(value > row[earlier]);
      ranks[earlier] += overtakes;
      rank += overtakes ^ 1;
    }
    ranks[criterion] = rank;
  }
  for (let criterion = 0; criterion < ranks.length; criterion++) order[ranks[criterion]] = criterion;
}

/** Fills `into` with μ of the first 1, 2, … n criteria of a ranking. */
export function weighChain(source: Capacity, { order, ranks }: Ranking, into: Float64Array): void {
  const { size } = source;
  if (source.form === "cardinal") {
    for (let rank = 0; rank < size; rank++) into[rank] = source.levels[rank + 1];
  } else if (source.form === "table") {
    for (let rank = 0, subset = 0; rank < size; rank++) {
      subset |= 1 << order[rank];
      into[rank] = source.values[subset];
    }
  } else {
    into.fill(0);
    for (let index = 0; index < source.terms.length; index++) {
      const { members, coefficient } = source.terms[index];
      let last = 0;
      for (let member = 0; member < members.length; member++) last = Math.max(last, ranks[members[member]]);
      into[last] += coefficient;
    }
    for (let rank = 1; rank < size; rank++) into[rank] += into[rank - 1];
  }
}

/** Copies one row of a table that is stored by column. */
export function readRow(columns: readonly Float64Array[], row: number, into: Float64Array): Float64Array {
  for (let criterion = 0; criterion < into.length; criterion++) into[criterion] = columns[criterion][row];
  return into;
}
