import { inputError, LIMITS, type Recording, type Transcript, wordAt } from "@sureword/core";

/** NIST's marks for alternations: `{ a / b c / @ }`, or in a CTM the rows `<ALT_BEGIN>`, `<ALT>` and `<ALT_END>`. */
export type Mark = "open" | "or" | "close" | "empty";

/** Takes a transcript's pieces in order, each with the written word that holds it. */
export interface MarkupReader {
  text(text: string, word: number): void;
  mark(mark: Mark, word: number): void;
}

/** The mark that a whole word spells. `/` and `}` are marks only inside braces. */
export function alternationMark(spelling: string): Mark | undefined {
  switch (spelling.startsWith("<") ? spelling.toUpperCase() : spelling) {
    case "{":
    case "<ALT_BEGIN>":
      return "open";
    case "/":
    case "<ALT>":
      return "or";
    case "}":
    case "<ALT_END>":
      return "close";
    case "@":
      return "empty";
    default:
      return undefined;
  }
}

function showsMarkup(spelling: string): boolean {
  return spelling[0] === "{" || spelling === "@" || (spelling[0] === "<" && /^<ALT.*>$/i.test(spelling));
}

export function hasAlternations({ nistMarkup, words }: Transcript): boolean {
  return nistMarkup === true && words.spellings.some(showsMarkup);
}

export function markupError(transcript: Transcript, problem: string): Error {
  const { id, origin } = transcript as Partial<Recording>;
  return inputError(id === undefined ? problem : `${problem}, in "${id}"`, origin?.file, origin?.line);
}

/** Reads the words `from` to `to`. Marks may touch their words, as in `{a/b}`, and must balance. */
export function readMarkup(transcript: Transcript, from: number, to: number, reader: MarkupReader): void {
  const openers: string[] = [];
  const read = (piece: string, word: number): void => {
    const mark = transcript.nistMarkup ? alternationMark(piece) : undefined;
    if (mark === "open" && openers.push(piece) > LIMITS.nesting) {
      throw markupError(transcript, `alternations are nested more than ${LIMITS.nesting} deep`);
    }
    const stray = (mark === "or" || mark === "close") && openers.length === 0;
    if (stray && piece.length > 1) throw markupError(transcript, `${piece} has no <ALT_BEGIN> before it`);
    if (mark === "close") openers.pop();
    if (mark === undefined || stray) reader.text(piece, word);
    else reader.mark(mark, word);
  };
  for (let word = from; word < to; word++) {
    const spelling = wordAt(transcript.words, word);
    const inBraces = transcript.nistMarkup && (openers.at(-1) === "{" || spelling.startsWith("{"));
    if (!inBraces) read(spelling, word);
    else for (const piece of spelling.split(/([{/}])/)) if (piece !== "") read(piece, word);
  }
  if (openers.length > 0) throw markupError(transcript, `an alternation opens with ${openers[0]} and never closes`);
}
