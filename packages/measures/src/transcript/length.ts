import { type Measure, type Recording, type Scores, scoreTable } from "@sureword/core";
import { byTerm } from "./terms.js";

export const lengthMeasure: Measure<null> = {
  name: "length",
  summary: "The word's number of letters",
  needs: [],
  compute: (_state: null, { words }: Recording): Scores => scoreTable({ length: byTerm(words, (text) => text.length) }),
};
