import { type Transcript, type Words, wordAt } from "@sureword/core";
import { alternationMark, hasAlternations } from "../judge/markup.js";
import { annotation, isBlank, mayOpenAnnotation, type WrittenWords } from "./annotations.js";
import { findHeadings } from "./headings.js";
import { either, mayBeSilent, NOTHING, type Pattern, type Phrase, shifted, visitPrimary } from "./pattern.js";
import { lineLabels, lineStarts, mayClosePrefix, speakerPrefix } from "./prefixes.js";
import type { Reader } from "./reader.js";
import { FIRST_RUN, IN_CONTEXT, type LookedUp, TokenList } from "./token-list.js";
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
  /** For each token of a reference, 1 if it need not have been spoken, as a speaker's name or a title. */
  readonly optional?: Uint8Array;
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
  entries: Int32Array,
  borders?: ReadonlySet<number>,
): Map<number, Phrase> {
  const phrases = words.isReference ? lineLabels(transcript, words) : new Map<number, Phrase>();
  const isMarkedUp = hasAlternations(transcript);
  let starts: Set<number> | undefined;
  for (let word = entries.indexOf(IN_CONTEXT); word >= 0; word = entries.indexOf(IN_CONTEXT, word + 1)) {
    if (phrases.has(word)) continue;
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

function mayNeedNeighbours(spelling: string): boolean {
  return mayOpenAnnotation(spelling) || mayClosePrefix(spelling) || Boolean(alternationMark(spelling));
}

/** Reads each spelling once, unless its neighbours may change how it is read. */
function lookUp({ ids, spellings }: Words, reader: Reader, read: Reader["read"], vocabulary: Vocabulary): LookedUp {
  const runs: number[][] = [];
  const entryOf = (spelling: string): number => {
    if (reader.mayOpenPhrase(spelling) || isBlank(spelling)) return IN_CONTEXT;
    const ordinary = reader.ordinaryToken(spelling);
    if (ordinary !== undefined) return vocabulary.idOf(ordinary);
    if (mayNeedNeighbours(spelling)) return IN_CONTEXT;
    const run: number[] = [];
    visitPrimary(read(spelling), (token) => run.push(vocabulary.idOf(token)));
    return run.length === 1 ? run[0] : FIRST_RUN - (runs.push(run) - 1);
  };
  const bySpelling = new Int32Array(spellings.length).map((_, id) => entryOf(spellings[id]));
  return { entries: new Int32Array(ids).map((id) => bySpelling[id]), runs };
}

function listTokens(
  lookedUp: LookedUp,
  phrases: ReadonlyMap<number, Phrase>,
  readingsAt: (first: number) => Pattern,
  vocabulary: Vocabulary,
): TokenList {
  const { entries } = lookedUp;
  const list = new TokenList(entries.length);
  for (const first of phrases.keys()) entries[first] = IN_CONTEXT;
  let first = list.addLookedUp(lookedUp, 0);
  const add = (token: string, shift: number): void => list.add(vocabulary.idOf(token), first + shift, first);
  while (first < entries.length) {
    visitPrimary(readingsAt(first), add);
    const next = first + (phrases.get(first)?.length ?? 1);
    list.tokensBefore.fill(list.length, first + 1, next + 1);
    first = list.addLookedUp(lookedUp, next);
  }
  return list;
}

function optionalTokens({ length, tokensBefore }: TokenList, phrases: ReadonlyMap<number, Phrase>): Uint8Array {
  const optional = new Uint8Array(length);
  for (const [first, phrase] of phrases) {
    if (mayBeSilent(phrase.pattern)) optional.fill(1, tokensBefore[first], tokensBefore[first + phrase.length]);
  }
  return optional;
}

export function tokenize(
  transcript: Transcript,
  { isReference, borders }: Role,
  reader: Reader,
  vocabulary: Vocabulary,
): Tokenized {
  const written = withPercentSigns(transcript);
  const { ids, length, spellings } = written;
  const at = (word: number): string => (word >= 0 && word < length ? spellings[ids[word]] : "");
  const read = (isReference && reader.readInReference) || reader.read;
  const lookedUp = lookUp(written, reader, read, vocabulary);
  const words = { isReference, at, read };
  const phrases = findPhrases(transcript, words, reader, lookedUp.entries, borders);
  if (isReference && !borders) addHeadings(transcript, words, phrases);
  const readingsAt = (first: number): Pattern => phrases.get(first)?.pattern ?? read(at(first));
  const list = listTokens(lookedUp, phrases, readingsAt, vocabulary);
  return {
    transcript,
    tokens: list.tokens.subarray(0, list.length),
    word: list.word.subarray(0, list.length),
    phrase: list.phrase.subarray(0, list.length),
    tokensBefore: list.tokensBefore,
    optional: isReference ? optionalTokens(list, phrases) : undefined,
    pieces: undefined,
    readingsAt,
  };
}
