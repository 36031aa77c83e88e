import classifiers from "../../packages/classifiers/src/index.js";
import { createRegistry, makeSource, type Plugin } from "../../packages/core/src/index.js";
import integrals from "../../packages/integrals/src/index.js";
import measures from "../../packages/measures/src/index.js";
import { labelCorpus } from "../../packages/pipeline/src/index.js";
import transcripts, { readTranscripts } from "../../packages/transcripts/src/index.js";

export const registryWith = (...plugins: Plugin[]) =>
  createRegistry(transcripts, measures, classifiers, integrals, ...plugins);

export function recordingsOf(name: string, content: string | Uint8Array, format?: string) {
  const role = format === "kaldi-text" ? "reference" : "hypothesis";
  return readTranscripts(makeSource(name, content), transcripts.formats ?? [], { role, format, warn() {} }).recordings;
}

export function corpusOf(ctm: string, references: string) {
  return labelCorpus(recordingsOf("hyp.ctm", ctm), recordingsOf("text", references, "kaldi-text"), { warn() {} });
}
