import { wordTexts } from "@sureword/core";
import { errorCount, inWords, isChecked, type JudgedRecording, referenceTokens, sumOf } from "./judged.js";

/** Shorter utterances are often entirely right. */
const SHORTEST = 50;
/** No recogniser and typist agree for this long. */
const SURELY_COPIED = 500;
/** Subtitle writers and readers may split or drop an odd word. */
const COPYING_ERRORS = 0.002;
/** The errors that the other pairs lead one to expect, past which having none is no accident. */
const EXPECTED_ERRORS = { samePunctuation: 6, sameWords: 15 };

function referenceWords(pair: JudgedRecording): number {
  return inWords(pair, referenceTokens(pair));
}

function isWrittenAlike({ recording, reference }: JudgedRecording): boolean {
  return wordTexts(recording.words).join("") === wordTexts(reference.words).join("");
}

function hasSamePunctuation(pair: JudgedRecording): boolean {
  return wordTexts(pair.recording.words).some((word) => /[.,?。，]/.test(word)) && isWrittenAlike(pair);
}

/** The pairs whose reference is the recogniser's own text, such as the SRT that Whisper writes beside each JSON. */
export function findOwnText(pairs: readonly JudgedRecording[]): JudgedRecording[] {
  const typed = pairs.filter((pair) => !isChecked(pair));
  const flawless = typed.filter((pair) => errorCount(pair) <= COPYING_ERRORS * referenceTokens(pair));
  const long = flawless.filter((pair) => referenceTokens(pair) >= SHORTEST && referenceWords(pair) >= SHORTEST);
  if (flawless.length === typed.length) {
    return sumOf(typed, referenceWords) >= SURELY_COPIED ? flawless : long.filter(isWrittenAlike);
  }
  const errorRate = sumOf(typed, errorCount) / (sumOf(typed, referenceTokens) - sumOf(long, referenceTokens));
  return long.filter((pair) => {
    const length = referenceWords(pair);
    const kind = hasSamePunctuation(pair) ? "samePunctuation" : "sameWords";
    return length >= SURELY_COPIED || errorRate * length >= EXPECTED_ERRORS[kind];
  });
}
