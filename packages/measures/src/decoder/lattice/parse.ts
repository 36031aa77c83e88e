import { type DecoderSettings, inputError, type Source } from "@sureword/core";
import { Scanner } from "../text/scanner.js";
import type { Vocabulary } from "../text/vocabulary.js";
import { DEFAULT_FRAME_SHIFT } from "../utterances.js";
import { readHtk } from "./htk.js";
import { KaldiWords, readKaldi } from "./kaldi.js";
import { type Entry, Links } from "./lattice.js";
import { mergeRanked, readDecipherList, readScoredLists, readSrilmList } from "./nbest.js";
import { readKaldiSausages, readMeshes } from "./sausages.js";

const HEAD_BYTES = 65536;
const HEAD_LINES = 8;
const HEAD_FIELDS = 8;
const HEAD_FIELD_LENGTH = 80;
const HASH = 35;
const SCORE = String.raw`[-+]?[\d.]+(?:e[-+]?\d+)?`;
const FST_MAGIC = [0xd6, 0xfd, 0xb2, 0x7e];

/** In a binary archive, the first key and a space come before `\0B` or OpenFst's magic number. */
function refuseBinary({ bytes, name }: Source): void {
  const after = bytes.subarray(0, HEAD_BYTES).indexOf(32) + 1;
  // The command is there to be pasted, so a name that a shell would act on stays out of it.
  const path = /^[\w./][\w./+-]*$/.test(name) ? name : "FILE";
  const from = name.endsWith(".gz") ? `"ark:gunzip -c ${path} |"` : `ark:${path}`;
  const advise = (what: string, command: string): Error =>
    inputError(`this is a binary Kaldi archive of ${what}. Turn it into text with: ${command}`, name);
  const holds = (at: number, mark: readonly number[]): boolean => mark.every((byte, step) => bytes[at + step] === byte);
  if (holds(after, FST_MAGIC) || holds(after, [0, 66, ...FST_MAGIC])) {
    throw advise("lattices", `lattice-copy ${from} ark,t:lattices.txt`);
  }
  if (holds(after, [0, 66])) throw advise("sausages", `copy-post ${from} ark,t:sausages.txt`);
}

/** Keeps the patterns that tell formats apart from taking quadratic time. */
function shorten(fields: readonly string[]): string {
  return fields
    .slice(0, HEAD_FIELDS)
    .map((field) => field.slice(0, HEAD_FIELD_LENGTH))
    .join(" ");
}

/** The first lines that are neither empty nor comments, with one space between fields. */
function head({ bytes, name }: Source): string {
  const scanner = new Scanner(bytes.subarray(0, HEAD_BYTES), name);
  const lines: string[] = [];
  while (lines.length < HEAD_LINES && scanner.nextLine()) {
    if (scanner.bytes[scanner.start] !== HASH) lines.push(shorten(scanner.fields()));
  }
  return lines.join("\n");
}

/** Makes the function that reads a file of lattices, confusion networks or n-best lists, told apart by content. */
export function latticeParser(vocabulary: Vocabulary, settings: DecoderSettings): (source: Source) => Iterable<Entry> {
  const links = new Links();
  const words = new KaldiWords(vocabulary, settings.symbols);
  return (source) => {
    refuseBinary(source);
    const scanner = new Scanner(source.bytes, source.name);
    links.count = 0;
    const lines = head(source);
    const opens = (pattern: string): boolean => new RegExp(`^${pattern}`, "i").test(lines);
    if (opens("[a-z]+=")) return readHtk(scanner, vocabulary, links);
    if (opens(String.raw`NBestList[12]\.0\n`)) return [readDecipherList(scanner, vocabulary)];
    if (opens(String.raw`(name .*\n)?(numaligns|posterior|align) \d`)) return readMeshes(scanner, vocabulary);
    if (opens(String.raw`(\S+\n)*\S+ \[ `)) return readKaldiSausages(scanner, words);
    if (opens(String.raw`(\S+( \S+)?\n)+\d+ (\d+ \S+( \d+)?( \S*,\S*)?|\S*,\S*)(\n|$)`) && !opens(`\\S+ -${SCORE}`)) {
      return mergeRanked(readKaldi(scanner, words, links, settings.frameShift ?? DEFAULT_FRAME_SHIFT));
    }
    if (opens(String.raw`${SCORE} ${SCORE} \d+( |\n|$)`)) return [readSrilmList(scanner, vocabulary)];
    const isOtherEvidence = opens(String.raw`\S+ \S+ [\d.]+ [\d.]+ `) || opens(String.raw`\S+( \d+)+(\n|$)`);
    if (opens(String.raw`\S+ ${SCORE}( |\n)`) && !isOtherEvidence) return readScoredLists(scanner, vocabulary);
    const found =
      lines === "" ? "the file is empty" : `it opens with ${JSON.stringify(lines.split("\n")[0].slice(0, 40))}`;
    throw inputError(`expected HTK or Kaldi lattices, confusion networks or n-best lists, but ${found}`, source.name);
  };
}
