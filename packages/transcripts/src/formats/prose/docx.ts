import { decodeText, type Format, inputError, LIMITS, type Source, toFailure } from "@sureword/core";
import type { UnzipFileInfo } from "fflate/browser";
import type { SaxesTag } from "saxes";
import { opening, pastLimit, requireFileSize, requireText } from "../guards.js";
import { xmlLibrary, zipLibrary } from "../libraries.cjs";
import { readParagraphs } from "./text.js";

/** Word for the web names it document2.xml. Headers, footnotes and comments are other parts, and are not speech. */
const BODY = /^word\/document\d*\.xml$/;

/** Tracked changes are taken as accepted. A text box is stored twice, and ruby is a reading aid. */
const UNSEEN = /:(del|moveFrom|Fallback|rt|pPr)$/;
const CHARACTERS: ReadonlyMap<string, string> = new Map([
  ["tab", " "],
  ["ptab", " "],
  ["br", "\n"],
  ["cr", "\n"],
  ["p", "\n"],
  ["noBreakHyphen", "-"],
]);

function isZip(source: Source): boolean {
  return opening(source.bytes, 4) === "PK\x03\x04";
}

/** Says that the file is damaged when a library cannot read it. */
function orDamaged<Result>(source: Source, work: () => Result): Result {
  try {
    return work();
  } catch (thrown) {
    const failure = toFailure(thrown);
    if (failure.kind === "input") throw thrown;
    throw inputError(`this Word file is damaged or cut short (${failure.message})`, source.name);
  }
}

function bodyOf(source: Source): Uint8Array {
  if (!isZip(source)) {
    requireText(source);
    throw inputError("expected a Word file, got plain text or nothing; name it .txt", source.name);
  }
  let found = false;
  const filter = ({ name, originalSize }: UnzipFileInfo): boolean => {
    if (found || !BODY.test(name)) return false;
    requireFileSize(source.name, originalSize);
    found = true;
    return true;
  };
  const [body] = Object.values(orDamaged(source, () => zipLibrary().unzipSync(source.bytes, { filter })));
  if (body) return body;
  throw inputError("this is a zip archive or a spreadsheet; unpack it, or save it as .txt, .docx or .csv", source.name);
}

function textOf(source: Source, xml: string): string {
  const parser = new (xmlLibrary().SaxesParser)({ position: false });
  const open: string[] = [];
  let [text, prefix, unseen] = ["", "", 0];
  parser.on("opentag", ({ name }: SaxesTag) => {
    if (open.push(name) > LIMITS.nesting) throw pastLimit("the nesting of XML", LIMITS.nesting, "levels", source.name);
    if (open.length === 1) prefix = name.slice(0, name.indexOf(":") + 1);
    if (UNSEEN.test(name)) unseen++;
    if (unseen === 0 && name.startsWith(prefix)) text += CHARACTERS.get(name.slice(prefix.length)) ?? "";
  });
  parser.on("closetag", () => {
    if (UNSEEN.test(open.pop() ?? "")) unseen--;
  });
  parser.on("text", (piece) => {
    if (unseen === 0 && open.at(-1) === `${prefix}t`) text += piece;
  });
  orDamaged(source, () => parser.write(xml).close());
  return text;
}

export const docx: Format = {
  name: "docx",
  summary: "Word documents: one recording a file",
  detect: isZip,
  read: (source) => readParagraphs(source, "docx", textOf(source, decodeText(bodyOf(source)))),
};
