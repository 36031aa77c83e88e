import { existsSync, statSync } from "node:fs";

/** Below this, loading `node:v8` costs more than the settings save. */
const LARGE_BYTES = 2 ** 20;

const SETTINGS = [
  // Nearly all that is read is kept to the end, so early collections find little to free.
  "--semi-space-growth-factor=16",
  "--heap-growing-percent=400",
  // A run lasts about a second, and a quarter of that goes on compiling its loops.
  "--no-lazy-feedback-allocation",
  "--max-inlined-bytecode-size-cumulative=150",
  "--no-turbo-loop-peeling",
];

function isLarge(path: string): boolean {
  const stats = existsSync(path) ? statSync(path) : undefined;
  return stats !== undefined && (stats.isDirectory() || stats.size > LARGE_BYTES);
}

/**
 * Suits V8 to one pass over much input. The saved bytecode, which V8 ties to its settings, is loaded by now.
 * Only Node 20's V8 is touched, since another may not know these settings and would complain.
 */
export function tuneEngine(paths: readonly string[]): void {
  if (!process.versions.v8.startsWith("11.") || !paths.some(isLarge)) return;
  process.getBuiltinModule("node:v8").setFlagsFromString(SETTINGS.join(" "));
}
