import type { Segment, Transcript } from "@sureword/core";
import type { WrittenWords } from "./annotations.js";
import { wordsBetween } from "./prefixes.js";

const MOST_TITLE_LINES = 15;
const LONGEST_TITLE = { words: 14, characters: 100 };
const LONGEST_CAPTION = 6;
const ENDS_AS_SPEECH = /[-–—.?!…,;。？！，、।؟،]["'”’」»)\]]*$/;
const CAPTION_WORD = /^[-–—#*_=[(]*(?:[\p{Lu}\d][^:]*|[\d:]+[\])]?|of|de|van|von|&)?$/u;
const REPLY = /^(?:yes|yeah|yep|no|ok|okay|right|sure|thanks|hi|hello|bye|so|well|oh|uh|um|mhm|mm)\b/i;

function isUnfinished({ from, to }: Segment, words: WrittenWords): boolean {
  if (to - from > LONGEST_TITLE.words || ENDS_AS_SPEECH.test(words.at(to - 1))) return false;
  return wordsBetween(from, to, words).join(" ").length <= LONGEST_TITLE.characters;
}

/** A sentence that is wrapped over several lines goes on in lower case. */
function runsOn({ to }: Segment, words: WrittenWords): boolean {
  return /^\p{Ll}[^:]*$/u.test(words.at(to));
}

/** "Mary Jones", "00:00:09 Speaker 2" or "Page 1 of 3". */
function isCaption(line: Segment, words: WrittenWords): boolean {
  if (line.to - line.from > LONGEST_CAPTION || !isUnfinished(line, words) || runsOn(line, words)) return false;
  const texts = wordsBetween(line.from, line.to, words);
  return texts.every((text) => CAPTION_WORD.test(text)) && !REPLY.test(texts[0]);
}

/** "Date: 3 May" is a detail of the recording, and "Ann: um hello" a turn. */
function isTitle({ from, to }: Segment, words: WrittenWords): boolean {
  const texts = wordsBetween(from, to, words);
  const label = texts.findIndex((text) => text.endsWith(":"));
  const rest = texts.slice(label + 1);
  return !REPLY.test(rest[0] ?? "") && (label < 0 || rest.every((text) => CAPTION_WORD.test(text)));
}

/**
 * The lines of a typed transcript that may not be speech: the title and details above it, and captions within it. They
 * stand out by ending in no punctuation, so a text that has none has no headings.
 */
export function findHeadings({ segments, nistMarkup }: Transcript, words: WrittenWords): Segment[] {
  const isTyped = ({ start, speaker, ignored }: Segment): boolean =>
    Number.isNaN(start) && speaker === undefined && !ignored;
  if (segments.length < 2 || nistMarkup || !segments.every(isTyped)) return [];
  if (!segments.some(({ to }) => ENDS_AS_SPEECH.test(words.at(to - 1)))) return [];
  let titles = segments.findIndex((line) => !isUnfinished(line, words));
  if (titles > MOST_TITLE_LINES) titles = 0;
  while (titles > 0 && runsOn(segments[titles - 1], words)) titles--;
  return segments.filter((line, index) => line.to > line.from && (index < titles ? isTitle : isCaption)(line, words));
}
