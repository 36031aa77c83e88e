import { evidenceKinds, type Recording, type Registry } from "@sureword/core";
import { unmetNeed } from "../corpus/choose-measures.js";
import { computeMeasure } from "../corpus/table-builder.js";
import { type Stretch, wordsOf } from "./item.js";

/** Measures that need no training, each with the least value at which it says that nobody spoke the word. */
const SIGNS = [
  { name: "repetition", least: 3, reason: "The same words come again and again" },
  { name: "stock-phrase", least: 0.5, reason: "Recognisers often write this phrase over silence" },
];

/** For each word, why it seems invented. */
function reasonsOf(recording: Recording, registry: Registry): (string | undefined)[] {
  const reasons = new Array<string | undefined>(recording.words.length);
  const kinds = evidenceKinds(recording);
  for (const { name, least, reason } of SIGNS) {
    const measure = registry.measures.find((entry) => entry.name === name);
    if (!measure || unmetNeed(measure, kinds) !== undefined) continue;
    const [column] = computeMeasure(measure, null, recording).columns;
    for (let word = 0; word < column.length; word++) if (column[word] >= least) reasons[word] ??= reason;
  }
  return reasons;
}

/** Runs of words that were probably never spoken. */
export function likelyInventions(recording: Recording, registry?: Registry): Stretch[] {
  if (!registry || recording.words.length === 0) return [];
  const reasons = reasonsOf(recording, registry);
  const stretches: Stretch[] = [];
  for (let from = 0, to = 1; from < reasons.length; from = to++) {
    const reason = reasons[from];
    if (reason === undefined) continue;
    while (reasons[to] === reason) to++;
    stretches.push({ kind: "invention", from, to, flagged: wordsOf({ from, to }), reason });
  }
  return stretches;
}
