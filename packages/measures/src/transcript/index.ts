import type { EvidenceReader, Measure } from "@sureword/core";
import { agreementMeasure } from "./agreement.js";
import { durationMeasure } from "./duration.js";
import { elsewhereMeasure } from "./elsewhere.js";
import { historyMeasure } from "./history.js";
import { neighboursMeasure } from "./neighbours.js";
import { pauseMeasure } from "./pause.js";
import { segmentMeasure, tokensMeasure } from "./recogniser-scores.js";

export const transcriptMeasures: readonly Measure[] = [
  neighboursMeasure,
  elsewhereMeasure,
  tokensMeasure,
  segmentMeasure,
  pauseMeasure,
  durationMeasure,
  historyMeasure,
  agreementMeasure,
];
export const transcriptEvidence: readonly EvidenceReader[] = [];
