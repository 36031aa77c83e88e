import { readFileSync } from "node:fs";
import classifiers from "@sureword/classifiers";
import { createRegistry, makeSource } from "@sureword/core";
import integrals from "@sureword/integrals";
import measures from "@sureword/measures";
import transcripts, { readTranscripts } from "@sureword/transcripts";

export const registry = createRegistry(transcripts, measures, classifiers, integrals);
export const open = (path) => makeSource(path, readFileSync(path));

export function read(path, options) {
  return readTranscripts(open(path), registry.formats, { warn: console.warn, ...options }).recordings;
}
