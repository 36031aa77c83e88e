import { decodeText, encodeText } from "@sureword/core";
import type { Entry } from "./layout.js";

/** A piece of a word, as bytes, since a character can be cut between two tokens. */
export interface Token {
  readonly bytes: ArrayLike<number>;
  readonly probability: number;
  readonly start: number;
  readonly end: number;
  readonly node: unknown;
  write(confidence: number): void;
}

export function bytesOf(text: string, bytewise = false): Uint8Array {
  return bytewise ? Uint8Array.from(text, (character) => character.charCodeAt(0)) : encodeText(text);
}

/** Tokens that together make whole characters. */
interface Piece {
  readonly text: string;
  readonly tokens: Token[];
}

function wholeCharacters(tokens: readonly Token[]): Piece[] {
  const pieces: Piece[] = [];
  const continues = (token?: Token): boolean => token !== undefined && (token.bytes[0] & 0xc0) === 0x80;
  for (let from = 0, to = 1; from < tokens.length; from = to++) {
    while (continues(tokens[to])) to++;
    const joined = tokens.slice(from, to);
    pieces.push({
      text: decodeText(Uint8Array.from(joined.flatMap((token) => Array.from(token.bytes)))),
      tokens: joined,
    });
  }
  return pieces;
}

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** As in Whisper itself, a word's confidence is the mean over its tokens, without its punctuation. */
function entryOf(pieces: readonly Piece[]): Entry {
  const probabilities = (some: readonly Piece[]): number[] =>
    some.flatMap((piece) => piece.tokens.map((token) => token.probability)).filter((value) => !Number.isNaN(value));
  const tokens = pieces.flatMap((piece) => piece.tokens);
  const all = probabilities(pieces);
  const spoken = probabilities(pieces.filter((piece) => /[\p{L}\p{N}]/u.test(piece.text)));
  const least = all.length === 0 ? Number.NaN : all.reduce((low, value) => Math.min(low, value));
  return {
    text: pieces
      .map((piece) => piece.text)
      .join("")
      .trim(),
    start: tokens[0].start,
    end: tokens[tokens.length - 1].end,
    confidence: mean(spoken.length > 0 ? spoken : all),
    scores: { "token-min": least, "token-mean": mean(all) },
    nodes: tokens.map((token) => token.node),
    write(confidence: number): void {
      for (const token of tokens) token.write(confidence);
    },
  };
}

/** A leading space starts a word. In a script without spaces each token is a word, since a sentence would be of no use. */
export function wordsOfTokens(tokens: readonly Token[]): Entry[] {
  const unspaced = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
  const words: Piece[][] = [];
  let [hasText, afterUnspaced, afterSpace] = [false, false, false];
  for (const piece of wholeCharacters(tokens)) {
    const isUnspaced = unspaced.test(piece.text);
    const opens =
      afterSpace || /^\s/.test(piece.text) || ((isUnspaced || afterUnspaced) && /^[\p{L}\p{N}]/u.test(piece.text));
    if (words.length === 0 || (hasText && opens)) {
      words.push([]);
      [hasText, afterUnspaced] = [false, false];
    }
    words[words.length - 1].push(piece);
    hasText ||= piece.text.trim() !== "";
    afterUnspaced ||= isUnspaced;
    afterSpace = /\s$/.test(piece.text.slice(-1));
  }
  return (hasText ? words : words.slice(0, -1)).map(entryOf);
}
