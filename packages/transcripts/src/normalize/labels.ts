import { type Transcript, type Words, WRONG, wordAt } from "@sureword/core";
import { judgementOf } from "../judge/from-alignment.js";
import { type Alignment, type Judgement, Step } from "../judge/judgement.js";
import { labelPieces } from "./pieces.js";

const NUMBER_WORD =
  /^(one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(thir|four|fif|six|seven|eigh|nine)teen|(twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|[mb]illion|point|minus)$/;

function isInFigures(words: Words, word: number): boolean {
  return /\d/.test(wordAt(words, word));
}

/**
 * Matching every token is not enough for a word that claims to be a whole number: "20" is wrong for "25", although
 * "twenty" was said. Nor may the reference have more between the tokens of one word.
 */
function markPartialMatches(alignment: Alignment, hypothesis: Words, reference: Words, labels: Uint8Array): void {
  const { steps, hypothesisWord, referenceWord, referenceToken, tokens } = alignment;
  const continuesNumber = (at: number, beside: number): boolean =>
    steps[beside] === Step.match &&
    isInFigures(hypothesis, hypothesisWord[beside]) &&
    NUMBER_WORD.test(tokens[referenceToken[at]]) &&
    (referenceWord[at] === referenceWord[beside] || !isInFigures(reference, referenceWord[at])) &&
    // A number that the speaker repeated is not a longer number.
    (referenceWord[at] === referenceWord[beside] || referenceToken[at] !== referenceToken[beside]);
  for (let from = steps.indexOf(Step.deletion); from >= 0; ) {
    let to = from + 1;
    while (steps[to] === Step.deletion) to++;
    const isInside = from > 0 && hypothesisWord[from - 1] === hypothesisWord[to];
    if (isInside || continuesNumber(from, from - 1)) labels[hypothesisWord[from - 1]] = WRONG;
    if (continuesNumber(to - 1, to)) labels[hypothesisWord[to]] = WRONG;
    from = steps.indexOf(Step.deletion, to);
  }
}

/** Where extra tokens follow a word and repeat its last one, the match is that word's, which then stays whole. */
export function keepWordsWhole({
  steps,
  hypothesisWord,
  hypothesisToken,
  referenceWord,
  referenceToken,
}: Alignment): void {
  for (let at = 1, to = 0; at < steps.length; at++) {
    if (steps[at] !== Step.insertion || steps[at - 1] !== Step.match) continue;
    if (hypothesisWord[at] !== hypothesisWord[at - 1]) continue;
    for (to = Math.max(to, at); steps[to] === Step.insertion; ) to++;
    if (steps[to] !== Step.match || hypothesisToken[to] !== hypothesisToken[at]) continue;
    for (const column of [steps, referenceWord, referenceToken]) [column[at], column[to]] = [column[to], column[at]];
  }
}

/** A written word is right when all its tokens are, and is not judged when it has no step. */
export function labelWords(
  alignment: Alignment,
  hypothesis: Transcript,
  reference: Transcript,
  borders?: ReadonlySet<number>,
): Judgement {
  const judgement = judgementOf(alignment, hypothesis.words.length);
  markPartialMatches(alignment, hypothesis.words, reference.words, judgement.labels);
  labelPieces(hypothesis, judgement.labels, borders);
  return judgement;
}
