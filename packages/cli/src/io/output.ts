import * as fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { inputError, usageError } from "@sureword/core";
import { isGzip, isInput, zlib } from "./input-file.js";
import { clearProgress } from "./messages.js";
import { atPath } from "./system-error.js";

export type Content = string | Uint8Array;

export interface Output {
  write(content: Content): Promise<void>;
  /** Frees the file's descriptor early, for a run that writes thousands of files. */
  close(): void;
}

/** Opens a file for writing; standard output when there is no path or it is `-`. A path in `.gz` is zipped. */
export type OpenOutput = (path: string | undefined) => Output;

interface Draft extends Output {
  publish(): void;
  discard(): void;
}

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
let drafted = 0;

const standardOutput: Output = {
  write(content: Content): Promise<void> {
    clearProgress();
    return new Promise((done) => {
      process.stdout.write(content, () => done());
    });
  },
  close(): void {},
};

/** `/dev/stdout` can lead to a file that the shell is appending to, which must not be replaced. */
export function isStandardOutput(path: string | undefined): path is undefined | "-" | "/dev/stdout" {
  return path === undefined || path === "-" || path === "/dev/stdout";
}

/** Refuses a path that cannot take an output. Call it before long work. */
export function checkOutputPath(path: string | undefined): fs.Stats | undefined {
  if (isStandardOutput(path)) return undefined;
  const existing = atPath(path, () => fs.statSync(path, { throwIfNoEntry: false }));
  if (existing?.isDirectory()) throw inputError("expected the name of a file to write, but this is a folder", path);
  if (existing && isInput(existing)) throw usageError(`${path} is an input, and is never overwritten; choose another`);
  return existing;
}

/** Writes beside the target, so that the earlier file stays whole until one rename replaces it. */
function openDraft(path: string): Draft {
  const existing = checkOutputPath(path);
  // A device or a named pipe must be written to and not replaced.
  const inPlace = existing !== undefined && !existing.isFile();
  const target = existing && !inPlace ? fs.realpathSync(path) : path;
  const draft = inPlace ? path : join(dirname(target), `.${basename(target).slice(0, 60)}.${process.pid}.${drafted++}`);
  let descriptor: number | undefined = atPath(path, () => {
    fs.mkdirSync(dirname(target), { recursive: true });
    return fs.openSync(draft, inPlace ? "w" : "wx", existing?.mode);
  });
  const close = (flush: boolean): void => {
    if (descriptor === undefined) return;
    if (flush && existing && !inPlace) fs.fsyncSync(descriptor);
    fs.closeSync(descriptor);
    descriptor = undefined;
  };
  return {
    async write(content: Content): Promise<void> {
      const bytes =
        path.endsWith(".gz") && (typeof content === "string" || !isGzip(content)) ? zlib().gzipSync(content) : content;
      atPath(path, () => fs.writeFileSync(descriptor as number, bytes));
    },
    close: () => atPath(path, () => close(true)),
    publish: () => atPath(path, () => fs.renameSync(draft, target)),
    discard(): void {
      close(false);
      if (!inPlace) fs.rmSync(draft, { force: true });
    },
  };
}

/** Runs work that writes files. They all appear when it ends well, and none does when it fails or is interrupted. */
export async function withOutputs<Result>(work: (open: OpenOutput) => Promise<Result>): Promise<Result> {
  const drafts = new Map<string, Draft>();
  const discard = (): void => {
    for (const draft of drafts.values()) draft.discard();
  };
  const interrupted = (signal: NodeJS.Signals): void => {
    discard();
    process.kill(process.pid, signal);
  };
  const open = (path: string | undefined): Output => {
    if (isStandardOutput(path)) return standardOutput;
    if (drafts.has(resolve(path))) throw usageError(`two outputs would both be written to ${path}`);
    if (drafts.size === 0) for (const signal of SIGNALS) process.once(signal, interrupted);
    const draft = openDraft(path);
    drafts.set(resolve(path), draft);
    return draft;
  };
  process.once("exit", discard);
  try {
    const result = await work(open);
    for (const draft of drafts.values()) draft.close();
    for (const draft of drafts.values()) draft.publish();
    drafts.clear();
    return result;
  } finally {
    discard();
    process.off("exit", discard);
    for (const signal of SIGNALS) process.off(signal, interrupted);
  }
}

export async function writeWhole(output: Output, content: Content): Promise<void> {
  await output.write(content);
  output.close();
}

export function writeOutput(path: string | undefined, content: Content): Promise<void> {
  return withOutputs((open) => writeWhole(open(path), content));
}
