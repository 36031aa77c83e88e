import type { EvidenceReader, Measure } from "@sureword/core";
import { agreementMeasure, voteMeasure } from "./agreement.js";
import { alternativesMeasure } from "./alternatives.js";
import { disputeMeasure } from "./dispute.js";
import { durationMeasure } from "./duration.js";
import { elsewhereMeasure } from "./elsewhere.js";
import { habitsMeasure } from "./habits.js";
import { historyMeasure } from "./history.js";
import { lengthMeasure } from "./length.js";
import { neighboursMeasure } from "./neighbours.js";
import { pauseMeasure } from "./pause.js";
import { segmentMeasure, tokensMeasure } from "./recogniser-scores.js";
import { recurrenceMeasure } from "./recurrence.js";
import { repetitionMeasure } from "./repetition.js";
import { spellingMeasure } from "./spelling.js";
import { stockPhraseMeasure } from "./stock-phrase.js";
import { wordListMeasure, wordListReader } from "./word-list.js";

export const transcriptMeasures: readonly Measure[] = [
  neighboursMeasure,
  elsewhereMeasure,
  tokensMeasure,
  segmentMeasure,
  alternativesMeasure,
  pauseMeasure,
  durationMeasure,
  lengthMeasure,
  historyMeasure,
  habitsMeasure,
  recurrenceMeasure,
  repetitionMeasure,
  stockPhraseMeasure,
  wordListMeasure,
  agreementMeasure,
  voteMeasure,
  spellingMeasure,
  disputeMeasure,
];
export const transcriptEvidence: readonly EvidenceReader[] = [wordListReader];
