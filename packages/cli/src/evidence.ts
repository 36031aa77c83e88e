import { type InputFile, inputError, type Recording, type Registry, usageError } from "@sureword/core";
import { type Attach, readEvidence, readSide } from "@sureword/pipeline";
import { type Normalizer, readIdMap } from "@sureword/transcripts";
import { listFiles } from "./io/folders.js";
import { inputFile } from "./io/input-file.js";
import { showProgress, warn } from "./io/messages.js";
import { skip } from "./io/skipped.js";
import type { InputOptions, NamedValue } from "./options.js";

let symbols: ReadonlyMap<string, string> | undefined;

export function readSymbols(options: InputOptions): ReadonlyMap<string, string> | undefined {
  if (options.symbols === undefined) return undefined;
  // The file gives each word and then its number.
  symbols ??= new Map(
    Array.from(readIdMap(inputFile(options.symbols).load()), ([word, number]): [string, string] => {
      if (/^\d+$/.test(number)) return [number, word];
      throw inputError(`expected a symbol table of words and their numbers, got "${word} ${number}"`, options.symbols);
    }),
  );
  return symbols;
}

function pathsByName(given: readonly NamedValue[]): [string, string[]][] {
  const names = [...new Set(given.map(({ name }) => name))];
  return names.map((name) => [name, given.filter((entry) => entry.name === name).map(({ value }) => value)]);
}

function evidencePaths(options: InputOptions): [string, string[]][] {
  const named = (name: string, paths: string | string[] = []): NamedValue[] =>
    [paths].flat().map((value) => ({ name, value }));
  return pathsByName([
    ...named("lm", options.lm),
    ...named("lattices", options.lattices),
    ...named("acoustic", options.acoustic),
    ...named("phone-loop", options.phoneLoop),
    ...(options.evidence ?? []),
  ]);
}

export function hasEvidence(options: InputOptions): boolean {
  const paths = evidencePaths(options);
  if (options.segments !== undefined && paths.length === 0) {
    throw usageError("--segments places the utterances of --lattices in recordings, and has no use without them");
  }
  return paths.length > 0 || options.other !== undefined;
}

/** The kinds of evidence that the flags name. */
export function evidenceGiven(options: InputOptions): string[] {
  return [...evidencePaths(options).map(([kind]) => kind), ...(options.other ?? []).map(({ name }) => `other:${name}`)];
}

/** Reads what the evidence flags name. Pass the recordings where they are known beforehand. */
export function loadEvidence(
  options: InputOptions,
  registry: Registry,
  normalize: Normalizer,
  recordings?: readonly Recording[],
): Promise<Attach> {
  showProgress("Reading the evidence");
  const knownIds = new Set(options.other ? recordings?.map(({ id }) => id) : []);
  const readOther = (paths: string[]): Recording[] =>
    readSide(listFiles(paths, "hypothesis"), registry, {
      role: "hypothesis",
      knownIds,
      skip: options.skipBad ? skip : undefined,
      warn,
    });
  const evidence = {
    files: new Map<string, InputFile[]>(evidencePaths(options).map(([kind, paths]) => [kind, listFiles(paths)])),
    others: new Map(pathsByName(options.other ?? []).map(([name, paths]) => [name, readOther(paths)])),
    acousticScale: options.acousticScale,
    frameShift: options.frameShift,
    symbols: readSymbols(options),
    segments: options.segments === undefined ? undefined : inputFile(options.segments).load(),
  };
  return readEvidence({ ...evidence, normalize, recordings, warn }, registry);
}

export async function withEvidence<Item extends Recording>(
  recordings: readonly Item[],
  options: InputOptions,
  registry: Registry,
  normalize: Normalizer,
): Promise<readonly Item[]> {
  if (!hasEvidence(options)) return recordings;
  return (await loadEvidence(options, registry, normalize, recordings))(recordings) as Item[];
}
