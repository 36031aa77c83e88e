import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, extname, join, relative, resolve, sep } from "node:path";
import { inputError } from "@sureword/core";
import { fileStem } from "@sureword/transcripts";
import { type DiskFile, foundFile, inputFile } from "./input-file.js";
import { warn } from "./messages.js";
import { atPath } from "./system-error.js";

export interface ListedFile extends DiskFile {
  /** The path below the folder that the user named, or the bare name of a file named by itself. */
  readonly relativePath: string;
  readonly isFromFolder?: boolean;
  /** Set where the bare name would not tell this file's recording from that of a file in another folder. */
  readonly id?: string;
}

export const MEDIA = /\.(wav|mp3|m4a|aac|flac|ogg|oga|opus|wma|aiff?|sph|amr|mp4|m4v|mov|mkv|webm|avi)$/i;
const BESIDE_THE_POINT =
  /\.(md|html?|pdf|png|jpe?g|svg|log|zip|lrc|wts|py|sh|ya?ml|bak)$|^(readme|licen[cs]e)(\.txt)?$|^thumbs\.db$|^desktop\.ini$|~$/i;
const HIDDEN = /^(\.|~\$|__MACOSX$|_SUCCESS$)/;

/** Recognisers write one transcript in several forms. Each role takes the form that tells it most. */
const PREFERENCE = {
  hypothesis: [".json", ".jsonl", ".ctm", ".nlp", ".csv", ".srt", ".vtt", ".txt", ".tsv"],
  reference: [".stm", ".nlp", ".docx", ".trn", ".txt", ".srt", ".vtt", ".json", ".jsonl", ".ctm", ".csv", ".tsv"],
};

export const isFolder = (path: string): boolean => path !== "-" && atPath(path, () => statSync(path)).isDirectory();
const extension = (path: string): string => extname(path.replace(/\.gz$/i, ""));
/** A path with the name that its recording gets. */
export const stemPath = (path: string): string => join(dirname(path), fileStem(path));
/** A link to nothing counts as a file, which fails only if it is read. */
const leadsToFolder = (link: string): boolean => existsSync(link) && isFolder(link);

/** Every file below a folder but the hidden ones, in an order that is the same on each machine. */
export function filesBelow(folder: string, visited: Set<string> = new Set()): string[] {
  const real = realpathSync(folder);
  if (visited.has(real)) return [];
  visited.add(real);
  return atPath(folder, () => readdirSync(folder, { withFileTypes: true }))
    .filter((entry) => !HIDDEN.test(entry.name))
    .sort((first, second) => (first.name < second.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() || (entry.isSymbolicLink() && leadsToFolder(path))
        ? filesBelow(path, visited)
        : [path];
    });
}

function oneFormOfEach(paths: readonly string[], role: keyof typeof PREFERENCE): string[] {
  const rank = (path: string): number => PREFERENCE[role].indexOf(extension(path).toLowerCase());
  // An unknown ending, as in "ctm.1" and "ctm.2", does not mark another form of the same transcript.
  const stem = (path: string): string => (rank(path) < 0 ? `${path}/` : stemPath(path));
  const best = new Map<string, string>();
  for (const path of paths) {
    const rival = best.get(stem(path));
    if (rival === undefined || rank(path) < rank(rival)) best.set(stem(path), path);
  }
  const passedOver = paths.filter((path) => best.get(stem(path)) !== path);
  if (passedOver.length > 0) {
    const example = `${best.get(stem(passedOver[0]))} and not ${basename(passedOver[0])}`;
    warn(`where files share a name, one is read as the ${role}: ${example} (${passedOver.length} passed over)`);
  }
  return [...best.values()];
}

/** Where `a/talk.json` and `b/talk.json` are both given, "a" and "b" stay in their relative paths. */
function withDistinctPaths(files: readonly ListedFile[]): readonly ListedFile[] {
  const folderOf = new Map(files.map((file) => [stemPath(file.relativePath), dirname(file.name)]));
  if (files.every((file) => folderOf.get(stemPath(file.relativePath)) === dirname(file.name))) return files;
  let shared = dirname(resolve(files[0].name));
  for (const { name } of files) {
    while (!resolve(name).startsWith(join(shared, sep)) && shared !== dirname(shared)) shared = dirname(shared);
  }
  return files.map((file) => ({ ...file, relativePath: relative(shared, file.name) }));
}

function withDistinctIds(files: readonly ListedFile[]): ListedFile[] {
  const foldersOf = new Map<string, Set<string>>();
  const stem = (file: ListedFile): string => fileStem(file.name);
  for (const file of files) foldersOf.set(stem(file), (foldersOf.get(stem(file)) ?? new Set()).add(dirname(file.name)));
  return files.map((file) =>
    foldersOf.get(stem(file))?.size === 1 ? file : { ...file, id: stemPath(file.relativePath) },
  );
}

/**
 * The files that some paths name. A file named by itself is always taken. From a folder, media and documents are
 * left out, and so are the files in `taken`, which lets one folder hold both hypotheses and references.
 */
export function listFiles(
  paths: readonly string[],
  role?: keyof typeof PREFERENCE,
  taken: readonly DiskFile[] = [],
): ListedFile[] {
  const takenPaths = new Set(taken.map((file) => resolve(file.name)));
  const files = paths.flatMap((path): ListedFile[] => {
    if (!isFolder(path)) return [{ ...inputFile(path), relativePath: basename(path) }];
    const found = filesBelow(path).filter(
      (file) => !MEDIA.test(file) && !BESIDE_THE_POINT.test(basename(file)) && !takenPaths.has(resolve(file)),
    );
    if (found.length === 0) throw inputError(`this folder holds no ${role ?? "input"} file`, path);
    const chosen = role ? oneFormOfEach(found, role) : found;
    return chosen.map((file) => ({ ...foundFile(file), relativePath: relative(path, file), isFromFolder: true }));
  });
  // A file can be named twice, as by `--hyp talks talks/first.json`.
  const once = paths.length > 1 ? [...new Map(files.map((file) => [resolve(file.name), file])).values()] : files;
  return withDistinctIds(withDistinctPaths(once));
}
