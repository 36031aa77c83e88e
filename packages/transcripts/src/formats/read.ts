import {
  blame,
  type Format,
  findByName,
  inputError,
  type ReadOptions,
  type Recording,
  type Source,
} from "@sureword/core";
import { formats as builtIn } from "./built-in.js";
import { extensionOf } from "./file-name.js";
import { opening, requireFileSize, requireText } from "./guards.js";

export interface TranscriptOptions extends ReadOptions {
  /** A format's name. Without it, the format is told from the content. */
  readonly format?: string;
}

/** These would take nearly any text, so they are tried when all else has been ruled out. */
const CATCH_ALL = ["kaldi-text", "text"];

const OTHER_TEXT: readonly (readonly [RegExp, string])[] = [
  [/^\\data\\\s+ngram /m, "an ARPA language model, which goes to --lm"],
  [/^(N|NODES)=\d+\s+(L|LINKS)=\d+|^VERSION=[\d.]+\s*$|^I=\d+\s+t=/m, "an HTK lattice, which goes to --lattices"],
  [/^\d+[ \t]+\d+[ \t]+\S+[ \t]+[-\d.e]+,[-\d.e]+,[\d_]*\s*$/m, "a Kaldi lattice, which goes to --lattices"],
  [
    /^\S+ (\[( \S+ [\d.e-]+)+ \] ?){2}|^numaligns \d+\s*$|^NBestList\d/m,
    "a confusion network or n-best list, which goes to --lattices",
  ],
  [/^<eps>\s+0\s*$/m, "a symbol table"],
  [/^\S+ S -?\d+ T -?\d+ A -?\d+ L -?\d+ /, "a list of acoustic scores, which goes to --acoustic or --phone-loop"],
  [/^(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html)/i, "HTML or XML; save its text as .txt, .srt or .vtt"],
  [/^(\xef\xbb\xbf)?\s*(\[?\{'\w+': |\[?[A-Z]\w+\(\w+=)/, "a printed Python object; save it with json.dump"],
  [/^results \{\s+alternatives \{/m, "a printed Google response; save it with type(response).to_json(response)"],
  [/^version https:\/\/git-lfs/, "a Git LFS pointer; fetch the file with `git lfs pull`"],
];

function refuseOtherText(source: Source): void {
  const head = opening(source.bytes, 2048);
  const found = OTHER_TEXT.find(([pattern]) => pattern.test(head));
  if (found) throw inputError(`expected a transcript, got ${found[1]}`, source.name);
}

/** Other packages' formats come first, since theirs may be a special case of one of ours. */
export function recogniseFormat(
  source: Source,
  formats: readonly Format[],
  options: TranscriptOptions,
): Format | undefined {
  if (options.format !== undefined) return findByName(formats, "format", options.format);
  const isOurs = ({ name }: Format): boolean => builtIn.some((format) => format.name === name);
  const ours = formats.filter((format) => isOurs(format) && !CATCH_ALL.includes(format.name));
  return [...formats.filter((format) => !isOurs(format)), ...ours].find((format) =>
    blame(`format ${format.name}`, () => format.detect(source, options)),
  );
}

function lastResort(source: Source, formats: readonly Format[], options: ReadOptions): Format {
  requireText(source);
  refuseOtherText(source);
  // A damaged or empty file gets the reader that its name asks for, and that reader's message.
  const extension = extensionOf(source.name);
  const holdsJson = /\{\s*"\w+"\s*:/.test(opening(source.bytes, 2048));
  const named =
    holdsJson || /^(json|jsonl|ndjson|sse)$/.test(extension ?? "")
      ? "jsonl"
      : ["ctm", "stm", "trn", "nlp", "srt", "vtt", "csv", "docx"].find((name) => name === extension);
  const found =
    formats.find(({ name }) => name === named) ??
    formats.find((format) => CATCH_ALL.includes(format.name) && format.detect(source, options));
  if (found) return found;
  throw inputError(`this is in none of the formats ${formats.map(({ name }) => name).join(", ")}`, source.name);
}

/** Reads all the recordings of a file. */
export function readTranscripts(
  source: Source,
  formats: readonly Format[],
  options: TranscriptOptions,
): { format: Format; recordings: Recording[] } {
  requireFileSize(source.name, source.bytes.length);
  const format = recogniseFormat(source, formats, options) ?? lastResort(source, formats, options);
  return { format, recordings: blame(`format ${format.name}`, () => [...format.read(source, options)]) };
}
