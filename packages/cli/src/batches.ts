import type { Recording, Registry } from "@sureword/core";
import { type Piece, readStream, readWhole, type SideOptions } from "@sureword/pipeline";
import type { Normalizer } from "@sureword/transcripts";
import { hasEvidence, loadEvidence } from "./evidence.js";
import { hypothesisSide, readTableInput } from "./inputs.js";
import type { ListedFile } from "./io/folders.js";
import { showProgress, warn } from "./io/messages.js";
import type { InputOptions } from "./options.js";

/** Whole recordings from one input, with their evidence. */
export interface Batch {
  readonly recordings: readonly Recording[];
  /** Where they came from. A table of measures has neither. */
  readonly file?: ListedFile;
  readonly piece?: Piece;
  readonly options?: SideOptions;
}

export interface Batches extends AsyncIterable<Batch> {
  readonly files: readonly ListedFile[];
}

/** A smaller file is read whole, so its recordings' lines may come in any order. */
const STREAM_FROM_BYTES = 16 * 2 ** 20;
const STREAM_FROM_ZIPPED_BYTES = 4 * 2 ** 20;

function isStreamed({ name, size }: ListedFile): boolean {
  return size > (name.endsWith(".gz") ? STREAM_FROM_ZIPPED_BYTES : STREAM_FROM_BYTES);
}

/** Warns once for each file that has a recording of an earlier one, since their words would look like one recording's. */
function sharedIdWatch(): (piece: Piece) => void {
  const fileOf = new Map<string, string>();
  const key = ({ id, channel }: Recording): string => `${id}\n${channel}`;
  return ({ source, recordings }: Piece): void => {
    const shared = recordings.find((recording) => fileOf.has(key(recording)));
    if (shared) warn(`${source.name} and ${fileOf.get(key(shared))} both hold a recording "${shared.id}"`);
    for (const recording of recordings) fileOf.set(key(recording), source.name);
  };
}

async function* readFiles(
  files: readonly ListedFile[],
  registry: Registry,
  options: SideOptions,
): AsyncGenerator<Batch> {
  const noteIds = sharedIdWatch();
  for (const [index, file] of files.entries()) {
    showProgress(file.name, files.length > 1 ? index / files.length : undefined);
    const pieces = isStreamed(file) ? readStream(file, registry, options) : [readWhole(file, registry, options)];
    for await (const piece of pieces) {
      if (!piece) continue;
      // The ids of a stream are not held, so that memory stays flat.
      if (files.length > 1 && !isStreamed(file)) noteIds(piece);
      yield { recordings: piece.recordings, file, piece, options };
    }
    // Lets Ctrl-C be heard between files.
    if (files.length > 1) await new Promise(setImmediate);
  }
}

export async function collect<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const all: Item[] = [];
  for await (const item of items) all.push(item);
  return all;
}

/** The hypotheses, a few recordings at a time, in flat memory. */
export function readBatches(options: InputOptions, registry: Registry, normalize: Normalizer): Batches {
  const side = options.table === undefined ? hypothesisSide(options) : undefined;
  async function* batches(): AsyncGenerator<Batch> {
    if (!side) return yield { recordings: readTableInput(options, false) };
    const plain = readFiles(side.files, registry, { ...side, role: "hypothesis" });
    if (!hasEvidence(options)) return yield* plain;
    // Knowing the words beforehand lets a reader pass over most of a language model.
    const held = side.files.some(isStreamed) ? undefined : await collect(plain);
    const known = held?.flatMap(({ recordings }) => recordings);
    const attach = await loadEvidence(options, registry, normalize, known);
    const attached = known && attach(known);
    let taken = 0;
    for await (const batch of held ?? plain) {
      const from = taken;
      taken += batch.recordings.length;
      yield { ...batch, recordings: attached?.slice(from, taken) ?? attach(batch.recordings) };
    }
  }
  return { files: side?.files ?? [], [Symbol.asyncIterator]: batches };
}
