import {
  CORRECT,
  type LabelledRecording,
  type Measure,
  type MeasureContext,
  numbersIn,
  oncePer,
  type Recording,
  type Scores,
  type Words,
} from "@sureword/core";
import { namedColumns } from "./columns.js";
import { toMillisecond } from "./pause.js";
import { sharedTerms } from "./spread.js";
import { rounded, storedIds, termCount, wordsIn } from "./stored.js";
import { byTerm } from "./terms.js";

export type DurationState = { readonly words: readonly string[]; readonly stretch: readonly number[] };

const secondsOf = oncePer(({ start, end, length }: Words) => {
  const seconds = new Float64Array(length);
  for (let word = 0; word < length; word++) seconds[word] = Math.max(0, toMillisecond(end[word] - start[word]));
  return seconds;
});

/** The logarithm of each word's duration over what its number of letters suggests. */
export const stretchesOf = oncePer((words: Words) => {
  const seconds = secondsOf(words);
  const values = byTerm(words, (text) => 0.065 * text.length + 0.03);
  for (let word = 0; word < values.length; word++) values[word] = Math.log((seconds[word] + 0.01) / values[word]);
  return values;
});

const table = namedColumns("duration", ["seconds", "against-usual"]);

export const durationMeasure: Measure<DurationState> = {
  name: "duration",
  summary: "How long the word lasts, and that against its usual duration",
  needs: ["times"],
  fit(recordings: readonly LabelledRecording[], context: MeasureContext): DurationState {
    const { texts, ids } = sharedTerms(recordings, context);
    const [sums, counts] = [0, 1].map(() => new Float64Array(termCount(texts)));
    for (const [index, { words, labels }] of recordings.entries()) {
      const [stretches, terms] = [stretchesOf(words), ids[index]];
      for (let word = 0; word < labels.length; word++) {
        if (labels[word] !== CORRECT || !Number.isFinite(stretches[word])) continue;
        sums[terms[word]] += stretches[word];
        counts[terms[word]]++;
      }
    }
    return { words: texts, stretch: Array.from(sums, (sum, term) => rounded(sum / (counts[term] + 1))) };
  },
  parseState(raw: unknown): DurationState {
    const words = wordsIn(raw);
    return { words, stretch: numbersIn(raw, "stretch", termCount(words)) };
  },
  compute(state: DurationState, { words }: Recording): Scores {
    const terms = storedIds(state.words, words);
    const against = stretchesOf(words).slice();
    for (let word = 0; word < against.length; word++) against[word] -= state.stretch[terms[word]];
    return table(secondsOf(words), against);
  },
};
