import { existsSync } from "node:fs";
import { extname, join } from "node:path";
import { usageError } from "@sureword/core";
import { isFolder, type ListedFile, stemPath } from "./folders.js";
import { isStandardOutput, type OpenOutput, type Output } from "./output.js";

/** Where the results of each input file go. */
export interface Destination {
  readonly joinsFiles: boolean;
  outputFor(file: ListedFile | undefined): { readonly output: Output; readonly isNew: boolean };
}

export const endingOf = (path: string | undefined): string =>
  extname((path ?? "").replace(/\.gz$/i, ""))
    .slice(1)
    .toLowerCase();

/** Files of these kinds can be joined end to end. */
const JOINABLE = new Set(["ctm", "jsonl", "ndjson"]);

function oneFile(open: OpenOutput, path: string | undefined, files: readonly ListedFile[]): Destination {
  const output = open(path);
  let writes = 0;
  return { joinsFiles: files.length > 1, outputFor: () => ({ output, isNew: writes++ === 0 }) };
}

function fileForEach(open: OpenOutput, folder: string, format: string): Destination {
  let current: { file?: ListedFile; output: Output } | undefined;
  return {
    joinsFiles: false,
    outputFor(file: ListedFile | undefined): ReturnType<Destination["outputFor"]> {
      if (current && current.file === file) return { output: current.output, isNew: false };
      current?.output.close();
      const name = file && file.relativePath !== "-" ? file.relativePath : "scored";
      current = { file, output: open(join(folder, format === "same" ? name : `${stemPath(name)}.${format}`)) };
      return { output: current.output, isNew: true };
    },
  };
}

/** A folder gets a file for each input. So does `--format same` on a folder, unless the path names one joinable file. */
export function chooseDestination(
  open: OpenOutput,
  path: string | undefined,
  format: string,
  files: readonly ListedFile[],
): Destination {
  const isMany = files.length > 1 || files.some(({ isFromFolder }) => isFromFolder);
  const canJoin = files.every(({ name }) => JOINABLE.has(endingOf(name)) && endingOf(name) === endingOf(files[0].name));
  if (isStandardOutput(path)) {
    if (format === "same" && files.length > 1 && !canJoin)
      throw usageError("several files in their own format need a folder to go to: add -o FOLDER");
    return oneFile(open, path, files);
  }
  const namesFolder = path.endsWith("/") || (existsSync(path) && isFolder(path));
  const namesOneFile = canJoin && JOINABLE.has(endingOf(path));
  return namesFolder || (format === "same" && isMany && !namesOneFile)
    ? fileForEach(open, path, format)
    : oneFile(open, path, files);
}
