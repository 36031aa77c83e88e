import { type LabelledRecording, type MeasureContext, UNJUDGED } from "@sureword/core";
import { rareId } from "./stored.js";
import { numberOf, termsOf } from "./terms.js";

const [NOWHERE, IN_TWO] = [0, -1];

/** Which items are found in two groups. Only those may be stored, so that a model tells nothing of one speaker alone. */
export class Spread {
  /** One more than the only group that an item is found in. */
  readonly #groups: Int32Array;

  constructor(items: number) {
    this.#groups = new Int32Array(items);
  }

  see(item: number, group: number): void {
    const before = this.#groups[item];
    if (before !== group + 1) this.#groups[item] = before === NOWHERE ? group + 1 : IN_TWO;
  }

  isShared(item: number): boolean {
    return this.#groups[item] === IN_TWO;
  }
}

/** The terms that a state may hold. */
export interface SharedTerms {
  readonly texts: string[];
  /** For each word of each recording, its term's place in `texts`, or else its `rareId`. */
  readonly ids: readonly Int32Array[];
}

export function sharedTerms(recordings: readonly LabelledRecording[], { keepWords }: MeasureContext): SharedTerms {
  const numbers = new Map<string, number>();
  const terms = recordings.map(({ words }) => termsOf(words));
  const numbered = terms.map(({ texts }) => texts.map((text) => numberOf(numbers, text)));
  const spread = new Spread(numbers.size);
  for (const [index, { labels, groups }] of keepWords ? recordings.entries() : []) {
    const [{ ids }, own] = [terms[index], numbered[index]];
    for (let word = 0; word < ids.length; word++)
      if (labels[word] !== UNJUDGED) spread.see(own[ids[word]], groups[word]);
  }
  // Sorted, since the order of first use would spell out the first recording's sentences.
  const texts = [...numbers.keys()].filter((_, number) => spread.isShared(number)).sort();
  const places = Array.from(numbers.keys(), (text) => rareId(texts, text));
  for (const [place, text] of texts.entries()) places[numbers.get(text) as number] = place;
  const ids = terms.map(({ ids: local }, index) => {
    const [own, global] = [numbered[index], new Int32Array(local.length)];
    for (let word = 0; word < local.length; word++) global[word] = places[own[local[word]]];
    return global;
  });
  return { texts, ids };
}
