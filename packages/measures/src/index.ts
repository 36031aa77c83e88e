import type { Plugin } from "@sureword/core";
import { decoderEvidence, decoderMeasures } from "./decoder/index.js";
import { transcriptEvidence, transcriptMeasures } from "./transcript/index.js";

export { decoderEvidence, decoderMeasures, transcriptEvidence, transcriptMeasures };

const plugin: Plugin = {
  apiVersion: 1,
  name: "@sureword/measures",
  measures: [...decoderMeasures, ...transcriptMeasures],
  evidence: [...decoderEvidence, ...transcriptEvidence],
};
export default plugin;
