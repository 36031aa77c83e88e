import { resolve } from "node:path";
import { inputError, type Recording } from "@sureword/core";
import { fileStem } from "@sureword/transcripts";
import { filesBelow, isFolder, MEDIA, stemPath } from "./folders.js";

/** Finds a recording's audio, as an absolute path: the file given, or the one of the same name below a folder. */
export function audioFinder(path: string | undefined): (recording: Recording) => string | undefined {
  if (path === undefined) return () => undefined;
  if (!isFolder(path)) {
    let owner: string | undefined;
    return ({ id }: Recording): string => {
      owner ??= id;
      if (owner !== id) throw inputError(`one audio file cannot serve "${owner}" and "${id}"; give a folder`, path);
      return resolve(path);
    };
  }
  const key = (name: string): string => name.normalize().toLowerCase();
  const byName = new Map<string, string | null>();
  for (const file of filesBelow(path).filter((name) => MEDIA.test(name))) {
    const parts = stemPath(file).split("/");
    for (let from = 0; from < parts.length; from++) {
      const name = key(parts.slice(from).join("/"));
      const rival = byName.get(name);
      // The same name in two folders tells nothing. Two encodings of one recording are as good as each other.
      byName.set(
        name,
        rival === undefined || (rival && stemPath(rival) === stemPath(resolve(file))) ? resolve(file) : null,
      );
    }
  }
  return ({ id, origin, audio }: Recording): string | undefined =>
    [id, id.replace(MEDIA, ""), fileStem(audio?.path ?? origin.file)]
      .map((name) => byName.get(key(name)) ?? undefined)
      .find((found) => found !== undefined);
}
