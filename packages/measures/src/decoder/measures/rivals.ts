import { type Measure, scoreTable } from "@sureword/core";
import * as v from "valibot";
import { evidenceOf } from "./evidence.js";
import { columnsOf, fitScale, type ScaleState, scaleSchema } from "./scale.js";

/** `frameShift` is that of training, where its lattices counted frames. */
type RivalsState = ScaleState & { readonly frameShift: number | null };

export const rivalsMeasure: Measure<RivalsState> = {
  name: "rivals",
  summary: "The lattice's links over the same time as the word: their length, share of speech and fit to the audio",
  needs: ["lattices"],
  fit(recordings) {
    const shifts = recordings.map((recording) => evidenceOf(recording, "lattices").frameShift);
    return { ...fitScale(recordings), frameShift: shifts.find(Boolean)?.seconds ?? null };
  },
  parseState(raw) {
    const frameShift = v.nullable(v.pipe(v.number(), v.finite(), v.gtValue(0)));
    return v.parse(v.strictObject({ acousticScale: scaleSchema(), frameShift }), raw);
  },
  compute(state, recording) {
    const { rivalLength, speech, acousticLead } = columnsOf(state, recording);
    if (!rivalLength || !speech || !acousticLead) return scoreTable({});
    const read = evidenceOf(recording, "lattices").frameShift;
    const correction = read && !read.isGiven && state.frameShift ? read.seconds / state.frameShift : 1;
    return scoreTable({
      "rivals:length": rivalLength,
      "rivals:speech": speech,
      "rivals:acoustic-lead": acousticLead.map((lead) => lead * correction),
    });
  },
};
