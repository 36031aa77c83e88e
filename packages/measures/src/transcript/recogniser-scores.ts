import type { Measure, Recording, Scores } from "@sureword/core";

/** Passes on those of some scores that a recording has. `parts` gives each score's name in the table. */
function passedOn(name: string, summary: string, parts: Readonly<Record<string, string>>): Measure<null> {
  const scoreNames = Object.keys(parts);
  return {
    name,
    summary,
    needs: [scoreNames.map((score) => `score:${score}`).join("|")],
    compute(_state: null, { scores, words }: Recording): Scores {
      const present = scoreNames.filter((score) => scores.has(score));
      return {
        names: present.map((score) => `${name}:${parts[score]}`),
        columns: present.map((score) => scores.get(score) as Float64Array),
        rows: words.length,
      };
    },
  };
}

export const tokensMeasure: Measure<null> = passedOn("tokens", "The lowest and the mean score of the word's tokens", {
  "token-min": "lowest",
  "token-mean": "mean",
});

export const segmentMeasure: Measure<null> = passedOn(
  "segment",
  "The scores of the word's segment, such as Whisper's",
  {
    "segment-confidence": "confidence",
    avg_logprob: "avg_logprob",
    no_speech_prob: "no_speech_prob",
    compression_ratio: "compression_ratio",
    temperature: "temperature",
  },
);
