import { type Transcript, type Words, wordAt } from "@sureword/core";
import { alternationMark, hasAlternations } from "../judge/markup.js";
import { annotation, isBlank, mayOpenAnnotation, type WrittenWords } from "./annotations.js";
import { findHeadings } from "./headings.js";
import { either, mayBeSilent, NOTHING, type Pattern, type Phrase, shifted, visitPrimary } from "./pattern.js";
import { lineLabels, lineStarts, mayClosePrefix, speakerPrefix } from "./prefixes.js";
import type { Reader } from "./reader.js";
import type { Vocabulary } from "./vocabulary.js";

/** A transcript as the tokens of its primary reading. */
export interface Tokenized {
  readonly transcript: Transcript;
  readonly tokens: Uint32Array;
  /** For each token, its written word. */
  readonly word: Int32Array;
  /** For each token, the first word of its phrase. Most phrases are one word. */
  readonly phrase: Int32Array;
  /** For each word, and then for the end, the number of tokens in the phrases that start before it. */
  readonly tokensBefore: Uint32Array;
  /** For each token, 1 if it need not have been spoken, as a speaker's name or a title. */
  readonly optional: Uint8Array;
  /** For the first piece of each word that is in several, the place after its last. */
  readonly pieces?: ReadonlyMap<number, number>;
  /** Every reading of the phrase that starts at a word. */
  readingsAt(first: number): Pattern;
}

export interface Role {
  readonly isReference: boolean;
  /** Words that no phrase may run on into, since they are aligned apart from those before them. */
  readonly borders?: ReadonlySet<number>;
}

const NOT_ORDINARY = -1;

function neighbours(words: WrittenWords, first: number, borders?: ReadonlySet<number>): (offset: number) => string {
  return (offset: number): string => {
    for (let step = 1; step <= offset; step++) if (borders?.has(first + step)) return "";
    return words.at(first + offset);
  };
}

function findPhrases(
  transcript: Transcript,
  words: WrittenWords,
  reader: Reader,
  ordinary: Int32Array,
  borders?: ReadonlySet<number>,
): Map<number, Phrase> {
  const { ids, length } = transcript.words;
  const phrases = words.isReference ? lineLabels(transcript, words) : new Map<number, Phrase>();
  const isMarkedUp = hasAlternations(transcript);
  let starts: Set<number> | undefined;
  for (let word = 0; word < length; word++) {
    if (ordinary[ids[word]] !== NOT_ORDINARY || phrases.has(word)) continue;
    const spelling = words.at(word);
    let found: (Phrase & { readonly first?: number }) | undefined;
    if (isMarkedUp && alternationMark(spelling)) found = { pattern: spelling, length: 1 };
    if (!found && mayOpenAnnotation(spelling)) found = annotation(word, words);
    const last = word + (found?.length ?? 1) - 1;
    if (
      words.isReference &&
      mayClosePrefix(words.at(last)) &&
      (!found || /[:\d][\])*]*$|^\p{L}+：/u.test(words.at(last)))
    ) {
      starts ??= lineStarts(transcript);
      found = speakerPrefix(last, words, starts) ?? found;
    }
    if (!found && reader.mayOpenPhrase(spelling)) found = reader.phrase(neighbours(words, word, borders));
    if (!found) continue;
    const first = found.first ?? word;
    phrases.set(first, found);
    word = first + found.length - 1;
  }
  return phrases;
}

/** Makes each heading one phrase, which is read as usual or not at all. */
function addHeadings(transcript: Transcript, words: WrittenWords, phrases: Map<number, Phrase>): void {
  for (const { from, to } of findHeadings(transcript, words)) {
    const parts: Pattern[] = [];
    let word = from;
    while (word < to) {
      const { pattern, length } = phrases.get(word) ?? { pattern: words.read(words.at(word)), length: 1 };
      parts.push(shifted(word - from, pattern));
      word += length;
    }
    phrases.set(from, { pattern: either(parts, NOTHING), length: word - from });
  }
}

function withPercentSigns({ words, percentAfter }: Transcript): Words {
  if (!percentAfter) return words;
  const ids = words.ids.slice();
  const spellings = [...words.spellings];
  for (const word of percentAfter) ids[word] = spellings.push(`${wordAt(words, word)}%`) - 1;
  return { ...words, ids, spellings };
}

export function tokenize(
  given: Transcript,
  { isReference, borders }: Role,
  reader: Reader,
  vocabulary: Vocabulary,
): Tokenized {
  const transcript = { ...given, words: withPercentSigns(given) };
  const { ids, length, spellings } = transcript.words;
  const ordinary = new Int32Array(spellings.length);
  for (let id = 0; id < spellings.length; id++) {
    const spelling = spellings[id];
    const token = reader.mayOpenPhrase(spelling) || isBlank(spelling) ? undefined : reader.ordinaryToken(spelling);
    ordinary[id] = token === undefined ? NOT_ORDINARY : vocabulary.idOf(token);
  }
  const at = (word: number): string => (word >= 0 && word < length ? spellings[ids[word]] : "");
  const read = (isReference && reader.readInReference) || reader.read;
  const words = { isReference, at, read };
  const phrases = findPhrases(transcript, words, reader, ordinary, borders);
  if (isReference && !borders) addHeadings(transcript, words, phrases);
  const readingsAt = (first: number): Pattern => phrases.get(first)?.pattern ?? read(at(first));
  const opensPhrase = new Uint8Array(length);
  for (const first of phrases.keys()) opensPhrase[first] = 1;

  const tokens: number[] = [];
  const word: number[] = [];
  const phrase: number[] = [];
  const tokensBefore = new Uint32Array(length + 1);
  let first = 0;
  const add = (token: string, shift: number): void => {
    tokens.push(vocabulary.idOf(token));
    word.push(first + shift);
    phrase.push(first);
  };
  while (first < length) {
    const token = ordinary[ids[first]];
    if (token !== NOT_ORDINARY && !opensPhrase[first]) {
      tokens.push(token);
      word.push(first);
      phrase.push(first);
      tokensBefore[++first] = tokens.length;
      continue;
    }
    visitPrimary(readingsAt(first), add);
    const next = first + (phrases.get(first)?.length ?? 1);
    tokensBefore.fill(tokens.length, first + 1, next + 1);
    first = next;
  }
  const optional = new Uint8Array(tokens.length);
  for (const [start, { pattern, length: size }] of isReference ? phrases : []) {
    if (mayBeSilent(pattern)) optional.fill(1, tokensBefore[start], tokensBefore[start + size]);
  }
  return {
    transcript,
    optional,
    tokens: new Uint32Array(tokens),
    word: new Int32Array(word),
    phrase: new Int32Array(phrase),
    tokensBefore,
    readingsAt,
  };
}
