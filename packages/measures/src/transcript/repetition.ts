import { type Measure, type Recording, type Scores, scoreTable } from "@sureword/core";
import { termsOf } from "./terms.js";

const LONGEST_PHRASE = 40;

/** Marks the copies in the run of words from `from` up to `to`, each of which equals the word `period` before it. */
function markRun(copies: Float64Array, from: number, to: number, period: number): void {
  const count = Math.floor((to - from) / period) + 1;
  for (let word = from - period; count > 1 && word < to; word++) if (count > copies[word]) copies[word] = count;
}

/** A run of a whole period or more must cover one of every `period`-th words, so only those are looked at first. */
function markLoops(ids: Int32Array, period: number, copies: Float64Array): void {
  for (let probe = period; probe < ids.length; probe += period) {
    if (ids[probe] !== ids[probe - period]) continue;
    let from = probe;
    while (from > period && ids[from - 1] === ids[from - 1 - period]) from--;
    while (probe < ids.length && ids[probe] === ids[probe - period]) probe++;
    markRun(copies, from, probe, period);
  }
}

export const repetitionMeasure: Measure<null> = {
  name: "repetition",
  summary: "How many times in a row the word, or a phrase that holds it, comes",
  needs: [],
  compute(_state: null, { words }: Recording): Scores {
    const { ids } = termsOf(words);
    const repetition = new Float64Array(ids.length).fill(1);
    for (let period = 1; period <= Math.min(LONGEST_PHRASE, ids.length / 2); period++)
      markLoops(ids, period, repetition);
    return scoreTable({ repetition });
  },
};
