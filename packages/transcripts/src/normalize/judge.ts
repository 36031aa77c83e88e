import { type Segment, type Transcript, wordAt } from "@sureword/core";
import { judgementOf } from "../judge/from-alignment.js";
import { type Alignment, type Judgement, type JudgeOptions, type Normalizer, Step } from "../judge/judgement.js";
import { hasAlternations } from "../judge/markup.js";
import { inTimeOrder } from "../judge/time-order.js";
import { judgeVerbatim } from "../judge/verbatim.js";
import { tokensPerWord } from "./basic.js";
import { type Cut, findUncovered } from "./coverage.js";
import { excuseUnheard } from "./excuse.js";
import { type Pin, pinIgnored } from "./ignored.js";
import { keepWordsWhole, labelWords } from "./labels.js";
import { nistPath, pathsBetween } from "./paths.js";
import { shareAmongPieces, tokenizeJoined } from "./pieces.js";
import { lineStarts } from "./prefixes.js";
import { readerFor } from "./reader.js";
import { type Path, repair, type TokenizedPair } from "./repair.js";
import { StepList } from "./step-list.js";
import type { Role } from "./tokenize.js";
import { createVocabulary, GAP_ID } from "./vocabulary.js";

function tokenizePair(
  hypothesis: Transcript,
  reference: Transcript,
  options: JudgeOptions,
  roles: readonly [Role, Role],
): TokenizedPair {
  const reader = readerFor(options);
  const vocabulary = createVocabulary();
  return {
    hypothesis: tokenizeJoined(hypothesis, roles[0], reader, vocabulary),
    reference: tokenizeJoined(reference, roles[1], reader, vocabulary),
    vocabulary,
    reader,
  };
}

function followsNistRules(hypothesis: Transcript, reference: Transcript): boolean {
  return reference.segmentedByTime === true || hasAlternations(reference) || hasAlternations(hypothesis);
}

function alignReadings(pair: TokenizedPair, findCuts: () => Cut[]): Alignment {
  const { hypothesis, reference, vocabulary } = pair;
  const isNist = followsNistRules(hypothesis.transcript, reference.transcript);
  const paths: Path[] = isNist ? [nistPath(pair)] : pathsBetween(pair, findCuts());
  const list = new StepList(paths.reduce((total, path) => total + path.steps.length + (path.steps.length >> 4), 0));
  for (const path of paths) repair(pair, path, list);
  const alignment = list.finish(vocabulary.tokens);
  shareAmongPieces(alignment, hypothesis, pair.reader);
  keepWordsWhole(alignment);
  return alignment;
}

function cutsOf({ hypothesis, reference, vocabulary }: TokenizedPair, pins: readonly Pin[]): Cut[] {
  if (pins.length === 0) {
    return findUncovered({
      hypothesis: hypothesis.tokens,
      reference: reference.tokens,
      optional: reference.optional,
      tokensPerWord: tokensPerWord(hypothesis.tokens, vocabulary.tokens),
    });
  }
  return pins.map(({ from, to, segment }) => ({
    said: [hypothesis.tokensBefore[from], hypothesis.tokensBefore[to]],
    written: [reference.tokensBefore[segment.from], reference.tokensBefore[segment.to]],
  }));
}

function rolesFor(reference: Transcript, pins: readonly Pin[]): [Role, Role] {
  if (reference.segmentedByTime) return [{ isReference: false }, { isReference: true, borders: lineStarts(reference) }];
  if (pins.length === 0) return [{ isReference: false }, { isReference: true }];
  return [
    { isReference: false, borders: new Set(pins.flatMap(({ from, to }) => [from, to])) },
    { isReference: true, borders: new Set(pins.flatMap(({ segment }) => [segment.from, segment.to])) },
  ];
}

/** sclite's `-F`: a fragment such as "th-" matches a word that it begins or ends. */
function matchFragments(alignment: Alignment, hypothesis: Transcript, reference: Transcript): void {
  const { steps, tokens } = alignment;
  const isPart = (written: string, part: string, word: string): boolean =>
    (/-\)?$/.test(written) && word.startsWith(part)) || (/^\(?-/.test(written) && word.endsWith(part));
  for (let at = 0; at < steps.length; at++) {
    if (steps[at] !== Step.substitution) continue;
    const [said, written] = [tokens[alignment.hypothesisToken[at]], tokens[alignment.referenceToken[at]]];
    if (
      isPart(wordAt(reference.words, alignment.referenceWord[at]), written, said) ||
      isPart(wordAt(hypothesis.words, alignment.hypothesisWord[at]), said, written)
    ) {
      steps[at] = Step.match;
    }
  }
}

/** An STM's segments claim words by time only where the words have times. */
function asApplicable(reference: Transcript, hypothesis: Transcript): Transcript {
  const isUntimed = reference.segmentedByTime && hypothesis.words.start.every(Number.isNaN);
  return isUntimed ? { ...reference, segmentedByTime: false } : reference;
}

function judgeAsWritten(hypothesis: Transcript, reference: Transcript, options: JudgeOptions): Judgement {
  const judgement = judgeVerbatim(hypothesis, reference, options);
  if (reference.segmentedByTime) return judgement;
  const alignment = excuseUnheard(judgement.alignment, reference.segments, reference.words.length);
  return alignment === judgement.alignment ? judgement : judgementOf(alignment, hypothesis.words.length);
}

/** The reference's segments, of which only those that are left to the alignment are still marked as ignored. */
function unpinnedSegments(reference: Transcript, pins: readonly Pin[]): readonly Segment[] {
  if (reference.segmentedByTime) return [];
  if (pins.length === 0) return reference.segments;
  const pinned = new Set(pins.map((pin) => pin.segment));
  return reference.segments.map((segment) => (pinned.has(segment) ? { ...segment, ignored: false } : segment));
}

function judgeReadings(hypothesis: Transcript, given: Transcript, options: JudgeOptions): Judgement {
  const reference = asApplicable(given, hypothesis);
  const pins = followsNistRules(hypothesis, reference) ? [] : pinIgnored(hypothesis, reference);
  const roles = rolesFor(reference, pins);
  const pair = tokenizePair(hypothesis, reference, options, roles);
  const alignment = alignReadings(pair, () => cutsOf(pair, pins));
  if (options.fragments) matchFragments(alignment, hypothesis, reference);
  const judged = excuseUnheard(alignment, unpinnedSegments(reference, pins), reference.words.length, GAP_ID);
  return labelWords(judged, hypothesis, reference, roles[0].borders);
}

/** Labels each written word of a hypothesis by a reference. Any valid spoken reading of a written form is right. */
export function judge(hypothesis: Transcript, reference: Transcript, options: JudgeOptions): Judgement {
  if (options.normalize === "none") return judgeAsWritten(hypothesis, reference, options);
  return inTimeOrder(hypothesis, reference, (said, written) => judgeReadings(said, written, options));
}

/** Labels each word by whether another recogniser has it too. None of the rules for references applies. */
export function agree(hypothesis: Transcript, other: Transcript, normalizer: Normalizer): Judgement {
  const options = { normalize: normalizer };
  const plain = { ...other, segments: [], segmentedByTime: false };
  if (normalizer === "none") return judgeVerbatim(hypothesis, plain, options);
  return inTimeOrder(hypothesis, plain, (said, written) => {
    const pair = tokenizePair(said, written, options, [{ isReference: false }, { isReference: false }]);
    const alignment = alignReadings(pair, () => []);
    return labelWords(alignment, said, written);
  });
}
