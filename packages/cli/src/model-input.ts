import type { Registry } from "@sureword/core";
import { openModel, orThrow, type Scorer } from "@sureword/pipeline";
import { evidenceGiven } from "./evidence.js";
import { inputFile } from "./io/input-file.js";
import { warn } from "./io/messages.js";
import type { InputOptions } from "./options.js";

/** The model that `--model` names, ready to score. */
export function loadScorer(options: InputOptions & { readonly model: string }, registry: Registry): Scorer;
export function loadScorer(options: InputOptions, registry: Registry): Scorer | undefined;
export function loadScorer(options: InputOptions, registry: Registry): Scorer | undefined {
  const { model, force } = options;
  if (model === undefined) return undefined;
  return orThrow(openModel(inputFile(model).load(), registry, { force, given: evidenceGiven(options), warn }));
}
