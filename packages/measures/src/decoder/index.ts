import type { EvidenceReader, Measure } from "@sureword/core";
import { acousticReader, phoneLoopReader } from "./acoustic/reader.js";
import { languageModelReader } from "./language/reader.js";
import { latticeReader } from "./lattice/reader.js";
import { acMeasure } from "./measures/ac.js";
import { confidenceMeasure } from "./measures/confidence.js";
import { fitMeasure } from "./measures/fit.js";
import { lmMeasure } from "./measures/lm.js";
import { lmbbMeasure } from "./measures/lmbb.js";
import { mapMeasure } from "./measures/map.js";
import { reweighedMeasure } from "./measures/reweighed.js";
import { rivalsMeasure } from "./measures/rivals.js";
import { slotMeasure } from "./measures/slot.js";
import { wpMeasure } from "./measures/wp.js";

/** The paper's four come first, in the order of its Table I. */
export const decoderMeasures: readonly Measure[] = [
  wpMeasure,
  mapMeasure,
  acMeasure,
  lmbbMeasure,
  confidenceMeasure,
  slotMeasure,
  reweighedMeasure,
  rivalsMeasure,
  fitMeasure,
  lmMeasure,
];

export const decoderEvidence: readonly EvidenceReader[] = [
  latticeReader,
  languageModelReader,
  acousticReader,
  phoneLoopReader,
];
