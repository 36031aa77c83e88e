import type { Transcript } from "@sureword/core";
import { type Network, SkipCost } from "../align/network.js";
import { EMPTY_TOKEN, foldVerbatim, isSpecial, type Lexicon, skipCostOf, splitWord, tokenNumber } from "./lexicon.js";
import { readMarkup } from "./markup.js";

/** Words `from` up to but not including `to`. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

export interface WordNetwork extends Network {
  /** The written word that each arc came from. */
  readonly words: readonly number[];
}

/** The readings of some spans of a transcript, one after another. */
export function buildNetwork(transcript: Transcript, spans: readonly Span[], lexicon: Lexicon): WordNetwork {
  const [tokens, skipCosts, words] = [[0], [0], [-1]];
  const isPlain = [false];
  const previous: number[][] = [[]];
  const open: { entries: number[]; exits: number[] }[] = [];
  let last = [0];
  const addArc = (token: number, skipCost: number, word: number): void => {
    skipCosts.push(skipCost);
    words.push(word);
    isPlain.push(open.length === 0 && skipCost === SkipCost.word && !isSpecial(lexicon.texts[token], lexicon.options));
    previous.push(last);
    last = [tokens.push(token) - 1];
  };
  const addEmpty = (word: number): void => addArc(EMPTY_TOKEN, SkipCost.empty, word);
  for (const { from, to } of spans) {
    readMarkup(transcript, from, to, {
      text(text, word) {
        for (const token of splitWord(foldVerbatim(text), lexicon.options)) {
          addArc(tokenNumber(lexicon, token), skipCostOf(token, lexicon.options), word);
        }
      },
      mark(mark, word) {
        if (mark === "empty") addEmpty(word);
        else if (mark === "open") open.push({ entries: last, exits: [] });
        else {
          const { entries, exits } = open[open.length - 1];
          if (last === entries) addEmpty(word);
          for (const arc of last) exits.push(arc);
          last = mark === "or" ? entries : exits;
          if (mark === "close") open.pop();
        }
      },
    });
  }
  return { tokens, skipCosts, previous, isPlain, last, words };
}
