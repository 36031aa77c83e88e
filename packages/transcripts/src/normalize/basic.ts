import { either, type Pattern, whole } from "./pattern.js";

const UNSPACED = ["Han", "Hiragana", "Katakana", "Thai", "Lao", "Khmer", "Myanmar", "Tibetan"]
  .map((script) => `\\p{sc=${script}}`)
  .join("");
const PLAIN_WORD = /^[a-z]+$/;
const ORDINARY_WORD = /^"?([A-Za-z]+(?:'[A-Za-z]+)?)[-.,?!;"]*$/;
const ASCII = /^[ -~]*$/;
const ASCII_TOKEN = /(?:[a-z\d]|(?<=[a-z\d])'(?=[a-z])|(?<=\d)[.,:](?=\d))+|[$%&+]/g;

const SAMPLE_TOKENS = 100;

let anyToken: RegExp | undefined;
let unspaced: RegExp | undefined;

/** Whether a text opens in a script that puts no spaces between words. */
export function isUnspaced(text: string): boolean {
  if (ASCII.test(text)) return false;
  unspaced ??= new RegExp(`^[${UNSPACED}ー]`, "u");
  return unspaced.test(text);
}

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

/** Unicode gives each script's digits ten consecutive code points, from a multiple of 16 or six past one. */
function westernDigit(digit: string): string {
  const code = digit.charCodeAt(0);
  const startsAtSix = /\p{Nd}/u.test(String.fromCharCode(code | 15));
  return String((code & 15) - (startsAtSix ? 6 : 0));
}

/** One Unicode form, one set of digits, one apostrophe and one hyphen, and nothing invisible. Combining marks and letter case stay. */
export function unifyCharacters(spelling: string): string {
  if (ASCII.test(spelling)) return spelling.replaceAll("`", "'");
  return spelling
    .replace(/[‘’ʼ´`′]/g, "'")
    .replace(/[™®©ـ]|\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/(?<=\d)(?=[¼-¾⅐-⅞])/g, " ")
    .normalize("NFKC")
    .replace(/(?=[\u0660-\uffff])\p{Nd}/gu, westernDigit)
    .replace(/(?<=\d)[٫٬](?=\d)/g, (mark) => (mark === "٫" ? "." : ","))
    .replace(/[‐‑‒–−]/g, "-")
    .replaceAll("⁄", "/");
}

/** Lower case alone leaves "STRASSE" apart from "straße", and "İ" apart from "i". */
export function foldCase(text: string): string {
  const lower = text.toLowerCase();
  return ASCII.test(lower)
    ? lower
    : lower.replaceAll("ß", "ss").replaceAll("ς", "σ").replaceAll("i\u0307", "i").replaceAll("œ", "oe");
}

/** Runs of letters and digits, spoken symbols, and single characters of the scripts that have no spaces. */
export function splitTokens(text: string): string[] {
  return text.match(tokenExpression(text)) ?? [];
}

/** How many tokens a spoken word makes on average: one, or more where the tokens are characters. */
export function tokensPerWord(tokens: Uint32Array | Int32Array, texts: readonly string[]): number {
  const sample = Array.from(tokens.subarray(0, SAMPLE_TOKENS), (token) => texts[token]).filter(Boolean);
  if (sample.length === 0 || ASCII.test(sample.join(""))) return 1;
  const shareOfWord = (text: string): number => {
    if (/^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u.test(text)) return 1 / 2;
    return isUnspaced(text) ? 1 / 3 : 1;
  };
  return sample.length / sample.reduce((words, text) => words + shareOfWord(text), 0);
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

/** Languages differ in how they group digits and mark decimals, and recognisers in whether "l'eau" is one word. */
function otherSpellings(token: string): Pattern[] {
  if (token.includes("'")) return [token.split("'")];
  const [, first, groups, decimals] = /^([1-9]\d{0,2}|0)((?:[.,]?\d{3}){0,5})(?:[.,](\d{1,2}))?$/.exec(token) ?? [];
  if (!first || first === token) return [];
  if (first === "0") return [token.replace(",", ".")];
  const parts = [first, ...(groups.match(/\d{3}/g) ?? [])];
  if (decimals) parts.push(`${parts.pop()}.${decimals}`);
  return [parts.join(""), parts];
}

function readToken(token: string): Pattern {
  return either(token, ...otherSpellings(token).map(whole));
}

export function basicPattern(spelling: string): Pattern {
  if (PLAIN_WORD.test(spelling)) return spelling;
  const text = unifyCharacters(spelling);
  const tokens = splitTokens(foldCase(text));
  const apart = tokens.map(readToken);
  const pattern = /[-.]./.test(text) ? orClosedUp(apart, tokens) : apart;
  // In Turkish and Azerbaijani, the small letter of "I" is the dotless "ı".
  return text.includes("I") ? either(pattern, whole(splitTokens(foldCase(text.replaceAll("I", "ı"))))) : pattern;
}
