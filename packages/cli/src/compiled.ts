import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Script } from "node:vm";

export const BYTECODE = "program.bytecode";

export interface Compiled {
  readonly script: Script;
  main(args: readonly string[]): Promise<void>;
}

/**
 * Loads the bundled program with the bytecode that the build saved, since compiling is most of a small run's time.
 * Another version of Node passes over that bytecode, and compiles as usual.
 */
export function loadProgram(folder: string, bytecode?: Uint8Array): Compiled {
  const filename = join(folder, "program.js");
  const script = new Script(readFileSync(filename, "latin1"), { filename, cachedData: bytecode });
  // A script with saved bytecode cannot call `import` itself.
  const importModule = (url: string): Promise<unknown> => import(url);
  return { script, main: script.runInThisContext()(createRequire(filename), folder, importModule) };
}
