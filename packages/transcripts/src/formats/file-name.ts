import type { Origin, Source } from "@sureword/core";

const EXTENSIONS =
  /(\.(gz|json|jsonl|ndjson|sse|txt|text|md|ctm|stm|trn|nlp|srt|vtt|docx|csv|tsv|words|wav|mp3|mp4|m4a|flac|ogg|opus|webm|aac|mkv|mov|sph|wma|oga|aiff?|amr|m4v|avi))+$/i;

/** A path without its folder and its known extensions. Other dots stay, since `call.1` and `call.2` are two recordings. */
export function fileStem(path: string): string {
  const name = path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
  return name.replace(EXTENSIONS, "") || name;
}

export function extensionOf(path: string): string | undefined {
  return /\.(\w+)(?:\.gz)?$/i.exec(path)?.[1].toLowerCase();
}

export function isStandardInput(name: string): boolean {
  return /^(-|<?stdin>?|\/dev\/stdin|\(?standard input\)?)$/.test(name);
}

/** The id and origin of a file that is one recording and does not name it. */
export function namedAfterFile(source: Source, format: string, vendor?: string): { id: string; origin: Origin } {
  return { id: fileStem(source.name), origin: { file: source.name, format, vendor, idFromFileName: true } };
}
