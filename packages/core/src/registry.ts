import { closest, distance } from "fastest-levenshtein";
import type { Aggregator } from "./aggregator.js";
import type { EvidenceReader } from "./evidence.js";
import { failureError, usageError } from "./failure.js";
import type { Format } from "./format.js";
import type { Measure } from "./measure.js";

/** What a package default-exports. The built-in packages register exactly as any other does. */
export interface Plugin {
  readonly apiVersion: 1;
  /** For messages. */
  readonly name?: string;
  readonly aggregators?: readonly Aggregator[];
  readonly measures?: readonly Measure[];
  readonly formats?: readonly Format[];
  readonly evidence?: readonly EvidenceReader[];
}

/** An immutable value. Each list is in the order of registration. */
export type Registry = Required<Omit<Plugin, "apiVersion" | "name">>;

const REQUIRED_METHODS = {
  aggregators: ["parseOptions", "parseState", "fit", "score"],
  measures: ["compute"],
  formats: ["detect", "read"],
  evidence: ["read"],
} as const;

function refuse(plugin: Plugin, message: string): never {
  throw failureError({ kind: "plugin", plugin: `plugin ${plugin.name ?? "with no name"}`, message });
}

function collect<List extends keyof Registry>(plugins: readonly Plugin[], list: List): Registry[List] {
  const byName = new Map<string, unknown>();
  for (const plugin of plugins) {
    const entries: unknown = plugin[list] ?? [];
    if (!Array.isArray(entries)) refuse(plugin, `expected "${list}" to be an array`);
    for (const entry of entries) {
      const name: unknown = list === "evidence" ? entry?.kind : entry?.name;
      if (typeof name !== "string" || name === "") refuse(plugin, `an entry of "${list}" has no name`);
      if (byName.has(name)) refuse(plugin, `the name "${name}" is already used among the ${list}`);
      const missing = REQUIRED_METHODS[list].find((method) => typeof entry[method] !== "function");
      if (missing) refuse(plugin, `"${name}" has no ${missing} function`);
      if (list === "measures" && !Array.isArray(entry.needs)) refuse(plugin, `"${name}" has no list of needs`);
      if (list === "aggregators" && !entry.traits) refuse(plugin, `"${name}" has no traits`);
      byName.set(name, entry);
    }
  }
  return Object.freeze([...byName.values()]) as Registry[List];
}

export function createRegistry(...plugins: readonly Plugin[]): Registry {
  for (const plugin of plugins) {
    if (plugin.apiVersion !== 1) refuse(plugin, `expected apiVersion 1, got ${plugin.apiVersion}`);
  }
  return Object.freeze({
    aggregators: collect(plugins, "aggregators"),
    measures: collect(plugins, "measures"),
    formats: collect(plugins, "formats"),
    evidence: collect(plugins, "evidence"),
  });
}

/** The sentence for a name that is not known: the nearest name if one is close, else all of them. */
export function unknownName(noun: string, name: string, known: readonly string[]): string {
  if (known.length === 0) return `unknown ${noun} "${name}"; there are none to choose from`;
  const nearest = closest(name.toLowerCase(), known);
  const isClose = distance(name.toLowerCase(), nearest) <= Math.max(2, name.length / 3);
  return `unknown ${noun} "${name}"; ${isClose ? `did you mean "${nearest}"?` : `choose from ${known.join(", ")}`}`;
}

export function findByName<Entry extends { readonly name: string }>(
  entries: readonly Entry[],
  noun: string,
  name: string,
): Entry {
  const found = entries.find((entry) => entry.name === name);
  if (found) return found;
  const known = entries.map((entry) => entry.name);
  throw usageError(unknownName(noun, name, known));
}
