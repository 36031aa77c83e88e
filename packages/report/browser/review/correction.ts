import { alignTokens, Step, wordKey } from "@sureword/transcripts";
import type { PageData, PageStretch } from "../../src/review/page-data.js";
import { type Entries, isChecked, type Patch, textAt, verdictEntry, verdictOn, wordEntry } from "./edits.js";

export const tokensOf = (text: string): string[] => text.split(/\s+/).filter((token) => token !== "");

function alignByKey(before: readonly string[], after: readonly string[]): Uint8Array {
  const keys = [...before, ...after].map((token) => wordKey(token) || token);
  const ids = Uint32Array.from(keys, (key) => keys.indexOf(key));
  return alignTokens(ids.subarray(0, before.length), ids.subarray(before.length));
}

/**
 * Shares typed text among the words that it replaces, so that each keeps its time. Added words follow the word before
 * them. Where words are replaced by a different number of others, the first takes all and the rest are left empty.
 */
function shareAmong(words: readonly string[], typed: string): string[] {
  const owners = words.flatMap((word, index) => tokensOf(word).map(() => index));
  const after = tokensOf(typed);
  const shares: string[][] = words.map(() => []);
  let [old, fresh, runOld, runFresh] = [0, 0, 0, 0];
  const closeRun = (): void => {
    const oneForOne = old - runOld === fresh - runFresh;
    const first = old > runOld ? runOld : Math.max(0, runOld - 1);
    for (const [offset, token] of after.slice(runFresh, fresh).entries()) {
      shares[owners[first + (oneForOne ? offset : 0)] ?? 0].push(token);
    }
  };
  for (const step of alignByKey(words.flatMap(tokensOf), after)) {
    if (step === Step.match) {
      closeRun();
      shares[owners[old]].push(after[fresh]);
      [runOld, runFresh] = [old + 1, fresh + 1];
    }
    if (step !== Step.insertion) old++;
    if (step !== Step.deletion) fresh++;
  }
  closeRun();
  return shares.map((tokens) => tokens.join(" "));
}

const spelt = (words: readonly string[], place: readonly number[]): string => place.map((word) => words[word]).join("");

/** Puts a text in the place of some words that are written as one. The first takes it all. */
function replacement(data: PageData, recording: number, place: readonly number[], text: string): Patch {
  const { words } = data.recordings[recording];
  const isOriginal = text === tokensOf(spelt(words, place)).join(" ");
  return place.map((word, offset) => [wordEntry(recording, word), isOriginal ? null : offset === 0 ? text : ""]);
}

/** The patch that makes a stretch and its context read as typed. */
export function correction(data: PageData, stretch: PageStretch, typed: string): Patch {
  const { recording, context } = stretch;
  const { words, attached } = data.recordings[recording];
  const places: number[][] = [];
  for (let word = context.from; word < context.to; word++) {
    if (word in attached && word > context.from) places[places.length - 1].push(word);
    else places.push([word]);
  }
  const texts = shareAmong(
    places.map((place) => spelt(words, place)),
    typed,
  );
  const changes = places.flatMap((place, index) => replacement(data, recording, place, texts[index]));
  return [...changes, [verdictEntry(stretch), changes.some(([, text]) => text !== null) ? "edited" : "accepted"]];
}

export function repeatsOf(data: PageData, { recording, repeatedWord }: PageStretch): PageStretch[] {
  if (repeatedWord === undefined) return [];
  return data.items.filter((item) => item.recording === recording && item.repeatedWord === repeatedWord);
}

// Only a sentence's own marks: those of "C#", "50%" and "U.S." belong to the word.
const LEADING = /^[\p{Ps}\p{Pi}"¿¡]*/u;
const TRAILING = /(?:[\p{Pe}\p{Pf}",;:?!…。、？！\s]|(?<!\.\p{L})\.)*$/u;

/** A correction's words inside the punctuation of the words that they replace. */
function repunctuated(text: string, replaced: string): string {
  const bare = text.replace(LEADING, "").replace(TRAILING, "");
  const closing = TRAILING.exec(replaced)?.[0] ?? "";
  return bare === "" ? "" : `${LEADING.exec(replaced)?.[0]}${bare}${bare.endsWith(closing) ? "" : closing}`;
}

/** Carries the correction of a stretch's repeated word to its repeats that are not checked yet. */
export function repeatCorrection(
  data: PageData,
  entries: Entries,
  source: PageStretch,
): { patch: Patch; places: number } {
  const { recording, repeatedWord } = source;
  const { words, attached } = data.recordings[recording];
  const isChanged = (word: number): boolean => entries.has(wordEntry(recording, word));
  const repeatsIn = (item: PageStretch): number[] =>
    item.flagged.filter((word) => wordKey(words[word]) === repeatedWord);
  const anchor = repeatsIn(source).find(isChanged);
  const patch: Patch = [];
  let places = 0;
  if (anchor === undefined) return { patch, places };
  // A correction that joins words, as "sure word" to "Sureword", reaches over the words that it emptied.
  const isEmptied = (word: number): boolean => entries.get(wordEntry(recording, word)) === "";
  let [from, to] = [anchor, anchor + 1];
  while (isEmptied(from) && isChanged(from - 1)) from--;
  while (isEmptied(to)) to++;
  for (const item of repeatsOf(data, source)) {
    if (isChecked(verdictOn(entries, item))) continue;
    const fixed = new Set<number>();
    for (const word of repeatsIn(item)) {
      const place = Array.from({ length: to - from }, (_, offset) => word - anchor + from + offset);
      const isSame = (at: number, offset: number): boolean =>
        wordKey(words[at] ?? "") === wordKey(words[from + offset]);
      if (!place.every(isSame) || place.some(isChanged) || place[0] in attached) continue;
      const text = repunctuated(textAt(data, entries, recording, from), spelt(words, place));
      for (const [offset, at] of place.entries()) patch.push([wordEntry(recording, at), offset === 0 ? text : ""]);
      for (const at of place) fixed.add(at);
      places++;
    }
    // An item that doubts other words too still needs to be heard.
    if (item.flagged.every((word) => fixed.has(word))) patch.push([verdictEntry(item), "edited"]);
  }
  return { patch, places };
}
