import type { Words } from "@sureword/core";
import { zeros } from "./columns.js";
import type { TokenRun } from "./from-alignment.js";
import { foldVerbatim, type Lexicon, splitWord, tokenNumber } from "./lexicon.js";
import type { Span } from "./word-network.js";

/** Writes a span's words from `first` on, and returns where it stopped. */
function copyWords(ids: Uint32Array, tokens: number[], { from, to }: Span, run: TokenRun, first: number): number {
  let at = first;
  for (let word = from; word < to; word++) {
    run.tokens[at] = tokens[ids[word]];
    run.words[at++] = word;
  }
  return at;
}

function wordRun(ids: Uint32Array, tokens: number[], spans: readonly Span[]): TokenRun {
  const length = spans.reduce((sum, { from, to }) => sum + to - from, 0);
  const run = { tokens: zeros(Uint32Array, length), words: zeros(Int32Array, length) };
  let at = 0;
  for (const span of spans) at = copyWords(ids, tokens, span, run, at);
  return run;
}

function characterRun(ids: Uint32Array, characters: number[][], spans: readonly Span[]): TokenRun {
  const tokens: number[] = [];
  const words: number[] = [];
  for (const { from, to } of spans) {
    for (let word = from; word < to; word++) {
      for (const token of characters[ids[word]]) {
        tokens.push(token);
        words.push(word);
      }
    }
  }
  return { tokens: new Uint32Array(tokens), words: new Int32Array(words) };
}

/** Numbers each spelling once, and then gives the tokens of any spans of the words. */
export function runsOf({ ids, spellings }: Words, lexicon: Lexicon): (spans: readonly Span[]) => TokenRun {
  if (!lexicon.options.characters) {
    const tokens = spellings.map((spelling) => tokenNumber(lexicon, foldVerbatim(spelling)));
    return (spans) => wordRun(ids, tokens, spans);
  }
  const characters = spellings.map((spelling) =>
    splitWord(foldVerbatim(spelling), lexicon.options).map((text) => tokenNumber(lexicon, text)),
  );
  return (spans) => characterRun(ids, characters, spans);
}
