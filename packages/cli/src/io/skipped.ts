import { describeFailure, type Failure } from "@sureword/core";
import { note } from "./messages.js";

const skipped: Failure[] = [];

/** For `--skip-bad`: notes a file that could not be read. */
export function skip(failure: Failure): void {
  skipped.push(failure);
}

/** Comes last, where it cannot scroll out of sight. */
export function listSkipped(): void {
  if (skipped.length === 0) return;
  note(`Skipped ${skipped.length} bad ${skipped.length === 1 ? "file" : "files"}:`);
  for (const failure of skipped) note(`  ${describeFailure(failure)}`);
}
