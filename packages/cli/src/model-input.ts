import type { Registry } from "@sureword/core";
import { openModel, orThrow, type Scorer } from "@sureword/pipeline";
import { inputFile } from "./io/input-file.js";
import { warn } from "./io/messages.js";
import type { InputOptions } from "./options.js";

/** The model that `--model` names, ready to score. */
export function loadScorer(options: InputOptions & { readonly model: string }, registry: Registry): Scorer;
export function loadScorer(options: InputOptions, registry: Registry): Scorer | undefined;
export function loadScorer({ model, force }: InputOptions, registry: Registry): Scorer | undefined {
  return model === undefined ? undefined : orThrow(openModel(inputFile(model).load(), registry, { force, warn }));
}
