import { inputError, type Scores, wordAt, wordTexts } from "@sureword/core";
import { wordKey } from "@sureword/transcripts";
import type { Scored, Scorer } from "./scorer.js";

export interface WordExplanation {
  readonly id: string;
  /** The word's place in its recording. */
  readonly index: number;
  readonly word: string;
  readonly start: number | null;
  /** The word in brackets, among its neighbours. */
  readonly context: string;
  readonly confidence: number;
  /** From the measure that pulled the word down most to the one that raised it most. */
  readonly contributions: readonly { readonly measure: string; readonly value: number }[];
}

const NEIGHBOURS = 2;

function explainWord({ recording, confidence }: Scored, index: number, { names, columns }: Scores): WordExplanation {
  const { id, words } = recording;
  const word = wordAt(words, index);
  const before = wordTexts(words, Math.max(0, index - NEIGHBOURS), index);
  const after = wordTexts(words, index + 1, Math.min(words.length, index + 1 + NEIGHBOURS));
  const contributions = names.map((measure, input) => ({ measure, value: columns[input][index] }));
  return {
    id,
    index,
    word,
    start: Number.isNaN(words.start[index]) ? null : words.start[index],
    context: [...before, `[${word}]`, ...after].join(" "),
    confidence: confidence[index],
    contributions: contributions.sort((first, second) => first.value - second.value),
  };
}

/** The most doubtful words, or the most doubtful places of one word, each with what made it so. */
export function explainWords(
  scorer: Scorer,
  scored: readonly Scored[],
  { word, count }: { readonly word?: string; readonly count: number },
): WordExplanation[] {
  const places = scored.flatMap((one) => {
    const { spellings, ids } = one.recording.words;
    const isWanted = spellings.map((spelling) => word === undefined || wordKey(spelling) === wordKey(word));
    const indices = [...ids.keys()].filter((index) => isWanted[ids[index]]);
    indices.sort((first, second) => one.confidence[first] - one.confidence[second]);
    return indices.slice(0, count).map((index) => ({ one, index }));
  });
  if (word !== undefined && places.length === 0) throw inputError(`the word "${word}" is not in the transcript`);
  places.sort((first, second) => first.one.confidence[first.index] - second.one.confidence[second.index]);
  return places.slice(0, count).map(({ one, index }) => {
    const contributions = scorer.contributions(one);
    if (!contributions)
      throw inputError(`the aggregator "${scorer.model.aggregator.name}" does not explain single words`);
    return explainWord(one, index, contributions);
  });
}
