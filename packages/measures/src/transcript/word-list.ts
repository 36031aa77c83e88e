import {
  type EvidenceReader,
  type InputFile,
  inputError,
  type Measure,
  type Recording,
  type Scores,
  scoreTable,
} from "@sureword/core";
import { wordKey } from "@sureword/transcripts";
import { byTerm } from "./terms.js";

const KIND = "word-list";
/** A pronouncing dictionary's `word(2)`, and Hunspell's `word/FLAGS`. */
const SUFFIX = /\(\d+\)$|\/[A-Z]+$/;

function termsIn(file: InputFile): string[] {
  const entries = file.load().text.split(/[\s;|]+|(?<!\d),|,(?!\d)/);
  const terms = entries.map((entry) => wordKey(entry.replace(SUFFIX, ""))).filter((term) => term !== "");
  if (terms.length === 0) throw inputError("expected a list of words, got none", file.name);
  return terms;
}

export const wordListReader: EvidenceReader<ReadonlySet<string>> = {
  kind: KIND,
  async read(files: readonly InputFile[]): Promise<() => ReadonlySet<string>> {
    const listed = new Set(files.flatMap(termsIn));
    return () => listed;
  },
};

export const wordListMeasure: Measure<null> = {
  name: KIND,
  summary: "Whether the word is in a list of your own (--evidence word-list=FILE)",
  needs: [KIND],
  compute(_state: null, { words, evidence }: Recording): Scores {
    const listed = evidence?.get(KIND) as ReadonlySet<string>;
    // No list holds every number.
    return scoreTable({ [KIND]: byTerm(words, (text) => Number(listed.has(text) || !/\p{L}/u.test(text))) });
  },
};
