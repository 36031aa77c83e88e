import { createReadStream, fstatSync, openSync, readFileSync, readSync, type Stats, statSync } from "node:fs";
import { type InputFile, inputError, LIMITS, makeSource, type Source, usageError } from "@sureword/core";
import { atPath, fileError } from "./system-error.js";

/** An input on disk, or standard input. */
export interface DiskFile extends InputFile {
  /** Bytes as stored; infinite for a pipe. */
  readonly size: number;
}

const STANDARD_INPUT = "standard input";
const CHUNK_BYTES = 2 ** 20;
const identities = new Set<string>();
let standardInputTaken = false;

const identity = (stats: Stats): string => `${stats.dev}:${stats.ino}`;

/** Whether this run reads the file, under any name. */
export function isInput(stats: Stats): boolean {
  return identities.has(identity(stats));
}

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** Loaded on demand, since most small runs unzip nothing. */
export function zlib(): typeof import("node:zlib") {
  return process.getBuiltinModule("node:zlib");
}

function tooLarge(name: string): Error {
  return inputError(`larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MiB for a file that is read whole`, name);
}

function unzip(bytes: Uint8Array, name: string): Uint8Array {
  try {
    return zlib().gunzipSync(bytes, { maxOutputLength: LIMITS.fileBytes, chunkSize: 2 ** 18 });
  } catch (thrown) {
    throw (thrown as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE" ? tooLarge(name) : fileError(thrown, name);
  }
}

/** A pipe tells no size beforehand, so the limit is checked as it is read. */
function readPipe(target: string | 0, name: string): Uint8Array {
  const descriptor = target === 0 ? 0 : openSync(target, "r");
  const room = Buffer.allocUnsafe(CHUNK_BYTES);
  const pieces: Uint8Array[] = [];
  for (let length = 0; length <= LIMITS.fileBytes; ) {
    const read = readSync(descriptor, room);
    if (read === 0) return Buffer.concat(pieces);
    pieces.push(Buffer.from(room.subarray(0, read)));
    length += read;
  }
  throw tooLarge(name);
}

function load(target: string | 0, name: string, stats: Stats): Source {
  if (stats.size > LIMITS.fileBytes) throw tooLarge(name);
  const bytes = atPath(name, () => (stats.isFile() ? readFileSync(target) : readPipe(target, name)));
  return makeSource(name, isGzip(bytes) ? unzip(bytes, name) : bytes);
}

async function* chunks(target: string | 0, name: string): AsyncGenerator<Uint8Array> {
  const stream = target === 0 ? process.stdin : createReadStream(target, { highWaterMark: CHUNK_BYTES });
  try {
    const stored = stream[Symbol.asyncIterator]();
    const first = await stored.next();
    if (first.done) return;
    const whole = (async function* (): AsyncGenerator<Uint8Array> {
      yield first.value;
      yield* stored;
    })();
    if (!isGzip(first.value)) return yield* whole;
    const gunzip = zlib().createGunzip({ chunkSize: CHUNK_BYTES });
    // A failure also destroys the last stream, whose reader then throws it.
    yield* process.getBuiltinModule("node:stream").pipeline(whole, gunzip, () => {});
  } catch (thrown) {
    throw fileError(thrown, name);
  } finally {
    stream.destroy();
  }
}

/** `-` is standard input. */
export function inputFile(path: string): DiskFile {
  const target = path === "-" ? 0 : path;
  const name = target === 0 ? STANDARD_INPUT : path;
  if (target === 0 && standardInputTaken) throw usageError('only one input can be "-"');
  standardInputTaken ||= target === 0;
  const stats = atPath(name, () => (target === 0 ? fstatSync(0) : statSync(target)));
  if (stats.isFile()) identities.add(identity(stats));
  const canReread = target !== 0 && stats.isFile();
  let held: Source | undefined;
  return {
    name,
    size: canReread ? stats.size : Number.POSITIVE_INFINITY,
    load(): Source {
      if (canReread) return load(target, name, stats);
      held ??= load(target, name, stats);
      return held;
    },
    chunks: () => chunks(target, name),
  };
}

/** A file of a folder. One that cannot be opened fails when it is read, where `--skip-bad` can pass over it. */
export function foundFile(path: string): DiskFile {
  try {
    return inputFile(path);
  } catch (thrown) {
    const fail = (): never => {
      throw thrown;
    };
    return { name: path, size: 0, load: fail, chunks: fail };
  }
}
