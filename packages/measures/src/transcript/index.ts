import type { EvidenceReader, Measure } from "@sureword/core";

export const transcriptMeasures: readonly Measure[] = [];
export const transcriptEvidence: readonly EvidenceReader[] = [];
