import { makeSource, type Recording, type Revision, wordTexts } from "@sureword/core";
import { formats, readTranscripts, type TranscriptOptions } from "../../src/index.js";

/** Reads a file as the command does, and offers to write it back. */
export function open(content: string | Uint8Array, name = "talk", more: Partial<TranscriptOptions> = {}) {
  const warnings: string[] = [];
  const options = { role: "hypothesis" as const, warn: (message: string) => warnings.push(message), ...more };
  const source = makeSource(name, content);
  const { format, recordings } = readTranscripts(source, formats, options);
  const bytesBack = (revise: (recording: Recording, index: number) => Revision) =>
    Buffer.from(format.writeBack?.(source, recordings.map(revise), options) ?? "");
  return {
    format: format.name,
    canWriteBack: format.writeBack !== undefined,
    recordings,
    warnings,
    words: recordings.flatMap(({ words }) => wordTexts(words)),
    starts: recordings.flatMap(({ words }) => [...words.start]),
    ends: recordings.flatMap(({ words }) => [...words.end]),
    confidences: recordings.flatMap(({ words, scores }) => [
      ...(scores.get("confidence") ?? new Array<number>(words.length).fill(Number.NaN)),
    ]),
    bytesBack,
    writeBack: (revise: (recording: Recording, index: number) => Revision) => bytesBack(revise).toString(),
  };
}

export const scoring =
  (confidenceOf: (word: number) => number) =>
  ({ words }: Recording): Revision => ({
    confidence: Float64Array.from({ length: words.length }, (_, word) => confidenceOf(word)),
  });

export const keeping =
  (isKept: (text: string, word: number) => boolean) =>
  ({ words }: Recording): Revision => ({
    keep: Uint8Array.from(wordTexts(words), (text, word) => +isKept(text, word)),
  });

export const jsonLines = (...values: unknown[]) => values.map((value) => `${JSON.stringify(value)}\n`).join("");
