import { type FailureError, inputError, LIMITS, type ReadOptions, type Source } from "@sureword/core";

// Every runtime has it, but neither Node's types nor the DOM's are loaded in a library package.
declare const TextDecoder: new (label: string, options: { fatal: boolean }) => { decode(bytes: Uint8Array): string };

const NEEDS_TRANSCRIPT = "not a transcript; run a speech recogniser on it, and give what that writes";

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: file signatures are made of them
const SIGNATURES: readonly (readonly [RegExp, string])[] = [
  [/^(\xff\xfe|\xfe\xff|([^\0]\0){4}|(\0[^\0]){4})/, "this is UTF-16 text; save it as UTF-8"],
  [
    /^(RIFF....(WAVE|AVI )|fLaC[\0\x80]|OggS\0|ID3[\x02-\x04]|NIST_1A\n|FORM....AIF|#!AMR)/s,
    `this is audio, ${NEEDS_TRANSCRIPT}`,
  ],
  [/^(\xff[\xe2-\xfb]|\0...ftyp|\x1aE\xdf\xa3|0&\xb2u)/s, `this is audio or video, ${NEEDS_TRANSCRIPT}`],
  [/^%PDF-/, "this is a PDF; save its text as .txt or .docx"],
  [/^\{\\rtf/, "this is RTF; save it as .txt or .docx"],
  [/^\xd0\xcf\x11\xe0/, "this is an old or password-protected Office file; save it as .docx, .txt or .csv"],
  [/^PK\x03\x04/, "this is a zip archive or a spreadsheet; unpack it, or save it as .txt, .docx or .csv"],
  [/^\x1f\x8b/, "this is still gzipped; unzip it"],
  [/^\S+ (\0B|\xd6\xfd\xb2~)/, "this is a binary Kaldi archive, not a transcript"],
  [/\0/, "this is binary data, not text"],
];
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: file signatures are made of them

/** The first bytes, one character each. */
export function opening(bytes: Uint8Array, length: number): string {
  return Reflect.apply(String.fromCharCode, null, bytes.subarray(0, length));
}

export function pastLimit(what: string, limit: number, unit: string, file?: string, line?: number): FailureError {
  const shown = unit === "MiB" ? limit / 2 ** 20 : limit;
  return inputError(`${what} is past the limit of ${shown} ${unit}`, file, line);
}

export function requireFileSize(name: string, bytes: number): void {
  if (bytes > LIMITS.fileBytes) throw pastLimit("the file", LIMITS.fileBytes, "MiB", name);
}

export function requireWordCount(count: number, file?: string, line?: number): void {
  if (count > LIMITS.wordsInRecording) throw pastLimit("a recording", LIMITS.wordsInRecording, "words", file, line);
}

/** Refuses, by name, the files that people give in place of text. */
export function requireText(source: Source): void {
  requireFileSize(source.name, source.bytes.length);
  const head = opening(source.bytes, 512);
  const found = SIGNATURES.find(([signature]) => signature.test(head));
  if (found) throw inputError(found[1], source.name);
}

export function lineAt(source: Source, text: string, index: number): number {
  const breaks = /\r\n?|\n/g;
  let line = source.firstLine;
  while (breaks.test(text) && breaks.lastIndex <= index) line++;
  return line;
}

/** Text in another encoding would be read as other words, and so judged wrong. */
export function requireUtf8(source: Source): void {
  const damaged = source.text.indexOf("\uFFFD");
  if (damaged < 0) return;
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(source.bytes);
  } catch {
    throw inputError("this is not UTF-8 text; save it as UTF-8", source.name, lineAt(source, source.text, damaged));
  }
}

export function checkedText(source: Source): string {
  requireText(source);
  requireUtf8(source);
  return source.text;
}

export function fieldFlag(role: ReadOptions["role"]): string {
  return role === "hypothesis" ? "--hyp-field" : "--ref-field";
}

/** A piece of the user's file, short and on one line, for a message. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}
