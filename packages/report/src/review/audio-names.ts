import type { Recording } from "@sureword/core";
import { lastPathPart } from "../wording.js";

const ENDINGS = /(\.(wav|mp3|m4a|aac|flac|og[ga]|opus|wma|aiff?|sph|amr|mp4|m4v|mov|mkv|webm|avi))+$/;

/** What a recording and its audio file have in common: the name without folder, media ending or letter case. */
export function audioKey(name: string): string {
  return lastPathPart(name).normalize().toLowerCase().replace(ENDINGS, "");
}

/** The keys of the files that could hold a recording, the likeliest first. */
export function audioKeysOf({ id, audio }: Recording): string[] {
  return [...new Set([audio?.path ?? id, id].map(audioKey))];
}
