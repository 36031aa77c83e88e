import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, extname, relative, resolve, sep } from "node:path";
import type { Recording } from "@sureword/core";
import type { ReviewQueue } from "@sureword/pipeline";
import type { PageAudio } from "@sureword/report";
import { audioFinder } from "../../io/audio.js";
import { MEDIA } from "../../io/folders.js";
import { inputFile } from "../../io/input-file.js";
import { warn } from "../../io/messages.js";
import { atPath } from "../../io/system-error.js";

/** Up to this much audio is copied into a page, which can then be sent to an editor as one file. */
const MOST_COPIED_BYTES = 15 * 2 ** 20;
const UNPLAYABLE = /\.(sph|wma|amr|aiff?|avi)$/i;
const MEDIA_SUBTYPES: Readonly<Record<string, string>> = {
  mp3: "mpeg",
  m4a: "mp4",
  m4v: "mp4",
  oga: "ogg",
  opus: "ogg",
};

export function relativeUrl(folder: string, path: string): string {
  return relative(folder, path).split(sep).map(encodeURIComponent).join("/");
}

/** The file that a manifest names for a recording, if it is there. */
function namedInManifest({ audio, origin }: Recording): string | undefined {
  if (audio?.path === undefined || !MEDIA.test(audio.path)) return undefined;
  return [resolve(dirname(origin.file), audio.path), audio.path].find((path) => existsSync(path));
}

/** Each recording's audio file: from `--audio`, or else the one that its manifest names. */
export function pairAudio(recordings: readonly Recording[], path?: string): Map<Recording, string> {
  const find = path === undefined ? namedInManifest : audioFinder(path);
  const paired = new Map<Recording, string>();
  for (const recording of recordings) {
    const file = find(recording);
    if (file === undefined) continue;
    if (UNPLAYABLE.test(file)) warn(`browsers do not play ${extname(file)} files; convert them to WAV, MP3 or FLAC`);
    paired.set(recording, file);
  }
  const unpaired = recordings.filter((recording) => !paired.has(recording));
  if (path !== undefined && unpaired.length > 0) {
    const share = `${unpaired.length} of ${recordings.length} recordings, such as "${unpaired[0].id}"`;
    warn(`no single audio file is named after ${share}; a file can be chosen in the page`);
  }
  return paired;
}

function dataUrl(path: string): string {
  const ending = extname(path).slice(1).toLowerCase().replace(/\W/g, "") || "wav";
  const bytes = atPath(path, () => readFileSync(path));
  return `data:audio/${MEDIA_SUBTYPES[ending] ?? ending};base64,${bytes.toString("base64")}`;
}

/** A page's audio: copied in when it is small and the user named it, and else linked by a path from the page's folder. */
export function audioForPage(
  { recordings }: ReviewQueue,
  paths: ReadonlyMap<Recording, string>,
  folder: string,
  mustLink: boolean,
): (recording: Recording) => PageAudio | undefined {
  const files = [...new Set(recordings.flatMap(({ recording }) => paths.get(recording) ?? []))];
  const bytes = files.reduce((sum, file) => sum + inputFile(file).size, 0);
  const isCopied = !mustLink && bytes <= MOST_COPIED_BYTES;
  const audio = new Map<string | undefined, PageAudio>(
    files.map((file) => [file, { name: basename(file), url: isCopied ? dataUrl(file) : relativeUrl(folder, file) }]),
  );
  return (recording) => audio.get(paths.get(recording));
}
