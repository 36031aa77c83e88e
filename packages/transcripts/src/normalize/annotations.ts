import type { Transcript } from "@sureword/core";
import { either, GAP, NOTHING, type Pattern, type Phrase, shifted, UNKNOWN, whole } from "./pattern.js";

/** What the rules below need to know about a transcript's words. */
export interface WrittenWords {
  readonly isReference: boolean;
  /** "" past either end. */
  at(word: number): string;
  read(spelling: string): Pattern;
}

const LONGEST_TAG = 12;
const LONGEST_NAME = 5;
const CLOSERS: Readonly<Record<string, string>> = {
  "[": "]",
  "<": ">",
  "{": "}",
  "(": ")",
  "【": "】",
  "（": "）",
  "*": "*",
};
const TAG =
  /\[[^[\]]*\]|<\/?[^\s\d<>][^<>]*>|<[\d:.]+>|\{[^{}]*\}|【[^【】]*】|\+\+\w+\+\+|^%hesitation$|^!(?:sil|null)$/gi;
const UNHEARD =
  /inaudible|unintelligible|indistinct|indiscernible|unclear|cross[- _]?talk|overlap|foreign|speaking|unk(?:nown)?\b|^\W*\?+\W*$|^\(\(\s*\)\)$/i;
const SOUND = /music|laugh|applau|cough|sigh|noise|silence|chuckl|cheer|throat|static|beep|breath|pause|blank/i;
const TIMESTAMP = /^[[(]?\d{1,2}(?::\d\d){1,2}(?:[.,]\d+)?[\])]?:?$/;
const NAME_PART = /^[-–>[(]*[\p{Lu}\p{Lo}\d#]|^(?:de|van|von|der|speaker)$/u;

export function mayOpenAnnotation(spelling: string): boolean {
  return /[[<{(【（]|^[*+%!]./.test(spelling);
}

export function mayClosePrefix(spelling: string): boolean {
  return /[:：]/.test(spelling);
}

function readEach(texts: readonly string[], words: WrittenWords): Pattern {
  return texts.map((text, offset) => shifted(offset, words.read(text)));
}

function tagToken(tag: string, isReference: boolean): Pattern {
  if (isReference) return UNHEARD.test(tag) ? GAP : NOTHING;
  return /^.unk.$/i.test(tag) ? UNKNOWN : NOTHING;
}

/** The words from an opening bracket to the one that closes it. */
function bracketed(first: number, words: WrittenWords): string[] {
  const texts = [words.at(first)];
  const opener = /([[<{(【（]|^\*)[^\]>})】）*]*$/.exec(texts[0].slice(-200))?.[1];
  if (!opener) return texts;
  while (texts.length < LONGEST_TAG) {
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

/** Tags and markup that start in a word: `[music]`, `<inaudible>`, `<i>so</i>`, `(phone rings)`. */
export function annotation(first: number, words: WrittenWords): Phrase | undefined {
  const texts = bracketed(first, words);
  const text = texts.join(" ");
  const { length } = texts;
  if (/^[-–]?[(（*].*[)）*][.,:]?$/.test(text)) return { pattern: parenthesis(texts, words), length };
  const tags = text.match(TAG);
  if (!tags) return undefined;
  // A tag's own spaces are kept, so that what follows it stays in its written word.
  const rest = text.replace(TAG, (tag) => tag.replace(/[^ ]/g, "")).split(" ");
  const spokenWords = length === 1 ? words.read(rest.join(" ")) : readEach(rest.slice(0, length), words);
  return { pattern: [tags.map((tag) => tagToken(tag, words.isReference)), spokenWords], length };
}

export function lineStarts(transcript: Transcript): Set<number> {
  return new Set([0, ...transcript.segments.map((segment) => segment.from)]);
}

function prefixStart(last: number, words: WrittenWords, starts: ReadonlySet<number>): number | undefined {
  const isTime = TIMESTAMP.test(words.at(last));
  // "At 10:30 we left" opens with no name, unlike a line that holds only "Ann Lee 10:30".
  if (isTime && /^\d.*\d$/.test(words.at(last)) && !starts.has(last + 1)) return starts.has(last) ? last : undefined;
  let inRemark = /\):$/.test(words.at(last));
  let found: number | undefined;
  for (let first = last; first >= 0 && first >= last - LONGEST_NAME; first--) {
    const isName = inRemark || NAME_PART.test(words.at(first)) || /^[-–>:]+$/.test(words.at(first));
    if (!isName && first < last) break;
    if (starts.has(first)) return first;
    inRemark &&= !words.at(first).includes("(");
    if (!isTime && !inRemark && /[.?!\]]["”]?$|>>$/.test(words.at(first - 1))) found = first;
    if (!isName) break;
  }
  return found;
}

/**
 * "JOHN:", "Dr. Lee (01:15):" or a bare time, at the start of a reference's line or sentence, ending in word `last`.
 * It is no part of the speech unless the recogniser heard just those words, as it may with "Remember:".
 */
export function speakerPrefix(
  last: number,
  words: WrittenWords,
  starts: ReadonlySet<number>,
): (Phrase & { readonly first: number }) | undefined {
  const spelling = words.at(last);
  const glued = /^([\p{L}\d_]{1,20})(?:：|:(?=\p{L}))(.+)$/u.exec(spelling);
  if (!glued && !/[:：](?:<\/\w+>|\*+)?$/.test(spelling) && !TIMESTAMP.test(spelling)) return undefined;
  const first = prefixStart(last, words, starts);
  if (first === undefined) return undefined;
  const texts: string[] = [];
  for (let word = first; word < last; word++) texts.push(words.at(word));
  texts.push(glued ? glued[1] : spelling.replace(TAG, ""));
  const speech = glued ? shifted(last - first, words.read(glued[2])) : NOTHING;
  return { first, length: texts.length, pattern: [either(whole(readEach(texts, words)), NOTHING), speech] };
}
