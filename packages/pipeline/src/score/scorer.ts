import {
  blame,
  type Explanation,
  evidenceKinds,
  type Recording,
  type Registry,
  type Scores,
  type Source,
} from "@sureword/core";
import { calibrate, explainWith, prepare, scoreWith } from "@sureword/eval";
import { attempt, type Outcome } from "../attempt.js";
import { unmetNeed } from "../corpus/choose-measures.js";
import { wordOffsets } from "../corpus/groups.js";
import { computeMeasure } from "../corpus/table-builder.js";
import { type BoundModel, bindModel } from "../model/bind-model.js";
import type { Model } from "../model/model.js";
import { parseModel } from "../model/parse-model.js";
import { LENGTH, PROBABILITY, watchDrift } from "./drift.js";
import { checkSuitability } from "./suitability.js";

export interface Scored {
  readonly recording: Recording;
  /** P(correct) for each word. */
  readonly confidence: Float64Array;
  /** The measures that it came from, NaN where missing. */
  readonly measures: Scores;
}

export interface ModelExplanation extends Explanation {
  readonly aggregator: string;
  /** The aggregator's inputs, in the order of `importance`. */
  readonly measures: readonly string[];
}

export interface Scorer {
  readonly model: Model;
  /** Each recording scores by itself. Throws on input that the model does not suit. */
  score(recordings: readonly Recording[]): Scored[];
  /** Undefined for an aggregator that does not explain itself. */
  explain(): ModelExplanation | undefined;
  /** A column for each input, negative where it pulled the word down. */
  contributions(scored: Scored): Scores | undefined;
  /** Set when all that was scored so far is distributed very differently from training. */
  driftWarning(): string | undefined;
}

export interface ScorerOptions {
  /** Scores another vendor's output, or input that lacks some of the model's evidence. */
  readonly force?: boolean;
  /** Kinds of evidence that the input as a whole has. One call's recordings may then lack what training had gaps in. */
  readonly given?: readonly string[];
  warn?(message: string): void;
}

/** Tiny recordings are fused together, in tables small enough to stay in the processor's cache. */
const BATCH_WORDS = 4096;

function measureTable(
  { preparation }: Model,
  bound: BoundModel,
  recordings: readonly Recording[],
  kinds: readonly string[][],
): Scores {
  const offsets = wordOffsets(recordings);
  const rows = offsets[recordings.length];
  const names = preparation.columns.map(({ name }) => name);
  const byName = new Map<string, Float64Array>();
  const missing = (): Float64Array => new Float64Array(rows).fill(Number.NaN);
  for (const { measure, state } of bound.measures) {
    for (const [index, recording] of recordings.entries()) {
      if (recording.words.length === 0 || unmetNeed(measure, kinds[index]) !== undefined) continue;
      const scores = computeMeasure(measure, state, recording);
      for (const [place, name] of scores.names.entries()) {
        if (!byName.has(name)) byName.set(name, recordings.length === 1 ? scores.columns[place] : missing());
        if (recordings.length > 1) byName.get(name)?.set(scores.columns[place], offsets[index]);
      }
    }
  }
  return { names, columns: names.map((name) => byName.get(name) ?? missing()), rows };
}

function scoreBatch(
  model: Model,
  bound: BoundModel,
  recordings: readonly Recording[],
  kinds: readonly string[][],
): Scored[] {
  const table = measureTable(model, bound, recordings, kinds);
  const fused =
    table.rows === 0
      ? new Float64Array(0)
      : scoreWith(bound.aggregator, bound.state, prepare(model.preparation, table));
  const confidence = calibrate(model.calibration, fused);
  const offsets = wordOffsets(recordings);
  return recordings.map((recording, index) => {
    const own = (column: Float64Array): Float64Array => column.subarray(offsets[index], offsets[index + 1]);
    return {
      recording,
      confidence: own(confidence),
      get measures(): Scores {
        return { names: table.names, columns: table.columns.map(own), rows: recording.words.length };
      },
    };
  });
}

function scoreAll(model: Model, bound: BoundModel, recordings: readonly Recording[], options: ScorerOptions): Scored[] {
  const kinds = recordings.map(evidenceKinds);
  checkSuitability(model, recordings, kinds, options);
  const batches: Scored[][] = [];
  for (let from = 0, to = 0; from < recordings.length; from = to) {
    let words = recordings[to++].words.length;
    while (to < recordings.length && words + recordings[to].words.length <= BATCH_WORDS)
      words += recordings[to++].words.length;
    batches.push(scoreBatch(model, bound, recordings.slice(from, to), kinds.slice(from, to)));
  }
  return batches.flat();
}

/** In log-odds: all that a lone input did to each word. */
function againstBaseRate({ heldOut: { words, wrong } }: Model, confidence: Float64Array): Float64Array {
  return confidence.map((chance) => Math.log((chance * wrong) / ((1 - chance) * (words - wrong))));
}

function makeScorer(model: Model, bound: BoundModel, options: ScorerOptions): Scorer {
  const { aggregator, state, inputs } = bound;
  const drift = watchDrift(model.profiles);
  return {
    model,
    score(recordings: readonly Recording[]): Scored[] {
      const scored = scoreAll(model, bound, recordings, options);
      for (const { recording, confidence } of scored) {
        drift.see(PROBABILITY, confidence);
        drift.seeLength(confidence.length);
        for (const [name, values] of recording.scores) drift.see(name, values);
      }
      return scored;
    },
    explain(): ModelExplanation | undefined {
      // Plain calibration has one input, which therefore decides everything.
      const alone = inputs.length === 1 ? { importance: [1], interaction: [[0]] } : undefined;
      const explanation = explainWith(aggregator, state, inputs.length) ?? alone;
      return explanation && { aggregator: aggregator.name, measures: inputs, ...explanation };
    },
    contributions({ measures, confidence }: Scored): Scores | undefined {
      const own = blame(`aggregator ${aggregator.name}`, () =>
        aggregator.contributions?.(state, prepare(model.preparation, measures)),
      );
      const columns = own ?? (inputs.length === 1 ? [againstBaseRate(model, confidence)] : undefined);
      return columns && { names: inputs, columns, rows: measures.rows };
    },
    driftWarning(): string | undefined {
      const names = drift.drifted();
      if (names.length === 0) return undefined;
      if (names.every((name) => name === LENGTH))
        return "these recordings are far shorter or longer than those of training. Some measures look at the whole recording, so the probabilities may be off: train on recordings of like length";
      return `the scores (${names.filter((name) => name !== LENGTH).join(", ")}) are distributed very differently from training. If the recogniser or the kind of audio is another, the probabilities may be far off: label a sample of it and train again`;
    },
  };
}

/** For a model that `train` has just given. */
export function createScorer(model: Model, registry: Registry, options: ScorerOptions = {}): Outcome<Scorer> {
  return attempt(() => makeScorer(model, bindModel(model, registry, "model"), options));
}

/** For a model file. Nothing is imported: the plugins that it names must be in the registry. */
export function openModel(source: Source, registry: Registry, options: ScorerOptions = {}): Outcome<Scorer> {
  return attempt(() => {
    const model = parseModel(source);
    return makeScorer(model, bindModel(model, registry, source.name), options);
  });
}
