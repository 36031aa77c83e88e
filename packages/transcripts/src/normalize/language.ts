import type { Transcript } from "@sureword/core";
import type { Normalizer } from "../judge/judgement.js";
import { wordKey } from "./basic.js";

const SAMPLE_WORDS = 3000;
const WORDS_FROM_EACH = 300;
const ENGLISH = "the and of to that it you for with this have are be they not what but at from your our will would his";
/** Frequent words of other languages in Latin script that are not also English words. */
const FOREIGN = [
  "de la el los las que y por para una del se es un le les des et est je vous il pas une du dans qui nous au",
  "der und das ist nicht ich sie ein eine zu mit auf wir het een ik niet dat zijn di che è e da em não uma os",
  "och att det är på og ikke jeg som ja ei että się nie na że jest bir ve bu yang ini itu els amb și în az és",
].join(" ");

function sampleWords(recordings: readonly Transcript[]): string[] {
  const sample: string[] = [];
  const each = Math.max(WORDS_FROM_EACH, SAMPLE_WORDS / recordings.length);
  for (const { words } of recordings) {
    for (const id of words.ids.subarray(0, each)) sample.push(wordKey(words.spellings[id]));
    if (sample.length >= SAMPLE_WORDS) break;
  }
  return sample;
}

function looksEnglish(sample: readonly string[]): boolean {
  const english = new Set(ENGLISH.split(" "));
  const foreign = new Set(FOREIGN.split(" "));
  let balance = 0;
  let otherScript = 0;
  for (const word of sample) {
    const accented = /[^ -~]/.test(word);
    if (accented && /(?!\p{sc=Latin})\p{L}/u.test(word)) otherScript++;
    if (english.has(word)) balance++;
    else if (foreign.has(word) || (accented && /\p{L}/u.test(word))) balance--;
  }
  // A stray name or loan word in text with no function words, such as commands or digits, shows nothing.
  return otherScript * 5 <= sample.length && balance >= -Math.max(1, 0.04 * sample.length);
}

/** `english` for Latin script, unless the files state another language or their words show one; else `basic`. */
export function chooseNormalizer(recordings: readonly Transcript[]): Normalizer {
  let statedBalance = 0;
  for (const { language, words } of recordings) {
    if (!language || /^(auto|und|unknown|multi)$/i.test(language)) continue;
    statedBalance += /^(<\|)?(en|eng|english)($|[^a-z])/i.test(language) ? words.length : -words.length;
  }
  return statedBalance >= 0 && looksEnglish(sampleWords(recordings)) ? "english" : "basic";
}
