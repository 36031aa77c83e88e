import type { Json } from "@sureword/core";
import type { Calibration, Preparation } from "@sureword/eval";
import type { JudgeOptions } from "@sureword/transcripts";
import type { Cut } from "../filter/cuts.js";
import type { Unit } from "../filter/segments.js";
import type { Profile } from "../score/drift.js";
import type { HeldOut } from "../train/held-out.js";

export const MODEL_FORMAT = "sureword-model";
export const FORMAT_VERSION = 1;

export interface SavedMeasure {
  readonly name: string;
  /** Set for a column of the user's own table. */
  readonly column?: boolean;
  readonly state: Json;
}

/** The whole pipeline, as plain JSON. */
export interface Model {
  readonly format: typeof MODEL_FORMAT;
  readonly formatVersion: typeof FORMAT_VERSION;
  readonly seed: number;
  readonly judge: JudgeOptions;
  /** The recognisers that the training files gave away. */
  readonly vendors: readonly string[];
  /** The kinds of evidence that the measures read, and whether nearly all training words had each. */
  readonly evidence: readonly { readonly kind: string; readonly always: boolean }[];
  readonly heldOut: HeldOut;
  /** The probability below which calling a word wrong made the fewest mistakes. */
  readonly threshold: number;
  /** Names the measures' columns that are used. */
  readonly preparation: Preparation;
  readonly aggregator: { readonly name: string; readonly stateVersion: number; readonly state: Json };
  readonly calibration: Calibration;
  readonly cuts: Readonly<Record<Unit, readonly Cut[]>>;
  readonly profiles: readonly Profile[];
  readonly measures: readonly SavedMeasure[];
}

/** One top-level key a line, which keeps a large model small and its head readable. */
export function modelText(model: Model): string {
  const lines = Object.entries(model).map(([key, value]) => `  ${JSON.stringify(key)}: ${JSON.stringify(value)}`);
  return `{\n${lines.join(",\n")}\n}\n`;
}
