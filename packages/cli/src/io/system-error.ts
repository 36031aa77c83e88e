import { inputError } from "@sureword/core";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "no such file or folder",
  EACCES: "permission denied",
  EISDIR: "expected a file, but this is a folder",
  ENOTDIR: "a part of this path is a file and not a folder",
  EEXIST: "a file is in the way of this folder",
  ENOSPC: "the disk is full",
  EFBIG: "the file is larger than this system allows",
  EROFS: "the disk is read-only",
  Z_BUF_ERROR: "the gzip file is cut short",
  Z_DATA_ERROR: "the gzip file is damaged",
};

/** Puts the user's path, and a cause in plain words, on an error from the system or from zlib. */
export function fileError(thrown: unknown, path: string): unknown {
  const { code, message } = Object(thrown) as NodeJS.ErrnoException;
  return code === undefined ? thrown : inputError(CAUSES[code] ?? message, path);
}

export function atPath<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (thrown) {
    throw fileError(thrown, path);
  }
}
