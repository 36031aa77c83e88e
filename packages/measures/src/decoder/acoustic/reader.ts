import { type EvidenceContext, type EvidenceReader, type InputFile, inputError, type Recording } from "@sureword/core";
import { alignTokens, Step } from "@sureword/transcripts";
import { NO_WORD, Vocabulary } from "../text/vocabulary.js";
import { coverRecordings, firstFound, utteranceCutter, wantedKeys } from "../utterances.js";
import { readHypseg, type Segmentation } from "./hypseg.js";

/** For each word of a recording, the segmentation of its utterance. */
export type PhoneLoop = readonly (Segmentation | undefined)[];

/** For each word of a recording, its frames in its utterance and its log-likelihood, or NaN. */
export interface WordScores {
  readonly firstFrame: Uint32Array;
  readonly endFrame: Uint32Array;
  readonly logLikelihood: Float64Array;
}

/** Above this share of matched words a file is of the word pass, and below it of something else. */
const WORD_PASS_SHARE = 0.5;
/** Enough to tell by, and a short transcript can share its words with a phone set by chance. */
const ENOUGH_WORDS = 20;
const SAMPLED_RECORDINGS = 50;

/** Pairs by spelling and order, since a transcript may have no times, or may have lost some words. */
function pairWords(tokens: Uint32Array, words: Uint32Array, pair: (word: number, segment: number) => void): void {
  const segments = tokens.map((_token, segment) => segment).filter((segment) => tokens[segment] !== NO_WORD);
  const spoken = segments.map((segment) => tokens[segment]);
  const isSame = spoken.length === words.length && spoken.every((token, word) => token === words[word]);
  let segment = 0;
  let word = 0;
  for (const step of isSame ? new Uint8Array(words.length).fill(Step.match) : alignTokens(spoken, words)) {
    if (step === Step.match) pair(word, segments[segment]);
    if (step !== Step.insertion) segment++;
    if (step !== Step.deletion) word++;
  }
}

interface Pass {
  readonly someId: () => string | undefined;
  /** The recording's utterances that the files have. */
  utterances(recording: Recording): { positions: Uint32Array; segmentation: Segmentation }[];
  wordScores(recording: Recording): WordScores | undefined;
}

async function readPass(files: readonly InputFile[], context: EvidenceContext): Promise<Pass> {
  const vocabulary = new Vocabulary();
  const cut = utteranceCutter(context.segments);
  const byKey = await readHypseg(files, vocabulary, wantedKeys(context.recordings, cut));
  const utterances: Pass["utterances"] = (recording) =>
    cut(recording).flatMap(({ keys, positions }) => {
      const segmentation = firstFound(keys, (key) => byKey.get(key));
      return segmentation ? [{ positions, segmentation }] : [];
    });
  const wordScores: Pass["wordScores"] = (recording) => {
    const found = utterances(recording);
    if (found.length === 0) return undefined;
    const firstFrame = new Uint32Array(recording.words.length);
    const endFrame = firstFrame.slice();
    const logLikelihood = new Float64Array(firstFrame.length).fill(Number.NaN);
    for (const { positions, segmentation } of found) {
      pairWords(segmentation.tokens, vocabulary.ofWords(recording.words, positions), (word, segment) => {
        firstFrame[positions[word]] = segmentation.edges[segment];
        endFrame[positions[word]] = segmentation.edges[segment + 1];
        logLikelihood[positions[word]] = segmentation.scores[segment];
      });
    }
    return { firstFrame, endFrame, logLikelihood };
  };
  return { someId: () => byKey.values().next().value?.id, utterances, wordScores };
}

/** The share of the first recordings' words that the pass has too, or NaN if there are too few to tell. */
function matchedShare(pass: Pass, recordings: readonly Recording[] = []): number {
  let covered = 0;
  let matched = 0;
  for (const recording of recordings.slice(0, SAMPLED_RECORDINGS)) {
    for (const { positions } of pass.utterances(recording)) covered += positions.length;
    for (const score of pass.wordScores(recording)?.logLikelihood ?? []) if (!Number.isNaN(score)) matched++;
  }
  return covered < ENOUGH_WORDS ? Number.NaN : matched / covered;
}

export const acousticReader: EvidenceReader<WordScores> = {
  kind: "acoustic",
  async read(files, context) {
    const pass = await readPass(files, context);
    const share = matchedShare(pass, context.recordings);
    if (share < WORD_PASS_SHARE) {
      const found = `this one has only ${Math.round(100 * share)}% of the transcripts' words`;
      throw inputError(`--acoustic takes the hypseg file of the word pass, but ${found}`, files[0].name);
    }
    return coverRecordings({ noun: "acoustic scores", files, someId: pass.someId }, context, pass.wordScores);
  },
};

export const phoneLoopReader: EvidenceReader<PhoneLoop> = {
  kind: "phone-loop",
  async read(files, context) {
    const pass = await readPass(files, context);
    if (matchedShare(pass, context.recordings) > WORD_PASS_SHARE) {
      throw inputError("--phone-loop takes the hypseg file of a phone loop, but this one holds words", files[0].name);
    }
    return coverRecordings({ noun: "phone-loop scores", files, someId: pass.someId }, context, (recording) => {
      const found = pass.utterances(recording);
      const byWord = new Array<Segmentation | undefined>(recording.words.length);
      for (const { positions, segmentation } of found)
        for (const position of positions) byWord[position] = segmentation;
      return found.length > 0 ? byWord : undefined;
    });
  },
};
