/** A table with one row a word and one column a measure. NaN marks a missing value. */
export interface Scores {
  readonly names: readonly string[];
  readonly columns: readonly Float64Array[];
  readonly rows: number;
}

/** Scores of judged words. */
export interface Labelled extends Scores {
  /** 1 for a correct word and 0 for a wrong one. */
  readonly correct: Uint8Array;
  /** Rows that share a number share a speaker or recording, and must not be parted across folds. */
  readonly groups: Uint32Array;
}

/** Makes a table from named columns, which must be equally long. */
export function scoreTable(columns: Readonly<Record<string, Float64Array>>): Scores {
  const names = Object.keys(columns);
  const rows = names.length === 0 ? 0 : columns[names[0]].length;
  const uneven = names.find((name) => columns[name].length !== rows);
  if (uneven !== undefined) {
    throw new Error(`expected ${rows} rows in column "${uneven}", got ${columns[uneven].length}`);
  }
  return { names, columns: Object.values(columns), rows };
}

/** Fills `into` with the values at the given positions. */
export function gather<Column extends Float64Array | Uint32Array | Uint8Array>(
  values: ArrayLike<number>,
  positions: ArrayLike<number>,
  into: Column,
): Column {
  for (let index = 0; index < positions.length; index++) into[index] = values[positions[index]];
  return into;
}

/** The positions below `count` that pass a test, in order. */
export function rowsWhere(count: number, test: (row: number) => boolean): Uint32Array {
  const rows = new Uint32Array(count);
  let found = 0;
  for (let row = 0; row < count; row++) if (test(row)) rows[found++] = row;
  return rows.subarray(0, found);
}

export function selectRows(table: Labelled, rows: ArrayLike<number>): Labelled {
  return {
    names: table.names,
    columns: table.columns.map((column) => gather(column, rows, new Float64Array(rows.length))),
    rows: rows.length,
    correct: gather(table.correct, rows, new Uint8Array(rows.length)),
    groups: gather(table.groups, rows, new Uint32Array(rows.length)),
  };
}

export function selectColumns<Table extends Scores>(table: Table, positions: readonly number[]): Table {
  return {
    ...table,
    names: positions.map((position) => table.names[position]),
    columns: positions.map((position) => table.columns[position]),
  };
}
