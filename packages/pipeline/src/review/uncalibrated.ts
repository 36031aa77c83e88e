import { inputError, type Recording, UNJUDGED, WRONG } from "@sureword/core";
import { confidenceHint } from "@sureword/transcripts";
import { othersOf } from "./others.js";

const WORD_SCORES = ["confidence", "token-mean", "token-min"];
const SEGMENT_SCORES = ["segment-confidence", "avg_logprob"];
/** Errors come in runs, so a word takes this share of the doubt of the words one and two away. */
const NEIGHBOUR_WEIGHTS = [0.2, 0.1];

export interface Doubts {
  readonly doubts: readonly Float64Array[];
  readonly basis: readonly string[];
}

/** One kind of evidence as a doubt in [0, 1] for each word. */
interface Witness {
  readonly basis: string;
  readonly doubt: Float64Array;
}

function extent(columns: readonly Float64Array[]): [number, number] {
  let lowest = Number.POSITIVE_INFINITY;
  let highest = Number.NEGATIVE_INFINITY;
  for (const column of columns) {
    for (const value of column) {
      if (value < lowest) lowest = value;
      if (value > highest) highest = value;
    }
  }
  return [lowest, highest];
}

/** How to read one of the recogniser's scores as a doubt. A score that never varies tells nothing. */
function doubtScale(recordings: readonly Recording[], name: string): ((score: number) => number) | undefined {
  const [lowest, highest] = extent(recordings.flatMap(({ scores }) => scores.get(name) ?? []));
  if (!(lowest < highest)) return undefined;
  if (highest <= 0) return (logProbability) => 1 - Math.exp(logProbability);
  const [floor, ceiling] = [Math.min(lowest, 0), Math.max(highest, 1)];
  return (score) => (ceiling - score) / (ceiling - floor);
}

function scoreWitnesses(recordings: readonly Recording[]): (recording: Recording) => Witness[] {
  const scales = [...WORD_SCORES, ...SEGMENT_SCORES].map((name) => ({ name, scale: doubtScale(recordings, name) }));
  return (recording) => {
    for (const { name, scale } of scales) {
      const column = recording.scores.get(name);
      if (!scale || !column || column.every(Number.isNaN)) continue;
      // Scores crowd near certainty. The root gives the many small doubts a say beside a neighbour's large one.
      const basis = WORD_SCORES.includes(name) ? "word scores" : "segment scores";
      return [{ basis: `the recogniser's ${basis}`, doubt: column.map((score) => Math.sqrt(scale(score))) }];
    }
    return [];
  };
}

function otherWitnesses(recording: Recording): Witness[] {
  return othersOf(recording).map(({ judgement }) => ({
    basis: "agreement with other recognisers",
    doubt: Float64Array.from(judgement.labels, (label) => (label === UNJUDGED ? Number.NaN : Number(label === WRONG))),
  }));
}

function meanDoubt(witnesses: readonly Witness[], length: number): Float64Array {
  return Float64Array.from({ length }, (_, word) => {
    let sum = 0;
    let known = 0;
    for (const { doubt } of witnesses) {
      if (Number.isNaN(doubt[word])) continue;
      sum += doubt[word];
      known++;
    }
    return known === 0 ? 0 : sum / known;
  });
}

function withNeighbours(doubt: Float64Array): Float64Array {
  const [near, far] = NEIGHBOUR_WEIGHTS;
  const at = (word: number): number => doubt[word] ?? 0;
  const around = (word: number): number => near * (at(word - 1) + at(word + 1)) + far * (at(word - 2) + at(word + 2));
  return doubt.map((own, word) => (own + around(word)) / (1 + 2 * (near + far)));
}

/** Ranks words without a model, and names the evidence that it found. Throws when there is none. */
export function uncalibratedDoubts(recordings: readonly Recording[], warn?: (message: string) => void): Doubts {
  const ownScores = scoreWitnesses(recordings);
  const basis = new Set<string>();
  const unranked: Recording[] = [];
  const doubts = recordings.map((recording) => {
    const witnesses = [...ownScores(recording), ...otherWitnesses(recording)];
    if (witnesses.length === 0 && recording.words.length > 0) unranked.push(recording);
    for (const witness of witnesses) basis.add(witness.basis);
    return withNeighbours(meanDoubt(witnesses, recording.words.length));
  });
  if (unranked.length === 0) return { doubts, basis: [...basis] };
  const [{ id, origin }] = unranked;
  const remedy = `${confidenceHint(origin)} Or give a model with --model, or another transcript with --other NAME=PATH`;
  if (basis.size === 0) throw inputError(`no confidence tells one word from another. ${remedy}`, origin.file);
  warn?.(
    `${unranked.length} of the recordings, such as "${id}", have no scores, so none of their words is flagged. ${remedy}`,
  );
  return { doubts, basis: [...basis] };
}
