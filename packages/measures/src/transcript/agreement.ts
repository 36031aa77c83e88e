import { type Measure, type Recording, type Scores, WRONG } from "@sureword/core";
import type { Judgement } from "@sureword/transcripts";

const PREFIX = "other:";

export const agreementMeasure: Measure<null> = {
  name: "agreement",
  summary: "Whether each other recogniser has the word too",
  needs: ["other"],
  compute(_state: null, { evidence, words }: Recording): Scores {
    const others = [...(evidence ?? [])].filter(([kind]) => kind.startsWith(PREFIX));
    return {
      names: others.map(([kind]) => `agreement:${kind.slice(PREFIX.length)}`),
      columns: others.map(([, other]) =>
        Float64Array.from((other as { judgement: Judgement }).judgement.labels, (label) => Number(label !== WRONG)),
      ),
      rows: words.length,
    };
  },
};
