const SPOKEN = /[\p{L}\p{N}]/gu;

export function lettersOf(text: string): string {
  return (text.match(SPOKEN) ?? []).join("");
}

/** The text cut into one piece a word, each with the space before it and the punctuation after it. */
function piecesOf(text: string, words: readonly string[]): string[] | undefined {
  const letters = words.map(lettersOf);
  if (letters.join("").toLowerCase() !== lettersOf(text).toLowerCase()) return undefined;
  const letter = /[^\p{L}\p{N}]*[\p{L}\p{N}]/uy;
  const closing = /[^\p{L}\p{N}\s]*(?:\s+[?!:;»]+(?!\S))?/uy;
  const sign = /\s*[^\p{L}\p{N}\s]*/uy;
  let at = 0;
  const pass = (pattern: RegExp): void => {
    pattern.lastIndex = at;
    if (pattern.test(text)) at = pattern.lastIndex;
  };
  return letters.map((own, word) => {
    const from = at;
    for (const _ of own) pass(letter);
    if (words[word] !== "") pass(own === "" ? sign : closing);
    return text.slice(from, word === words.length - 1 ? undefined : at);
  });
}

/** A text without some of its words. It keeps its case and punctuation, unless it spells the words another way. */
export function withoutWords(text: string, words: readonly string[], kept: readonly boolean[]): string {
  const pieces = piecesOf(text, words) ?? words.map((word) => ` ${word}`);
  let rest = "";
  let space = "";
  pieces.forEach((piece, word) => {
    // Leaving out "L" from " L" + "'esquelet" must not join the rest to the word before.
    if (kept[word]) rest += /^\s/.test(piece) ? piece : space + piece;
    space = kept[word] ? "" : /^\s/.test(piece) ? " " : space;
  });
  return rest.trim() === "" ? "" : text.slice(0, text.length - text.trimStart().length) + rest.trim();
}
