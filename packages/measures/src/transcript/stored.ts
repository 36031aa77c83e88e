import { oncePer, type Words } from "@sureword/core";
import { termsOf } from "./terms.js";

const placesOf = oncePer((stored: readonly string[]) => {
  const places = new Map<string, number>();
  for (let place = 0; place < stored.length; place++) places.set(stored[place], place);
  return places;
});

const LONGEST_RARE = 10;

/** Terms that a state may not hold are pooled by their length, and numbered after those that it does. */
export const rareId = (stored: readonly string[], text: string): number =>
  stored.length + Math.min(LONGEST_RARE, text.length);

/** The size of a table with an entry for each stored term and each pool of rare ones. */
export const termCount = (stored: readonly string[]): number => stored.length + LONGEST_RARE + 1;

export const storedId = (stored: readonly string[], text: string): number =>
  placesOf(stored).get(text) ?? rareId(stored, text);

/** For each word, its term's place in a state's list, or else its `rareId`. */
export function storedIds(stored: readonly string[], words: Words): Int32Array {
  const places = placesOf(stored);
  const { texts, ids } = termsOf(words);
  const own = texts.map((text) => places.get(text) ?? rareId(stored, text));
  const result = new Int32Array(ids.length);
  for (let word = 0; word < ids.length; word++) result[word] = own[ids[word]];
  return result;
}

export function wordsIn(state: unknown): string[] {
  const { words } = Object(state);
  if (Array.isArray(words) && words.every((word) => typeof word === "string")) return words;
  throw new Error('expected "words" to be a list of words');
}

/** Keeps a model file short. */
export const rounded = (value: number): number => Math.round(value * 1000) / 1000 + 0;
