import { evidenceKinds, type Measure, meetsNeed, type Recording } from "@sureword/core";
import { isFromTable } from "../corpus/choose-measures.js";
import type { Model } from "../model/model.js";
import { lengthProfile, PROBABILITY, type Profile, profileOf } from "../score/drift.js";

const NEARLY_ALL = 0.9;

/** One of the recogniser's scores for all words, NaN where missing. */
export function joinedScore(recordings: readonly Recording[], name: string): Float64Array {
  const values = new Float64Array(recordings.reduce((sum, { words }) => sum + words.length, 0)).fill(Number.NaN);
  let offset = 0;
  for (const { scores, words } of recordings) {
    values.set(scores.get(name) ?? [], offset);
    offset += words.length;
  }
  return values;
}

function evidenceUsed(recordings: readonly Recording[], measures: readonly Measure[]): Model["evidence"] {
  const wordsWith = new Map<string, number>();
  let words = 0;
  for (const recording of recordings) {
    words += recording.words.length;
    for (const kind of evidenceKinds(recording))
      wordsWith.set(kind, (wordsWith.get(kind) ?? 0) + recording.words.length);
  }
  const fromTable = recordings.some(isFromTable);
  const isRead = (kind: string): boolean =>
    measures.some(({ name, needs }) =>
      fromTable ? kind === `score:${name}` : needs.some((need) => meetsNeed(kind, need)),
    );
  return [...wordsWith.keys()]
    .filter(isRead)
    .sort()
    .map((kind) => ({ kind, always: (wordsWith.get(kind) as number) >= NEARLY_ALL * words }));
}

/** What a model remembers of its input, so that it can tell when new input is of another kind. */
export function provenance(
  recordings: readonly Recording[],
  measures: readonly Measure[],
  probabilities: Float64Array,
): Pick<Model, "vendors" | "evidence" | "profiles"> {
  const evidence = evidenceUsed(recordings, measures);
  const scoreNames = evidence.flatMap(({ kind }) => /^score:(.*)$/s.exec(kind)?.[1] ?? []);
  // A segment's score is repeated on each of its words, so a short file holds too few values of it to judge by.
  const watched = recordings.some(isFromTable) ? scoreNames : scoreNames.filter((name) => name === "confidence");
  const profiles: Profile[] = watched.map((name) => profileOf(name, joinedScore(recordings, name)));
  // A lone measure is most often plain calibration, to which the words around mean nothing.
  if (measures.length > 1 && !recordings.some(isFromTable))
    profiles.push(lengthProfile(recordings.map(({ words }) => words.length)));
  return {
    vendors: [...new Set(recordings.flatMap(({ origin }) => origin.vendor ?? []))].sort(),
    evidence,
    profiles: [...profiles, profileOf(PROBABILITY, probabilities)],
  };
}
