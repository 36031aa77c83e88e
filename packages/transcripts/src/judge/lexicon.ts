import { SkipCost } from "../align/network.js";
import type { Matching } from "../align/network-table.js";
import type { JudgeOptions } from "./judgement.js";

/** The tokens of one pair of transcripts, as sclite reads them. */
export interface Lexicon {
  readonly texts: string[];
  readonly numbers: Map<string, number>;
  readonly options: JudgeOptions;
}

/** The token of `@`, which matches no word, nor itself. */
export const EMPTY_TOKEN = 0;

export function createLexicon(options: JudgeOptions): Lexicon {
  return { texts: [" "], numbers: new Map(), options };
}

export function tokenNumber({ texts, numbers }: Lexicon, text: string): number {
  let number = numbers.get(text);
  if (number === undefined) {
    number = texts.push(text) - 1;
    numbers.set(text, number);
  }
  return number;
}

const NEEDS_FOLDING = /[A-Z;\\*]/;
const NEEDS_CARE = /[^ -~]|[;\\*]/;

/** sclite folds only ASCII letters, and compares neither a tag after `;`, nor a backslash, nor a final `*`. */
export function foldVerbatim(spelling: string): string {
  if (!NEEDS_FOLDING.test(spelling)) return spelling;
  if (!NEEDS_CARE.test(spelling)) return spelling.toLowerCase();
  return spelling
    .replace(/(?<!\\);.*/s, "")
    .replaceAll("\\", "")
    .replace(/(?<=.)\*$/s, "")
    .replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
}

function isOptional(text: string, options: JudgeOptions): boolean {
  return options.optionalWords === true && text.startsWith("(") && text.endsWith(")");
}

function withoutBrackets(text: string, options: JudgeOptions): string {
  return isOptional(text, options) ? text.slice(1, -1) : text;
}

export function skipCostOf(text: string, options: JudgeOptions): number {
  return isOptional(text, options) ? SkipCost.optional : SkipCost.word;
}

/** A word's tokens: itself or, when scoring characters, each of those, optional if the word is. */
export function splitWord(text: string, options: JudgeOptions): string[] {
  if (!options.characters) return [text];
  const characters = [...withoutBrackets(text, options)];
  return isOptional(text, options) ? characters.map((character) => `(${character})`) : characters;
}

/** `(-ing)` is no fragment, since sclite looks inside the brackets only for a final hyphen. */
function isFragment(text: string, options: JudgeOptions): boolean {
  if (!options.fragments || text.length < 2) return false;
  return text.startsWith("-") || withoutBrackets(text, options).endsWith("-");
}

/** Whether a token can be skipped cheaply or can match a token other than itself. */
export function isSpecial(text: string, options: JudgeOptions): boolean {
  return isOptional(text, options) || isFragment(text, options);
}

/** Undefined when `pattern` is a whole word. */
function completes(pattern: string, word: string): boolean | undefined {
  if (pattern.length < 2) return undefined;
  if (pattern.startsWith("-")) return word.endsWith(pattern.slice(1));
  return pattern.endsWith("-") ? word.startsWith(pattern.slice(0, -1)) : undefined;
}

/** Call once the lexicon is complete. Where both tokens are fragments, only the reference's pattern is tried. */
export function matchingOf({ texts, options }: Lexicon): Matching {
  const bare = texts.map((text) => withoutBrackets(text, options));
  const fragment = texts.map((text) => isFragment(text, options));
  const all = texts.map((_, token) => token);
  const fragments = all.filter((token) => fragment[token]);
  const alike = new Map<string, number[]>();
  for (const token of all) if (!fragment[token]) alike.set(bare[token], [...(alike.get(bare[token]) ?? []), token]);
  const find = (token: number): number[] => {
    if (token === EMPTY_TOKEN) return [];
    const fits = (other: number): boolean =>
      completes(bare[token], bare[other]) ?? completes(bare[other], bare[token]) ?? bare[token] === bare[other];
    return fragment[token] ? all.filter(fits) : [...(alike.get(bare[token]) ?? []), ...fragments.filter(fits)];
  };
  const found: (number[] | undefined)[] = new Array(texts.length);
  return (token) => (found[token] ??= find(token));
}
