import { cardinal } from "./cardinal.js";
import { kAdditive } from "./k-additive.js";
import { capacity, toCapacity } from "./table.js";
import type { AnyCapacity, Capacity, Term } from "./types.js";

export type CapacityJson = { readonly names?: readonly string[] } & (
  | { readonly form: "table"; readonly values: readonly number[] }
  | { readonly form: "cardinal"; readonly levels: readonly number[] }
  | { readonly form: "k-additive"; readonly size: number; readonly terms: readonly Term[] }
);

/** Plain data that `capacityFromJson` turns back into the same capacity. */
export function capacityToJson(measure: AnyCapacity): CapacityJson {
  const source = toCapacity(measure);
  const naming = source.names ? { names: source.names } : {};
  if (source.form === "table") return { form: source.form, ...naming, values: [...source.values] };
  if (source.form === "cardinal") return { form: source.form, ...naming, levels: [...source.levels] };
  return { form: source.form, ...naming, size: source.size, terms: source.terms };
}

/** Far above any real model, and low enough that a damaged file cannot ask for all of memory. */
const MOST_SAVED_CRITERIA = 100_000;

function isTermList(terms: unknown): boolean {
  return Array.isArray(terms) && terms.every((term) => Array.isArray(term?.members));
}

/** Checks the data as the constructors do. */
export function capacityFromJson(raw: unknown): Capacity {
  const json = Object(raw) as CapacityJson;
  if (json.names === undefined || Array.isArray(json.names)) {
    if (json.form === "table" && Array.isArray(json.values)) return capacity(json.values, json);
    if (json.form === "cardinal" && Array.isArray(json.levels)) return cardinal(json.levels, json);
    if (json.form === "k-additive" && json.size <= MOST_SAVED_CRITERIA && isTermList(json.terms)) {
      return kAdditive(json.size, json.terms, json);
    }
  }
  throw new TypeError(
    'expected a saved capacity: a "table" with values, "cardinal" with levels or "k-additive" with terms',
  );
}
