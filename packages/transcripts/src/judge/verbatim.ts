import { LIMITS, type Transcript } from "@sureword/core";
import { alignNetworks, type NetworkStep } from "../align/align-networks.js";
import { alignTokens } from "../align/align-tokens.js";
import { zeros } from "./columns.js";
import { alignmentOf, blankAlignment, joinAlignments, judgementOf } from "./from-alignment.js";
import type { Alignment, Judgement, JudgeOptions } from "./judgement.js";
import { createLexicon, foldVerbatim, isSpecial, type Lexicon, matchingOf } from "./lexicon.js";
import { hasAlternations, markupError } from "./markup.js";
import { splitByTime } from "./split-by-time.js";
import { inTimeOrder } from "./time-order.js";
import { runsOf } from "./token-run.js";
import { buildNetwork, type Span, type WordNetwork } from "./word-network.js";

/** Parts of the two transcripts that are aligned with each other and with nothing else. */
interface Piece {
  readonly reference: readonly Span[];
  readonly hypothesis: readonly Span[];
}

function whole({ words }: Transcript): Span[] {
  return [{ from: 0, to: words.length }];
}

function piecesOf(hypothesis: Transcript, reference: Transcript): Piece[] {
  if (!reference.segmentedByTime || reference.segments.length === 0) {
    return [{ reference: whole(reference), hypothesis: whole(hypothesis) }];
  }
  if (hypothesis.words.length > 0 && hypothesis.words.start.every(Number.isNaN)) {
    return [{ reference: reference.segments.filter(({ ignored }) => !ignored), hypothesis: whole(hypothesis) }];
  }
  return splitByTime(hypothesis, reference.segments)
    .filter(({ segment }) => !segment.ignored)
    .map(({ segment, spans }) => ({ reference: [segment], hypothesis: spans }));
}

function alignPlain(pieces: Piece[], hypothesis: Transcript, reference: Transcript, lexicon: Lexicon): Alignment[] {
  const saidIn = runsOf(reference.words, lexicon);
  const heardIn = runsOf(hypothesis.words, lexicon);
  return pieces.map((piece) => {
    const said = saidIn(piece.reference);
    const heard = heardIn(piece.hypothesis);
    return alignmentOf(alignTokens(said.tokens, heard.tokens), said, heard, lexicon.texts);
  });
}

function networkAlignment(path: NetworkStep[], said: WordNetwork, heard: WordNetwork, lexicon: Lexicon): Alignment {
  const alignment = blankAlignment(zeros(Uint8Array, path.length), lexicon.texts);
  path.forEach(({ step, referenceArc, hypothesisArc }, at) => {
    alignment.steps[at] = step;
    alignment.referenceWord[at] = said.words[referenceArc] ?? -1;
    alignment.referenceToken[at] = said.tokens[referenceArc] ?? -1;
    alignment.hypothesisWord[at] = heard.words[hypothesisArc] ?? -1;
    alignment.hypothesisToken[at] = heard.tokens[hypothesisArc] ?? -1;
  });
  return alignment;
}

function alignMarkedUp(pieces: Piece[], hypothesis: Transcript, reference: Transcript, lexicon: Lexicon): Alignment[] {
  const networks = pieces.map((piece) => ({
    said: buildNetwork(reference, piece.reference, lexicon),
    heard: buildNetwork(hypothesis, piece.hypothesis, lexicon),
  }));
  const matching = matchingOf(lexicon);
  return networks.map(({ said, heard }) => {
    const path = alignNetworks(said, heard, matching);
    if (path !== undefined) return networkAlignment(path, said, heard, lexicon);
    const marks = "alternations, optional words or fragments";
    const limit = `the limit of ${LIMITS.networkCells / 1e9} billion cells`;
    throw markupError(reference, `aligning so many ${marks} at once is past ${limit}; cut the reference into segments`);
  });
}

function needsNetwork(transcript: Transcript, options: JudgeOptions): boolean {
  if (hasAlternations(transcript)) return true;
  if (!options.optionalWords && !options.fragments) return false;
  return transcript.words.spellings.some((spelling) => isSpecial(foldVerbatim(spelling), options));
}

function judgeSorted(hypothesis: Transcript, reference: Transcript, options: JudgeOptions): Judgement {
  const lexicon = createLexicon(options);
  const align = needsNetwork(reference, options) || needsNetwork(hypothesis, options) ? alignMarkedUp : alignPlain;
  const parts = align(piecesOf(hypothesis, reference), hypothesis, reference, lexicon);
  return judgementOf(joinAlignments(parts, lexicon.texts), hypothesis.words.length);
}

/** Judges the words as they are written, exactly as sclite does. */
export function judgeVerbatim(hypothesis: Transcript, reference: Transcript, options: JudgeOptions): Judgement {
  return inTimeOrder(hypothesis, reference, (heard, said) => judgeSorted(heard, said, options));
}
