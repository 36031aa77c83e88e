import type { Measure, Recording, Scores } from "@sureword/core";
import { namedColumns } from "./columns.js";
import { meanElsewhere } from "./elsewhere.js";
import { pollOf } from "./others.js";
import { shifted, windowMean } from "./windows.js";

export const agreementMeasure: Measure<null> = {
  name: "agreement",
  summary: "Whether each other recogniser has the word too",
  needs: ["other"],
  compute(_state: null, recording: Recording): Scores {
    const { opinions } = pollOf(recording);
    return {
      names: opinions.map(({ name }) => `agreement:${name}`),
      columns: opinions.map(({ agrees }) => agrees),
      rows: recording.words.length,
    };
  },
};

const table = namedColumns("vote", ["share", "unrivalled", "before", "after", "mean-21", "elsewhere"]);

export const voteMeasure: Measure<null> = {
  name: "vote",
  summary: "The share of the other recognisers that have the word, and the words around it",
  needs: ["other"],
  compute(_state: null, recording: Recording): Scores {
    const { vote, disputes } = pollOf(recording);
    const unrivalled = new Float64Array(vote.length).fill(1);
    for (const [word, { share }] of disputes) unrivalled[word] -= share;
    return table(
      vote,
      unrivalled,
      shifted(vote, -1, 1),
      shifted(vote, 1, 1),
      windowMean(vote, 10),
      meanElsewhere(vote, recording.words),
    );
  },
};
