import { type Recording, UNJUDGED, wordTexts } from "@sureword/core";
import { chooseNormalizer, type JudgeOptions, judge, pairRecordings } from "@sureword/transcripts";
import { findDifferentAudio } from "./different-audio.js";
import { withoutSpeltFigures } from "./figures.js";
import { isChecked, type JudgedRecording } from "./judged.js";
import { findOwnText } from "./own-text.js";
import { rejudgeTidied } from "./tidied.js";

export interface JudgedRecordings {
  /** As given, with the normaliser that was chosen. */
  readonly options: JudgeOptions;
  readonly judged: readonly JudgedRecording[];
  readonly unpairedHypotheses: readonly Recording[];
  readonly unpairedReferences: readonly Recording[];
}

type Warn = (message: string) => void;

const MOST_NAMED = 10;
const DIFFERENT_AUDIO = "the two transcripts agree no more than chance would, so they seem to be of different audio";
const NUMBERED = "the hypothesis's words are integers; if they are Kaldi's, give its words.txt with --symbols";
const OWN_TEXT = "the reference is the recogniser's own text, which shows none of its errors";

function warnAbout(recordings: readonly Recording[], warn: Warn, message: string): void {
  if (recordings.length === 0) return;
  const names = recordings.slice(0, MOST_NAMED).map(({ id, origin }) => (origin.idFromFileName ? origin.file : id));
  const more = recordings.length > MOST_NAMED ? ` and ${recordings.length - MOST_NAMED} more` : "";
  warn(`${message}: ${names.join(", ")}${more}`);
}

function isNumbered({ recording }: JudgedRecording): boolean {
  return recording.words.length > 0 && wordTexts(recording.words).every((word) => /^\d+$/.test(word));
}

function markUnfit(pairs: readonly JudgedRecording[], warn: Warn): JudgedRecording[] {
  const reasons = new Map<JudgedRecording, string>();
  for (const pair of pairs) if (pair.reference.unfitForTraining) reasons.set(pair, pair.reference.unfitForTraining);
  const remaining = (): JudgedRecording[] => pairs.filter((pair) => !reasons.has(pair));
  for (const pair of findDifferentAudio(remaining())) reasons.set(pair, isNumbered(pair) ? NUMBERED : DIFFERENT_AUDIO);
  for (const pair of findOwnText(remaining())) reasons.set(pair, OWN_TEXT);
  for (const reason of new Set(reasons.values())) {
    const recordings = pairs.filter((pair) => reasons.get(pair) === reason).map((pair) => pair.recording);
    warnAbout(recordings, warn, `Not fit for training (${reason.replace(/\.$/, "")})`);
  }
  return pairs.map((pair) => (reasons.has(pair) ? { ...pair, unfit: reasons.get(pair) } : pair));
}

function isPartial(pair: JudgedRecording): boolean {
  const { labels } = pair.judgement;
  let unjudged = 0;
  for (let word = labels.indexOf(UNJUDGED); word >= 0; word = labels.indexOf(UNJUDGED, word + 1)) unjudged++;
  return unjudged >= Math.max(10, labels.length / 5) && !pair.unfit && !isChecked(pair);
}

function applyReferenceRules(pairs: readonly JudgedRecording[], isEnglish: boolean, warn: Warn): JudgedRecording[] {
  const recordingsOf = (some: readonly JudgedRecording[]): Recording[] => some.map((pair) => pair.recording);
  warnAbout(
    recordingsOf(pairs.filter(isPartial)),
    warn,
    "The reference covers only part of the recording, and only that part is judged",
  );
  const tidied = rejudgeTidied(
    pairs.filter((pair) => !pair.unfit),
    isEnglish,
  );
  warnAbout(
    recordingsOf([...tidied.keys()]),
    warn,
    "The reference is tidied, so the fillers, repeats and false starts that it leaves out are not judged",
  );
  const rejudged = pairs.map((pair) => tidied.get(pair) ?? pair);
  if (isEnglish) return rejudged;
  const unspelt = rejudged.map(withoutSpeltFigures);
  warnAbout(
    recordingsOf(pairs.filter((_, index) => unspelt[index])),
    warn,
    "Numbers are read only in English, so words set against figures count as errors but get no label",
  );
  return rejudged.map((pair, index) => unspelt[index] ?? pair);
}

/**
 * Pairs hypotheses with references and labels their words. With no `references`, each hypothesis's own is used.
 * Warns of what is unpaired, partial, tidied or unfit for training.
 */
export function judgeRecordings(
  hypotheses: readonly Recording[],
  references: readonly Recording[],
  { warn, normalize, optionalWords, fragments, characters }: Partial<JudgeOptions> & { readonly warn: Warn },
): JudgedRecordings {
  const { pairs, unpairedHypotheses, unpairedReferences } = pairRecordings(hypotheses, references);
  if (pairs.length > 0) {
    warnAbout(unpairedHypotheses, warn, "No reference was found for");
    warnAbout(unpairedReferences, warn, "No hypothesis was found for");
  }
  const transcripts = pairs.flatMap(({ hypothesis, reference }) => [hypothesis, reference]);
  const suited = normalize === "none" || normalize === "english" ? normalize : chooseNormalizer(transcripts);
  const options: JudgeOptions = {
    normalize: normalize ?? suited,
    ...(optionalWords && { optionalWords }),
    ...(fragments && { fragments }),
    ...(characters && { characters }),
  };
  const all = pairs.map(({ hypothesis, reference }) => ({
    recording: hypothesis,
    reference,
    judgement: judge(hypothesis, reference, options),
  }));
  const marked = markUnfit(all, warn);
  const judged = options.normalize === "none" ? marked : applyReferenceRules(marked, suited === "english", warn);
  return { options, judged, unpairedHypotheses, unpairedReferences };
}
