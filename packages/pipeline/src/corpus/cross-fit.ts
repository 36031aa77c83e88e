import {
  blame,
  evidenceKinds,
  type Json,
  type LabelledRecording,
  type Measure,
  type MeasureContext,
  UNJUDGED,
} from "@sureword/core";
import { unmetNeed } from "./choose-measures.js";
import type { Grouped } from "./groups.js";
import { computeMeasure, TableBuilder } from "./table-builder.js";

type Rows = (row: number) => boolean;

/** Measures learn from the labels of some words, and are then computed for others. */
export interface Pass {
  readonly learnFrom: Rows;
  readonly computeFor: Rows;
}

export interface CrossFitContext extends MeasureContext {
  progress?(label: string, share: number): void;
}

/** The recordings that have a label to learn from, with every other label hidden. */
function visibleLabels({ recordings, offsets }: Grouped, learnFrom: Rows): LabelledRecording[] {
  return recordings.flatMap(({ deletionsBefore: _, reference: __, ...recording }, index) => {
    const labels = recording.labels.map((label, word) => (learnFrom(offsets[index] + word) ? label : UNJUDGED));
    return labels.some((label) => label !== UNJUDGED) ? [{ ...recording, labels }] : [];
  });
}

/** Goes through JSON, so that a measure computes here exactly as it will from a saved model. */
function fitMeasure(measure: Measure, recordings: readonly LabelledRecording[], context: MeasureContext): Json {
  if (!measure.fit) return null;
  const usable = recordings.filter((recording) => unmetNeed(measure, evidenceKinds(recording)) === undefined);
  return blame(`measure ${measure.name}`, () => JSON.parse(JSON.stringify(measure.fit?.(usable, context) ?? null)));
}

function touchedRecordings({ offsets }: Grouped, rows: Rows): number[] {
  const touched: number[] = [];
  for (let index = 0; index + 1 < offsets.length; index++) {
    let row = offsets[index];
    while (row < offsets[index + 1] && !rows(row)) row++;
    if (row < offsets[index + 1]) touched.push(index);
  }
  return touched;
}

/** Computes the measures for all words. No pass may learn from a word that it computes for. */
export function crossFit(
  measures: readonly Measure[],
  grouped: Grouped,
  passes: readonly Pass[],
  context: CrossFitContext,
): TableBuilder {
  const builder = new TableBuilder(grouped.labels.length);
  const kinds = grouped.recordings.map(evidenceKinds);
  // A measure that could read labels while computing would see its own.
  const unlabelled = grouped.recordings.map(
    ({ labels: _, deletionsBefore: __, reference: ___, ...recording }) => recording,
  );
  const fill = (measure: Measure, state: Json, indices: Iterable<number>, rows?: Rows): void => {
    for (const index of indices) {
      if (unlabelled[index].words.length === 0 || unmetNeed(measure, kinds[index]) !== undefined) continue;
      builder.place(measure.name, computeMeasure(measure, state, unlabelled[index]), grouped.offsets[index], rows);
    }
  };
  const plans = passes.map(({ learnFrom, computeFor }) => ({
    teachers: visibleLabels(grouped, learnFrom),
    pupils: touchedRecordings(grouped, computeFor),
    computeFor,
  }));
  for (const [done, measure] of measures.entries()) {
    context.progress?.(`Computing ${measure.name}`, done / measures.length);
    if (!measure.fit) fill(measure, null, unlabelled.keys());
    for (const { teachers, pupils, computeFor } of measure.fit ? plans : []) {
      fill(measure, fitMeasure(measure, teachers, context), pupils, computeFor);
    }
  }
  return builder;
}

/** One pass for each fold, which learns from all the other folds. Words in no fold have a number past `count`. */
export function foldPasses(folds: Uint8Array, count: number): Pass[] {
  return Array.from({ length: count }, (_, fold) => ({
    learnFrom: (row: number): boolean => folds[row] !== fold && folds[row] < count,
    computeFor: (row: number): boolean => folds[row] === fold,
  }));
}

/** Each measure's state for a model, learned from every label. */
export function fitOnAll(measures: readonly Measure[], grouped: Grouped, context: MeasureContext): Json[] {
  const teachers = visibleLabels(grouped, () => true);
  return measures.map((measure) => fitMeasure(measure, teachers, context));
}
