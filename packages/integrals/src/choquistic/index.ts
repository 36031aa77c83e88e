import type { Aggregator } from "@sureword/core";
import * as v from "valibot";
import { type ChoquisticOptions, fit } from "./fit.js";
import { contributions, explain, score } from "./score.js";
import { type ChoquisticState, parseState } from "./state.js";

export type { ChoquisticOptions, ChoquisticState };

function parseOptions(raw: unknown): ChoquisticOptions {
  const between = (least: number, most: number): v.GenericSchema<number> =>
    v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
  const schema = v.strictObject({
    knots: v.optional(between(2, 64), 11),
    pairs: v.optional(between(0, 1000), 30),
    penalty: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1e9))),
  });
  const parsed = v.safeParse(schema, raw ?? {});
  if (!parsed.success) throw new Error(`option ${v.getDotPath(parsed.issues[0])}: ${parsed.issues[0].message}`);
  return parsed.output;
}

/** Choquistic regression (Fallah Tehrani, Cheng and Hüllermeier, 2012), with a utility learned for each input. */
export const choquistic: Aggregator<ChoquisticOptions, ChoquisticState> = {
  name: "choquistic",
  summary: "A learned utility for each measure, a 2-additive Choquet integral and a logistic link, fitted jointly",
  stateVersion: 1,
  traits: { monotone: false, idempotent: false },
  optionHelp: {
    knots: "The most knots in a measure's utility (default 11)",
    pairs: "The most pairs of measures that may interact (default 30)",
    penalty: "How hard to shrink toward the best single measure; 1 is weak (default: chosen on held-out groups)",
  },
  parseOptions,
  parseState,
  fit,
  score,
  explain,
  contributions,
};

export const choquisticAggregators: readonly Aggregator[] = [choquistic];
