import {
  evidenceKinds,
  findByName,
  inputError,
  type Json,
  type Measure,
  meetsNeed,
  type Recording,
  type Registry,
  type Scores,
} from "@sureword/core";
import { describeEvidence } from "../input/evidence-names.js";

export const isFromTable = ({ origin }: Recording): boolean => origin.format === "table";

/** A column of the user's own table, as a measure. */
export function columnMeasure(name: string): Measure {
  return {
    name,
    needs: [],
    compute(_state: Json, { scores, words }: Recording): Scores {
      const column = scores.get(name);
      return { names: column ? [name] : [], columns: column ? [column] : [], rows: words.length };
    },
  };
}

export function unmetNeed({ needs }: Measure, kinds: readonly string[]): string | undefined {
  return needs.find((need) => !kinds.some((kind) => meetsNeed(kind, need)));
}

/** The named measures, or else all that the recordings have the evidence for. */
export function chooseMeasures(
  recordings: readonly Recording[],
  registry: Registry,
  names?: readonly string[],
): readonly Measure[] {
  if (recordings.some(isFromTable)) {
    const columns = [...new Set(recordings.flatMap(({ scores }) => [...scores.keys()]))].map(columnMeasure);
    const spelt = (name: string): Measure | undefined =>
      columns.find((column) => column.name.toLowerCase() === name.toLowerCase());
    return names?.map((name) => spelt(name) ?? findByName(columns, "column", name)) ?? columns;
  }
  const kinds = [...new Set(recordings.flatMap(evidenceKinds))];
  if (!names) return registry.measures.filter((measure) => unmetNeed(measure, kinds) === undefined);
  return names.map((name) => {
    const measure = findByName(registry.measures, "measure", name);
    const need = unmetNeed(measure, kinds);
    if (need !== undefined) throw inputError(`the measure "${name}" needs ${describeEvidence(need)}`);
    return measure;
  });
}
