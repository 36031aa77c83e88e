import { type Format, type Origin, type ReadOptions, type Recording, type Source, usageError } from "@sureword/core";

function pending(): never {
  throw usageError("this input is not built yet");
}
export const wholeRecordings: (
  n: string,
  c: AsyncIterable<Uint8Array>,
  f: readonly Format[],
  o: ReadOptions,
) => AsyncIterable<Source> = pending;
export const readTable: (s: Source, o: { label?: string; needLabels: boolean }) => Recording[] = pending;
export const writeManifest: (
  k: string,
  p: { recording: Recording; from: number; to: number }[],
  o: object,
) => Map<string, string> = pending;
export const confidenceHint = (_: Origin): string => "";
