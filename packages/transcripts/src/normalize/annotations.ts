import { either, GAP, NOTHING, type Pattern, type Phrase, shifted, UNKNOWN } from "./pattern.js";

/** What the rules below need to know about a transcript's words. */
export interface WrittenWords {
  readonly isReference: boolean;
  /** "" past either end. */
  at(word: number): string;
  read(spelling: string): Pattern;
}

const LONGEST_TAG = 12;
/** Square brackets also hold a typist's notes. */
const LONGEST_NOTE = 60;
const CLOSERS: Readonly<Record<string, string>> = {
  "[": "]",
  "<": ">",
  "{": "}",
  "(": ")",
  "【": "】",
  "（": "）",
  "*": "*",
};
export const TAG =
  /\[[^[\]]*\]|<\/?[^\s\d<>][^<>]*>|<[\d:.]+>|\{[^{}]*\}|【[^【】]*】|（(?:笑|音[乐楽樂]|掌声|拍手)[^（）]{0,3}）|\+\+\w+\+\+|^%hesitation$|^!(?:sil|null)$|&nbsp;/gi;
const UNHEARD =
  /inaudible|unintelligible|indistinct|indiscernible|unclear|cross[- _]?talk|overlap|foreign|^.speak(?:s|ing)\b|\bunk(?:nown)?\b|^[-[(<{ ]*\?+[\])>}.,: ]*$|\?\]$|^\(\(\s*\)\)$|unverständlich|\bunv\.|ininteli|inaud[ií]vel|incompr|onverstaanbaar|неразборчиво|нрзб|听不清|聽不清|聞き取/i;
const INNER_REMARK = /[(（]([^ -~（）]{1,20})[)）]/;
/** Typed in place of a word that could not be made out. */
const BLANK = /^(?:[xX]{3,}|_{2,}|\?{2,})[.,]?$/;
/** A place in the recording, which no time of day is written like. */
const POSITION = /^[#[(]?(?:\d\d?:\d\d|00):\d\d(?:[-.,]\d+)?[#\])]?$/;
/** Keeps the place, inside a word, of a tag that is a token. */
const TOKEN_MARK = "\0";
const SOUND =
  /music|laugh|applau|cough|sigh|noise|silence|chuckl|cheer|throat|static|beep|breath|pause|blank|musik|musique|música|lach|rire|risa|音[乐楽樂]|笑|掌声|拍手/i;

export function isPosition(spelling: string): boolean {
  return POSITION.test(spelling);
}

export function isBlank(spelling: string): boolean {
  return BLANK.test(spelling);
}

export function mayOpenAnnotation(spelling: string): boolean {
  return /[[<{(【（]|^[*+%!].|&nbsp;|\d:\d/.test(spelling) || isBlank(spelling);
}

export function readEach(texts: readonly string[], words: WrittenWords): Pattern {
  return texts.map((text, offset) => shifted(offset, words.read(text)));
}

/** A tag's own spaces are kept, so that what follows it stays in its written word. */
function inPlaceOf(tag: string, isReference: boolean): string {
  const spaces = tag.replace(/[^ ]/g, "");
  if (isReference ? UNHEARD.test(tag) : /^.unk.$/i.test(tag)) return TOKEN_MARK + spaces;
  return /^(?:&nbsp;|<br\b)/i.test(tag) ? `;${spaces}` : spaces;
}

/** The words from an opening bracket to the one that closes it. */
function bracketed(first: number, words: WrittenWords): string[] {
  const texts = [words.at(first)];
  const opener = /([[<{(【（]|^\*)[^\]>})】）*]*$/.exec(texts[0].slice(-200))?.[1];
  if (!opener) return texts;
  while (texts.length < (opener === "[" ? LONGEST_NOTE : LONGEST_TAG)) {
    texts.push(words.at(first + texts.length));
    if (texts[texts.length - 1].includes(CLOSERS[opener])) return texts;
  }
  return texts.slice(0, 1);
}

/** Round brackets hold a sound, a remark, or words that were spoken. Only the other transcript can tell which. */
function parenthesis(texts: readonly string[], words: WrittenWords): Pattern {
  const text = texts.join(" ");
  if (words.isReference && UNHEARD.test(text)) return GAP;
  if (texts.length <= 3 && SOUND.test(text)) return NOTHING;
  return words.isReference ? either(readEach(texts, words), NOTHING) : readEach(texts, words);
}

/** In text without spaces, round brackets open inside a written word. Japanese subtitles put a speaker's name in them. */
function readAroundRemarks(text: string, words: WrittenWords): Pattern {
  const parts = words.isReference ? text.split(INNER_REMARK) : [text];
  return parts.map((part, index) => (index % 2 ? either(words.read(part), NOTHING) : words.read(part)));
}

/** Tags and markup that start in a word: `[music]`, `<inaudible>`, `<i>so</i>`, `(phone rings)`. */
export function annotation(first: number, words: WrittenWords): Phrase | undefined {
  const texts = bracketed(first, words);
  const text = texts.join(" ");
  const { length } = texts;
  if (words.isReference && isBlank(text)) return { pattern: GAP, length };
  if (words.isReference && isPosition(text)) return { pattern: NOTHING, length };
  const isOneRemark = /^[-–]?[(（*][^）]*[)）*][.,:]?$/.test(text);
  if (isOneRemark) return { pattern: parenthesis(texts, words), length };
  if (!text.match(TAG) && !INNER_REMARK.test(text)) return undefined;
  const token = words.isReference ? GAP : UNKNOWN;
  const readAround = (word: string): Pattern =>
    word.split(TOKEN_MARK).map((part, index) => [index > 0 ? token : NOTHING, readAroundRemarks(part, words)]);
  const rest = text.replace(TAG, (tag) => inPlaceOf(tag, words.isReference));
  if (length === 1) return { pattern: readAround(rest), length };
  return { pattern: rest.split(" ", length).map((word, offset) => shifted(offset, readAround(word))), length };
}
