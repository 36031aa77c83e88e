import { evidenceKinds, type Recording, type Registry } from "@sureword/core";
import { unmetNeed } from "../corpus/choose-measures.js";
import { computeMeasure } from "../corpus/table-builder.js";
import { type Stretch, wordsOf } from "./item.js";

interface Sign {
  /** A measure that needs no training, and the least value at which it speaks against a word. */
  readonly measure: string;
  readonly least: number;
  readonly fewestWords: number;
  readonly reason: string;
}

const SIGNS: readonly Sign[] = [
  // People do say "the the the" and "no no no no", so a loop must be longer than a stammer.
  { measure: "repetition", least: 3, fewestWords: 8, reason: "The same words come again and again" },
  { measure: "stock-phrase", least: 0.5, fewestWords: 1, reason: "Recognisers often write this phrase over silence" },
];

/** For each word, the first sign that it was invented. */
function signsOf(recording: Recording, registry: Registry): (Sign | undefined)[] {
  const signs = new Array<Sign | undefined>(recording.words.length);
  const kinds = evidenceKinds(recording);
  for (const sign of SIGNS) {
    const measure = registry.measures.find((entry) => entry.name === sign.measure);
    if (!measure || unmetNeed(measure, kinds) !== undefined) continue;
    const [column] = computeMeasure(measure, null, recording).columns;
    for (let word = 0; word < column.length; word++) if (column[word] >= sign.least) signs[word] ??= sign;
  }
  return signs;
}

/** Runs of words that were probably never spoken. */
export function likelyInventions(recording: Recording, registry?: Registry): Stretch[] {
  if (!registry || recording.words.length === 0) return [];
  const signs = signsOf(recording, registry);
  const stretches: Stretch[] = [];
  for (let from = 0, to = 1; from < signs.length; from = to++) {
    const sign = signs[from];
    if (sign === undefined) continue;
    while (signs[to] === sign) to++;
    if (to - from < sign.fewestWords) continue;
    stretches.push({ kind: "invention", from, to, flagged: wordsOf({ from, to }), reason: sign.reason });
  }
  return stretches;
}
