// Whisper gives "3.5", "COVID-19" and "l'eau" as two words each. Such pieces are read together and labelled apart.
import { makeWords, type Transcript, UNJUDGED, wordAt, wordTexts } from "@sureword/core";
import type { Alignment } from "../judge/judgement.js";
import { isUnspaced, unifyCharacters } from "./basic.js";
import { either, isSequence, type Pattern, shifted, visitPrimary } from "./pattern.js";
import type { Reader } from "./reader.js";
import { type Role, type Tokenized, tokenize } from "./tokenize.js";
import type { Vocabulary } from "./vocabulary.js";

/** A word of more pieces is no word, and is read as a whole without being shared out. */
const MOST_PIECES = 30;
const MAY_BE_PIECE = /^(?:[-.,:]\d|['’][^\d])/;
/** Two neighbours that are plainly one word, in a file that has lost its spaces, such as a CTM made from Whisper's. */
const PLAIN_PIECES = /\d [.,:]\d|[A-Z] -\d|^(?:[cdjlmnostCDJLMNOST]|[a-zA-Z]*qu) ['’]\p{L}/u;

function continues(before: string, piece: string): boolean {
  if (!isUnspaced(piece) && !isUnspaced(before.slice(-1))) return true;
  // Characters are tokens by themselves, unless a mark was cut from its letter.
  return /^\p{M}/u.test(unifyCharacters(piece));
}

/** The words that continue the one before, in rising order. */
function laterPieces({ words, attached }: Transcript): number[] {
  const { ids, spellings } = words;
  if (attached) return [...attached].filter((word) => continues(wordAt(words, word - 1), wordAt(words, word)));
  if (!spellings.some((spelling) => MAY_BE_PIECE.test(spelling))) return [];
  const mayBePiece = spellings.map((spelling) => MAY_BE_PIECE.test(spelling));
  const found: number[] = [];
  for (let word = 1; word < ids.length; word++) {
    if (mayBePiece[ids[word]] && PLAIN_PIECES.test(wordTexts(words, word - 1, word + 1).join(" "))) found.push(word);
  }
  return found;
}

function piecedWords(transcript: Transcript, borders?: ReadonlySet<number>): Map<number, number> {
  const ends = new Map<number, number>();
  let first = -1;
  for (const piece of laterPieces(transcript)) {
    if (borders?.has(piece)) continue;
    if (ends.get(first) !== piece) first = piece - 1;
    ends.set(first, piece + 1);
  }
  return ends;
}

/** The transcript with its pieces joined. `firsts` has each joined word's first piece, and `places` the reverse. */
function join(transcript: Transcript, ends: ReadonlyMap<number, number>): [Transcript, number[], Int32Array] {
  const { words, segments, percentAfter } = transcript;
  const firsts = [0];
  const places = new Int32Array(words.length + 1);
  const texts: string[] = [];
  for (let word = 0; word < words.length; ) {
    const next = ends.get(word) ?? word + 1;
    texts.push(next === word + 1 ? wordAt(words, word) : wordTexts(words, word, next).join(""));
    places.fill(texts.length, word + 1, next + 1);
    firsts.push(next);
    word = next;
  }
  const joined = {
    ...transcript,
    words: makeWords(texts),
    segments: segments.map((segment) => ({ ...segment, from: places[segment.from], to: places[segment.to] })),
    percentAfter: percentAfter?.map((word) => places[word + 1] - 1),
  };
  return [joined, firsts, places];
}

/** A phrase's pattern, with the joined word `word` places after its first moved to `offsetOf(word)`. */
function respaced(pattern: Pattern, offsetOf: (word: number) => number, word = 0): Pattern {
  if (typeof pattern === "string") return pattern;
  if (isSequence(pattern)) return pattern.map((part) => respaced(part, offsetOf, word));
  if ("options" in pattern) return { options: pattern.options.map((option) => respaced(option, offsetOf, word)) };
  if (!("shift" in pattern)) return { ...pattern, pattern: respaced(pattern.pattern, offsetOf, word) };
  const next = word + pattern.shift;
  return shifted(offsetOf(next) - offsetOf(word), respaced(pattern.pattern, offsetOf, next));
}

/** `tokenize`, with all tokens of a word in pieces on its first piece. */
export function tokenizeJoined(transcript: Transcript, role: Role, reader: Reader, vocabulary: Vocabulary): Tokenized {
  const ends = piecedWords(transcript, role.borders);
  if (ends.size === 0) return tokenize(transcript, role, reader, vocabulary);
  const [joined, firsts, places] = join(transcript, ends);
  const borders = role.borders && new Set([...role.borders].map((word) => places[word]));
  const side = tokenize(joined, { ...role, borders }, reader, vocabulary);
  const readingsAt = (first: number): Pattern => {
    const place = places[first];
    const together = respaced(side.readingsAt(place), (word) => firsts[place + word] - first);
    if (!ends.has(first)) return together;
    // The other transcript may be in the same pieces.
    const inPhrase = side.word.subarray(side.tokensBefore[place], side.tokensBefore[place + 1]);
    const last = inPhrase.reduce((latest, word) => Math.max(latest, word), place);
    const texts = wordTexts(transcript.words, first, firsts[last + 1]);
    return either(
      together,
      texts.map((text, offset) => shifted(offset, reader.read(text))),
    );
  };
  return {
    transcript,
    tokens: side.tokens,
    word: side.word.map((word) => firsts[word]),
    phrase: side.phrase.map((word) => firsts[word]),
    tokensBefore: Uint32Array.from(places, (place) => side.tokensBefore[place]),
    optional: side.optional,
    pieces: ends,
    readingsAt,
  };
}

/** Hands each step of a joined word to the first piece by whose end its token has been spoken. */
export function shareAmongPieces(alignment: Alignment, { transcript, pieces: ends }: Tokenized, reader: Reader): void {
  const { hypothesisWord, hypothesisToken, tokens } = alignment;
  for (let at = 0; ends && at < hypothesisWord.length; at++) {
    const first = hypothesisWord[at];
    const end = ends.get(first);
    if (end === undefined) continue;
    const steps: number[] = [];
    for (; hypothesisWord[at] < end; at++) if (hypothesisWord[at] >= 0) steps.push(at);
    at--;
    if (end - first > MOST_PIECES || steps.some((step) => hypothesisWord[step] !== first)) continue;
    for (let piece = first + 1; piece < end; piece++) {
      const before: string[] = [];
      visitPrimary(reader.read(wordTexts(transcript.words, first, piece).join("")), (token) => before.push(token));
      const own = steps.findIndex((step, place) => tokens[hypothesisToken[step]] !== before[place]);
      for (const step of own < 0 ? [] : steps.slice(own)) hypothesisWord[step] = piece;
    }
  }
}

/** A piece with no token of its own, as the "l" of "l'eau", has the label of the piece that holds its token. */
export function labelPieces(hypothesis: Transcript, labels: Uint8Array, borders?: ReadonlySet<number>): void {
  for (const [first, end] of piecedWords(hypothesis, borders)) {
    for (let piece = end - 2; piece >= first; piece--)
      if (labels[piece] === UNJUDGED) labels[piece] = labels[piece + 1];
    for (let piece = first + 1; piece < end; piece++) if (labels[piece] === UNJUDGED) labels[piece] = labels[piece - 1];
  }
}
