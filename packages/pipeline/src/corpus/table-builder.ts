import { blame, type Json, type Measure, type Recording, type Scores } from "@sureword/core";

/** Runs a measure on one recording, and names it if it fails or breaks its contract. */
export function computeMeasure(measure: Measure, state: Json, recording: Recording): Scores {
  return blame(`measure ${measure.name}`, () => {
    const scores = measure.compute(state, recording);
    if (!Array.isArray(scores?.columns) || scores.names?.length !== scores.columns.length) {
      throw new Error("expected compute to return { names, columns, rows }, with a name for each column");
    }
    const uneven = scores.columns.find((column) => column.length !== recording.words.length);
    if (uneven) {
      throw new Error(`expected ${recording.words.length} values for "${recording.id}", got ${uneven.length}`);
    }
    return scores;
  });
}

/** Columns that are filled a recording at a time. What is never filled stays missing. */
export class TableBuilder {
  readonly #columns = new Map<string, { readonly values: Float64Array; readonly measure: string }>();
  readonly #rows: number;

  constructor(rows: number) {
    this.#rows = rows;
  }

  column(name: string, measure: string): Float64Array {
    const column = this.#columns.get(name) ?? { values: new Float64Array(this.#rows).fill(Number.NaN), measure };
    if (column.measure !== measure) throw new Error(`the column "${name}" is already made by ${column.measure}`);
    this.#columns.set(name, column);
    return column.values;
  }

  /** Copies a recording's scores in at `offset`: all of them, or those of the rows that `wanted` picks. */
  place(measure: string, scores: Scores, offset: number, wanted?: (row: number) => boolean): void {
    for (let index = 0; index < scores.names.length; index++) {
      const from = scores.columns[index];
      const into = blame(`measure ${measure}`, () => this.column(scores.names[index], measure));
      if (!wanted) into.set(from, offset);
      else for (let word = 0; word < from.length; word++) if (wanted(offset + word)) into[offset + word] = from[word];
    }
  }

  measureOf(name: string): string | undefined {
    return this.#columns.get(name)?.measure;
  }

  table(): Scores {
    const columns = [...this.#columns.values()].map(({ values }) => values);
    return { names: [...this.#columns.keys()], columns, rows: this.#rows };
  }
}
