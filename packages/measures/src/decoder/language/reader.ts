import { type EvidenceReader, inputError, usageError } from "@sureword/core";
import { utteranceCutter } from "../utterances.js";
import { readArpa } from "./arpa.js";
import { type LanguageEvidence, LanguageModel } from "./model.js";
import { MISSING } from "./ngrams.js";

/** Below this share of known words, the model is surely not the one that the recogniser used. */
const LEAST_KNOWN = 0.5;

export const languageModelReader: EvidenceReader<LanguageEvidence> = {
  kind: "lm",
  async read(files, { recordings, segments, warn }) {
    if (files.length !== 1) throw usageError(`--lm takes one ARPA file, got ${files.length}`);
    const cut = segments && utteranceCutter(segments);
    const model = new LanguageModel((recording) => cut?.(recording).map(({ positions }) => positions[0] ?? 0) ?? []);
    await readArpa(files[0], model, recordings);
    let total = 0;
    let known = 0;
    for (const { words } of recordings ?? []) {
      const isKnown = words.spellings.map((spelling) => model.findWord(spelling) !== MISSING);
      for (const id of words.ids) if (isKnown[id]) known++;
      total += words.length;
    }
    if (total > 0 && known === 0) {
      throw inputError(`this language model has none of the ${total} words of the transcripts`, files[0].name);
    }
    if (known < total * LEAST_KNOWN) {
      warn(
        `${files[0].name} has only ${known} of the ${total} words of the transcripts; is it the recogniser's model?`,
      );
    }
    return (recording) => model.assess(recording);
  },
};
