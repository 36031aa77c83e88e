import { type Measure, scoreTable } from "@sureword/core";
import { windowMean } from "../../transcript/windows.js";
import type { LatticeColumns } from "../lattice/columns.js";
import { columnsOf, fitScale, parseScaleState, type ScaleState } from "./scale.js";

type Parts = Record<string, Float64Array | undefined>;

/** A measure that gives those of its columns that the lattices' format allows. */
function latticeMeasure(name: string, summary: string, parts: (columns: LatticeColumns) => Parts): Measure<ScaleState> {
  return {
    name,
    summary,
    needs: ["lattices"],
    fit: (recordings) => fitScale(recordings),
    parseState: parseScaleState,
    compute(state, recording) {
      const named = Object.entries(parts(columnsOf(state, recording))).flatMap(([part, column]) =>
        column ? [[`${name}:${part}`, column] as const] : [],
      );
      return { ...scoreTable(Object.fromEntries(named)), rows: recording.words.length };
    },
  };
}

export const slotMeasure = latticeMeasure(
  "slot",
  "How contested the word's slot is: entropy, lead over the best rival, chance of any word, and n-best agreement",
  ({ entropy, margin, filled, agreement }) => ({ entropy, margin, filled, agreement }),
);

export const reweighedMeasure = latticeMeasure(
  "reweighed",
  "The word's posterior and its slot's entropy when the audio counts for more, and the language model for less",
  ({ reweighedPosterior, reweighedEntropy }) => ({
    posterior: reweighedPosterior,
    entropy: reweighedEntropy,
    "entropy-7": reweighedEntropy && windowMean(reweighedEntropy, 3),
  }),
);

export const rivalsMeasure = latticeMeasure(
  "rivals",
  "The lattice's links over the same time as the word: their length, their share of speech, and their fit to the audio",
  ({ rivalLength, speech, acousticLead }) => ({ length: rivalLength, speech, "acoustic-lead": acousticLead }),
);
