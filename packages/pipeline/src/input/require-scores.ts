import { evidenceKinds, inputError, type Recording } from "@sureword/core";
import { confidenceHint } from "@sureword/transcripts";
import { isFromTable } from "../corpus/choose-measures.js";

/** Says what stands in when the recogniser gave no word scores, and stops when nothing does. */
export function requireScores(recordings: readonly Recording[], warn?: (message: string) => void): void {
  const kinds = [...new Set(recordings.flatMap(evidenceKinds))].filter((kind) => kind !== "times");
  if (recordings.length === 0 || recordings.some(isFromTable) || kinds.includes("score:confidence")) return;
  const [{ origin }] = recordings;
  if (kinds.length === 0) {
    const message = `the words have no scores, so nothing tells which to doubt. ${confidenceHint(origin)} Or give another recogniser's transcript with --other NAME=PATH`;
    throw inputError(message, origin.file);
  }
  const standIns = kinds.map((kind) => kind.replace(/^score:/, "").replace(/^other:/, "--other "));
  warn?.(`the words have no confidence of their own; working from ${standIns.join(", ")}. ${confidenceHint(origin)}`);
}
