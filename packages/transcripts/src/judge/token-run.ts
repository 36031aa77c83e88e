import type { Words } from "@sureword/core";
import { zeros } from "./columns.js";
import type { TokenRun } from "./from-alignment.js";
import { foldVerbatim, type Lexicon, splitWord, tokenNumber } from "./lexicon.js";
import type { Span } from "./word-network.js";

/** The tokens of a word are those of `tokens` from `starts[ids[word]]` up to the next start. */
export interface SpellingTokens {
  readonly ids: Uint32Array;
  readonly starts: readonly number[];
  readonly tokens: readonly number[];
}

export function tokenizeSpellings({ ids, spellings }: Words, lexicon: Lexicon): SpellingTokens {
  const starts = [0];
  const tokens: number[] = [];
  for (let id = 0; id < spellings.length; id++) {
    for (const text of splitWord(foldVerbatim(spellings[id]), lexicon.options)) tokens.push(tokenNumber(lexicon, text));
    starts.push(tokens.length);
  }
  return { ids, starts, tokens };
}

function countTokens({ ids, starts }: SpellingTokens, { from, to }: Span): number {
  let count = 0;
  for (let word = from; word < to; word++) count += starts[ids[word] + 1] - starts[ids[word]];
  return count;
}

/** Writes from `first` on, and returns where it stopped. */
function copyTokens(source: SpellingTokens, span: Span, into: Uint32Array, words: Int32Array, first: number): number {
  const { ids, starts, tokens } = source;
  let at = first;
  for (let word = span.from; word < span.to; word++) {
    for (let part = starts[ids[word]]; part < starts[ids[word] + 1]; part++, at++) {
      into[at] = tokens[part];
      words[at] = word;
    }
  }
  return at;
}

export function runOf(source: SpellingTokens, spans: readonly Span[]): TokenRun {
  const length = spans.reduce((sum, span) => sum + countTokens(source, span), 0);
  const tokens = zeros(Uint32Array, length);
  const words = zeros(Int32Array, length);
  let at = 0;
  for (const span of spans) at = copyTokens(source, span, tokens, words, at);
  return { tokens, words };
}
