import { foldCase } from "../basic.js";
import { either, type Pattern, spoken, whole } from "../pattern.js";
import { lexicon } from "./lexicon.js";
import { integer, ordinal } from "./numbers.js";
import { americanSpelling } from "./spelling.js";

/** After any other word, "'s" is more often a possessive than "is". */
const TAKES_IS = /^(he|she|it|that|there|here|what|who|where|when|why|how|(every|some|any|no)(one|body|thing))$/;
/** Short forms only with a capital and a full stop, as in "Fig. 3", and not in "next gen". */
const ALSO_A_WORD = /^(apt|co|col|fig|gen|hon|rev|sen)$/;
const ROMAN = ["II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII", "XIII", "XIV", "XV", "XVI"];

function contractedVerbs(stem: string, ending: string): string[] {
  if (ending === "s") return TAKES_IS.test(stem) ? ["is", "has"] : [];
  if (ending === "d") return ["would", "had"];
  if (ending === "ll") return ["will", "shall"];
  return [ending === "re" ? "are" : "have"];
}

function uncontracted(word: string): Pattern[] {
  if (word.endsWith("n't") && word !== "ain't") return [[word.slice(0, -3), "not"]];
  const [, stem, ending] = /^([^']+(?:'[dt])?)'(s|d|ll|re|ve)$/.exec(word) ?? [];
  if (!stem) return [];
  const before = either(stem, ...(expansionsOf(stem) ?? uncontracted(stem)));
  return contractedVerbs(stem, ending).map((verb) => [stem.includes("'") ? before : stem, verb]);
}

/** A reference that spells one of these records what was heard, so the full form is not a reading of it. */
export function isReduction(spelling: string): boolean {
  return /^["“(]?(?:gonna|wanna|gotta|kinda|sorta|outta|lemme|gimme|dunno|cuz|['‘’](?:cause|em))\W{0,9}$/i.test(
    spelling,
  );
}

export function expansionsOf(written: string): Pattern[] | undefined {
  return lexicon().expansions.get(written)?.map(spoken);
}

/** The one token that a run of letters is primarily read as. */
export function primaryWord(word: string): string {
  return lexicon().sameWord.get(word) ?? word;
}

function initials(written: string): Pattern[] {
  const [, capitals, ending] = /^([A-Z]{2,6})('?s|'S)?$/.exec(written) ?? [];
  if (!capitals) return [];
  const letters = [...capitals.toLowerCase()];
  if (ending) return [[letters.slice(0, -1), either(`${letters.at(-1)}s`, `${letters.at(-1)}'s`)]];
  const roman = ROMAN.indexOf(capitals) + 2;
  return roman < 2 ? [letters] : [letters, integer(String(roman)), ["the", ordinal(String(roman))]];
}

/** A run of letters, with any apostrophes inside it, in its written case. */
export function letters(written: string, hasFullStop = false): Pattern {
  const word = foldCase(written);
  const isPlainWord = ALSO_A_WORD.test(word) && (word === written || !hasFullStop);
  const others = isPlainWord ? [] : (expansionsOf(word) ?? (word.includes("'") ? uncontracted(word) : []));
  if (word !== written) others.push(...initials(written));
  if (/[a-z][A-Z][a-z]/.test(written)) others.push(written.split(/(?<=[a-z])(?=[A-Z])/).map(foldCase));
  const american = americanSpelling(word);
  if (american !== word) others.push(american);
  if (/[À-ɏ]/.test(word)) others.push(word.normalize("NFD").replace(/[\u0300-\u036f]/g, ""));
  return either(primaryWord(word), ...others.map(whole));
}
