import type { Json } from "./json.js";
import type { LabelledRecording, Recording } from "./recording.js";
import type { Scores } from "./scores.js";

export interface MeasureContext {
  /** False when the state must hold no word at all. Otherwise it may hold those that are judged in two groups. */
  readonly keepWords: boolean;
  /** Tells the user something, such as a value that was tuned. */
  warn(message: string): void;
}

/** Computes one or more columns of the score table. */
export interface Measure<State extends Json = Json> {
  readonly name: string;
  readonly summary?: string;
  /** Kinds of evidence, all required: see `evidenceKinds` and `meetsNeed`. */
  readonly needs: readonly string[];
  /** Learns from judged words. The host cross-fits by group, so that no word's value has seen its own label. */
  fit?(recordings: readonly LabelledRecording[], context: MeasureContext): State;
  /** Checks a state from a model file, and throws if it is damaged. */
  parseState?(raw: unknown): State;
  /**
   * One row a word, NaN where missing. A sole column is named after the measure, and others start with its name and
   * a colon. `state` is null for a measure with no `fit`. The host skips a recording that lacks what the measure needs.
   */
  compute(state: State, recording: Recording): Scores;
}
