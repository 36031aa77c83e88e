import { either, type Pattern, whole } from "./pattern.js";

const UNSPACED = ["Han", "Hiragana", "Katakana", "Thai", "Lao", "Khmer", "Myanmar", "Tibetan"]
  .map((script) => `\\p{sc=${script}}`)
  .join("");
const PLAIN_WORD = /^[a-z]+$/;
const ORDINARY_WORD = /^"?([A-Za-z]+(?:'[A-Za-z]+)?)[-.,?!;"]*$/;
const ASCII = /^[ -~]*$/;
const ASCII_TOKEN = /(?:[a-z\d]|(?<=[a-z\d])'(?=[a-z])|(?<=\d)[.,:](?=\d))+|[$%&+]/g;

let anyToken: RegExp | undefined;

/** Unicode classes take milliseconds to compile, which English text need not pay. */
function tokenExpression(text: string): RegExp {
  if (ASCII.test(text)) return ASCII_TOKEN;
  const spaced = `(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}]`;
  anyToken ??= new RegExp(
    `(?=[\\p{L}\\p{N}])[${UNSPACED}]\\p{M}*|(?:${spaced}|(?<=${spaced})'(?=\\p{L})|(?<=\\d)[.,:](?=\\d))+|[\\p{Sc}%&+°]`,
    "gu",
  );
  return anyToken;
}

/** One Unicode form, one apostrophe and one hyphen, and nothing invisible. Combining marks and letter case stay. */
export function unifyCharacters(spelling: string): string {
  if (ASCII.test(spelling)) return spelling.replaceAll("`", "'");
  return spelling
    .replace(/[‘’ʼ´`′]/g, "'")
    .replace(/[™®©ـ]|\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/(?<=\d)(?=[¼-¾⅐-⅞])/g, " ")
    .normalize("NFKC")
    .replace(/[‐‑‒–−]/g, "-")
    .replaceAll("⁄", "/");
}

/** Lower case alone leaves "STRASSE" apart from "straße", and "İ" apart from "i". */
export function foldCase(text: string): string {
  const lower = text.toLowerCase();
  return ASCII.test(lower) ? lower : lower.replaceAll("ß", "ss").replaceAll("ς", "σ").replaceAll("i\u0307", "i");
}

/** Runs of letters and digits, spoken symbols, and single characters of the scripts that have no spaces. */
export function splitTokens(text: string): string[] {
  return text.match(tokenExpression(text)) ?? [];
}

/** The letters of a spelling that is one ASCII word and its punctuation, as nearly all English ones are. */
export function ordinaryWord(spelling: string): string | undefined {
  return PLAIN_WORD.test(spelling) ? spelling : ORDINARY_WORD.exec(spelling)?.[1];
}

/** A spelling with case, punctuation and Unicode forms folded, for tables of words. Empty for bare punctuation. */
export function wordKey(spelling: string): string {
  return PLAIN_WORD.test(spelling) ? spelling : splitTokens(foldCase(unifyCharacters(spelling))).join("");
}

/** "e-mail" and "U.S." may also be written closed up. Digits may not: "1-2" is not "12". */
export function orClosedUp(pattern: Pattern, parts: readonly string[]): Pattern {
  if (parts.length < 2 || parts.some((part) => /\d/.test(part))) return pattern;
  return either(pattern, whole(parts.join("")));
}

export function basicPattern(spelling: string): Pattern {
  if (PLAIN_WORD.test(spelling)) return spelling;
  const text = unifyCharacters(spelling);
  const tokens = splitTokens(foldCase(text));
  const pattern = /[-.]./.test(text) ? orClosedUp(tokens, tokens) : tokens;
  // In Turkish and Azerbaijani, the small letter of "I" is the dotless "ı".
  return text.includes("I") ? either(pattern, whole(splitTokens(foldCase(text.replaceAll("I", "ı"))))) : pattern;
}
