import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const root: string = join(import.meta.dirname, "..");
const scratch: string = mkdtempSync(join(tmpdir(), "sureword-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** A Python that has the peers: jiwer, numpy, scipy, quadprog and scikit-learn. */
export const python: string = process.env.SUREWORD_PYTHON ?? "python3";

export function sharedPath(...parts: string[]): string {
  return join(root, "..", "shared", ...parts);
}

/** The arguments that run the built command. */
export function sureword(...args: string[]): string[] {
  return [process.execPath, join(root, "packages/cli/dist/sureword.js"), ...args];
}

/** A path that lasts as long as this run. With `make`, the file is written on first use. */
export function scratchPath(name: string, make?: () => string | Uint8Array): string {
  const path = join(scratch, name);
  if (make && !existsSync(path)) writeFileSync(path, make());
  return path;
}
