import type { Transcript } from "@sureword/core";
import { annotation, isPosition, readEach, TAG, type WrittenWords } from "./annotations.js";
import { either, NOTHING, type Pattern, type Phrase, shifted, whole } from "./pattern.js";

const LONGEST_NAME = 9;
const TIMESTAMP = /^[[(]?\d{1,2}(?::\d\d){1,2}(?:[.,]\d+)?[\])]?:?$/;
const TIME_OF_DAY = /^\d\d?:\d\d$/;
const NAME_PART = /^[-–>[(*_]*[\p{Lu}\p{Lo}\d#]|^(?:de|van|von|der|of|&|speaker)$/u;
const LIST_MARK = /^(?:(?:[QA]|\d{1,3})[.)] |[QA] \p{Lu})/u;

export function lineStarts(transcript: Transcript): Set<number> {
  return new Set([0, ...transcript.segments.map((segment) => segment.from)]);
}

export function mayClosePrefix(spelling: string): boolean {
  return /[:：]|^[-–—]$/.test(spelling);
}

/**
 * A label is no part of the speech unless the recogniser heard it, as it may "Remember:" or "Step Two:". The last option
 * costs the most, so that a stray word beside a label is an insertion.
 */
function unlessHeard(texts: readonly string[], words: WrittenWords): Pattern {
  const speakable = texts.map((text) => (isPosition(text) ? "" : text));
  const heard = readEach(speakable, words);
  return either(whole(heard), NOTHING, heard);
}

export function wordsBetween(from: number, to: number, words: WrittenWords): string[] {
  return Array.from({ length: to - from }, (_, offset) => words.at(from + offset));
}

function prefixStart(last: number, words: WrittenWords, starts: ReadonlySet<number>): number | undefined {
  const closer = words.at(last);
  // "At 10:30 we left" opens with no name, unlike a line that holds only "Ann Lee 10:30".
  if (TIME_OF_DAY.test(closer) && !starts.has(last + 1)) return starts.has(last) ? last : undefined;
  const mayOpenSentence = !TIMESTAMP.test(closer) && /[:：]/.test(closer);
  let inRemark = /\):$/.test(closer);
  let found: number | undefined;
  for (let first = last; first >= 0 && first >= last - LONGEST_NAME; first--) {
    const isName = inRemark || NAME_PART.test(words.at(first)) || /^[-–—>:]+$/.test(words.at(first));
    const isShortLabel = mayOpenSentence && first === last - 1 && /^\p{L}+$/u.test(words.at(first));
    if (starts.has(first) && (isName || first === last || isShortLabel)) return first;
    if (!isName && first < last) break;
    inRemark &&= !words.at(first).includes("(");
    if (mayOpenSentence && !inRemark && /[.?!\]]["”]?$|>>$/.test(words.at(first - 1))) found = first;
    if (!isName && !starts.has(first - 1)) break;
  }
  return found;
}

function readMarkedUp(text: string, words: WrittenWords): Pattern {
  return annotation(0, { ...words, at: (word) => (word === 0 ? text : "") })?.pattern ?? words.read(text);
}

/** "JOHN:", "Ann -", "Dr. Lee (01:15):" or a bare time, at the start of a line or sentence, ending in word `last`. */
export function speakerPrefix(
  last: number,
  words: WrittenWords,
  starts: ReadonlySet<number>,
): (Phrase & { readonly first: number }) | undefined {
  const spelling = words.at(last);
  const glued = /^([\p{L}\d_]{1,20})(?:：|:(?=\p{L}))(.+)$/u.exec(spelling);
  if (!glued && !/[:：](?:<\/\w+>|\*+)?$|^[-–—]$/.test(spelling) && !TIMESTAMP.test(spelling)) return undefined;
  const first = prefixStart(last, words, starts);
  // Before a dash, more than a short name is speech that was broken off.
  if (first === undefined || (/^[-–—]$/.test(spelling) && last - first > 2)) return undefined;
  const texts = [...wordsBetween(first, last, words), glued ? glued[1] : spelling.replace(TAG, "")];
  const speech = glued ? shifted(last - first, readMarkedUp(glued[2], words)) : NOTHING;
  return { first, length: texts.length, pattern: [unlessHeard(texts, words), speech] };
}

/** "Speaker 2", or a name in capitals above a line that is not, with the line to itself. */
function isHeading(texts: readonly string[], below: string): boolean {
  const text = texts.join(" ");
  if (/^speaker[ _]?\w{1,3}$/i.test(text)) return true;
  return /^[\p{Lu} .'’-]+\p{Lu}$/u.test(text) && /\p{Ll}/u.test(below);
}

/** The labels of a reference's lines that no colon closes: headings, and marks such as "Q." and "12)". */
export function lineLabels({ segments }: Transcript, words: WrittenWords): Map<number, Phrase> {
  const labels = new Map<number, Phrase>();
  if (segments.length < 2) return labels;
  for (const { from, to } of segments) {
    let texts: string[] | undefined;
    if (to - from > 1 && LIST_MARK.test(`${words.at(from)} ${words.at(from + 1)}`)) texts = [words.at(from)];
    else if (to - from <= 3 && isHeading(wordsBetween(from, to, words), words.at(to) + words.at(to + 1))) {
      texts = wordsBetween(from, to, words);
    }
    if (texts) labels.set(from, { pattern: unlessHeard(texts, words), length: texts.length });
  }
  return labels;
}
