import type { EvidenceReader, Measure } from "@sureword/core";

export const decoderMeasures: readonly Measure[] = [];
export const decoderEvidence: readonly EvidenceReader[] = [];
