import { inputError, type Recording, type Registry, usageError } from "@sureword/core";
import {
  type Corpus,
  type Example,
  inParts,
  labelCorpus,
  PARTS,
  type Part,
  readSides,
  readSplit,
  type Side,
  type Sides,
  splitOfTable,
} from "@sureword/pipeline";
import { fileStem, readIdMap, readTable } from "@sureword/transcripts";
import { readSymbols, withEvidence } from "./evidence.js";
import { type ListedFile, listFiles } from "./io/folders.js";
import { inputFile } from "./io/input-file.js";
import { showProgress, warn } from "./io/messages.js";
import { skip } from "./io/skipped.js";
import type { InputOptions } from "./options.js";

export { withEvidence };

export function hypothesisSide(options: InputOptions): Side & { readonly files: readonly ListedFile[] } {
  if (!options.hyp) throw usageError("give the recogniser's output with --hyp PATH, or your own measures with --table");
  return {
    files: listFiles(options.hyp, "hypothesis"),
    format: options.hypFormat,
    field: options.hypField,
    symbols: readSymbols(options),
    skip: options.skipBad ? skip : undefined,
    warn,
  };
}

export function readTableInput(options: InputOptions, needLabels: boolean): (Recording & { labels?: Uint8Array })[] {
  return readTable(inputFile(options.table as string).load(), { label: options.label, needLabels });
}

/** Both sides, or a table's recordings with their `labels`. Files that `isWanted` turns down are never opened. */
export function readInputs(
  options: InputOptions,
  registry: Registry,
  isWanted: (file: ListedFile) => boolean = () => true,
): Sides {
  if (options.table !== undefined) return { hypotheses: readTableInput(options, false), references: [] };
  const hypothesis = hypothesisSide(options);
  const references = listFiles(options.ref ?? [], "reference", hypothesis.files);
  showProgress("Reading");
  return readSides(
    { ...hypothesis, files: hypothesis.files.filter(isWanted) },
    { ...hypothesis, files: references.filter(isWanted), format: options.refFormat, field: options.refField },
    registry,
  );
}

function outsideParts(split: ReadonlyMap<string, Part> | undefined, parts: readonly Part[], id: string): boolean {
  const part = split?.get(id);
  return part !== undefined && !parts.includes(part);
}

/** Judged recordings with their evidence. Those that the split puts in none of `parts` are not looked at. */
export async function readExamples(
  options: InputOptions,
  registry: Registry,
  parts: readonly Part[] = PARTS,
): Promise<Corpus> {
  const split = options.split === undefined ? undefined : readSplit(inputFile(options.split).load());
  const groups = options.groups === undefined ? undefined : readIdMap(inputFile(options.groups).load());
  if (options.table !== undefined) {
    const table = readTableInput(options, true) as Example[];
    const ownSplit = split ?? splitOfTable(table);
    return { examples: inParts(table, ownSplit, parts, warn), judge: { normalize: "none" }, split: ownSplit, groups };
  }
  const isWanted = (id: string): boolean => !outsideParts(split, parts, id);
  const sides = readInputs(options, registry, (file) => isWanted(file.id ?? fileStem(file.name)));
  if (sides.hypotheses.length === 0) throw inputError("--hyp holds no recording to learn from");
  const hypotheses = inParts(sides.hypotheses, split, parts, warn);
  if (!options.ref && !hypotheses.some(({ reference }) => reference)) {
    throw usageError("give what was really said with --ref PATH; `sureword review --sample` helps to make it");
  }
  showProgress("Aligning");
  const references = sides.references.filter(({ id }) => isWanted(id));
  const { normalize, optionalWords, fragments, characters } = options;
  const corpus = labelCorpus(hypotheses, references, { normalize, optionalWords, fragments, characters, warn });
  const examples = await withEvidence(corpus.examples, options, registry, corpus.judge.normalize);
  return { ...corpus, examples, split, groups };
}
