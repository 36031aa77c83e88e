import { existsSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import classifiers from "@sureword/classifiers";
import { createRegistry, failureError, type Plugin, type Registry, toFailure } from "@sureword/core";
import integrals from "@sureword/integrals";
import measures from "@sureword/measures";
import { reviewPlugin } from "@sureword/pipeline";
import possibility from "@sureword/possibility";
import transcripts from "@sureword/transcripts";

/** The language's `import`, handed in by `loadProgram`. */
declare function importModule(url: string): Promise<{ readonly default?: Plugin }>;

const BUILT_IN: readonly Plugin[] = [reviewPlugin, transcripts, measures, classifiers, possibility, integrals];

/** A name is looked up from the user's folder, where a plain `import` would look beside the installed command. */
async function locate(name: string): Promise<string> {
  if (statSync(name, { throwIfNoEntry: false })?.isFile()) return pathToFileURL(resolve(name)).href;
  const { resolve: resolveFrom } = await import("import-meta-resolve");
  const manifest = pathToFileURL(resolve(join(name, "package.json")));
  if (!existsSync(manifest)) return resolveFrom(name, pathToFileURL(resolve("package.json")).href);
  // A package's own folder: from inside, its name resolves through its `exports`.
  const { name: ownName, exports, main = "index.js" } = JSON.parse(readFileSync(manifest, "utf8"));
  return resolveFrom(exports ? ownName : `./${main}`, manifest.href);
}

async function loadPlugin(name: string): Promise<Plugin> {
  const refusal = (message: string): Error => failureError({ kind: "plugin", plugin: `plugin ${name}`, message });
  const { default: plugin } = await locate(name)
    .then(importModule)
    .catch((thrown: unknown) => {
      throw refusal(`cannot be loaded: ${toFailure(thrown).message}`);
    });
  if (typeof plugin !== "object" || plugin === null) {
    throw refusal("expected a default export such as { apiVersion: 1, aggregators: [...] }");
  }
  return { ...plugin, name };
}

function prepareForPlugins(): void {
  process.getBuiltinModule("node:module").register(pathToFileURL(join(import.meta.dirname, "lend-core.mjs")));
  // What a plugin prints must not land among the results.
  globalThis.console = new console.Console(process.stderr);
}

export async function loadRegistry(names: readonly string[] = []): Promise<Registry> {
  if (names.length > 0) prepareForPlugins();
  return createRegistry(...BUILT_IN, ...(await Promise.all([...new Set(names)].map(loadPlugin))));
}
