import { inputError, type Recording } from "@sureword/core";
import { isFromTable } from "../corpus/choose-measures.js";
import { describeEvidence } from "../input/evidence-names.js";
import type { Model } from "../model/model.js";

/** A recording of a few words can lack a score by chance: some recognisers give none for numbers. */
const FEW_WORDS = 20;
/** Rounding lifts some posteriors a little above 1. */
const FAR_ABOVE_ONE = 1.5;

interface Objection {
  readonly message: string;
  readonly recording: Recording;
  readonly isGrave: boolean;
}

const wordsIn = (recordings: readonly Recording[]): number =>
  recordings.reduce((sum, { words }) => sum + words.length, 0);

function isMostlyOutsideUnit({ scores }: Recording): boolean {
  let balance = 0;
  for (const value of scores.get("confidence") ?? []) {
    if (value < 0 || value > FAR_ABOVE_ONE) balance++;
    else if (!Number.isNaN(value)) balance--;
  }
  return balance > 0;
}

/** Confidences that were in [0, 1] in training have no map, so percentages would all count as certain. */
function scaleObjections({ preparation }: Model, recordings: readonly Recording[]): Objection[] {
  const isUnmapped = preparation.columns.some(({ name, map }) => name === "confidence" && map === null);
  const recording = isUnmapped ? recordings.find(isMostlyOutsideUnit) : undefined;
  if (!recording) return [];
  const message = `the model was trained on confidences from 0 to 1, and those of "${recording.id}" are on another scale`;
  return [{ message, recording, isGrave: true }];
}

function objections(
  model: Model,
  recordings: readonly Recording[],
  kinds: readonly string[][],
  given: readonly string[],
): Objection[] {
  const found = scaleObjections(model, recordings);
  const trainedOnTable = model.measures.some(({ column }) => column);
  const stranger = recordings.find(({ origin }) => origin.vendor && !model.vendors.includes(origin.vendor));
  if (stranger && model.vendors.length > 0) {
    const message = `the model was trained on ${model.vendors.join(" and ")} output, and this is from ${stranger.origin.vendor}; a calibration does not carry over to another recogniser`;
    found.push({ message, recording: stranger, isGrave: true });
  }
  for (const { kind, always } of model.evidence) {
    const lacking = recordings.filter(({ words }, index) => words.length > 0 && !kinds[index].includes(kind));
    if (lacking.length === 0) continue;
    const large = always ? lacking.find(({ words }) => words.length >= FEW_WORDS) : undefined;
    const isAbsent = wordsIn(lacking) === wordsIn(recordings);
    if (!always && (!isAbsent || given.includes(kind))) continue;
    const recording = large ?? lacking[0];
    const asColumn = trainedOnTable || isFromTable(recording);
    const what =
      asColumn && kind.startsWith("score:") ? `the column "${kind.slice(6)}" (--table)` : describeEvidence(kind);
    // Evidence from a flag must be given even if training had gaps in it. The transcript's own scores may come and go.
    const isOwn = /^(score:|times$|alternatives$)/.test(kind);
    const isGrave = large !== undefined || (isAbsent && (always || !isOwn));
    if (always || isGrave)
      found.push({ message: `the model needs ${what}, which "${recording.id}" lacks`, recording, isGrave });
  }
  return found;
}

/** Refuses input that lacks the model's evidence or is plainly another vendor's, unless forced. */
export function checkSuitability(
  model: Model,
  recordings: readonly Recording[],
  kinds: readonly string[][],
  options: { readonly force?: boolean; readonly given?: readonly string[]; warn?(message: string): void },
): void {
  for (const { message, recording, isGrave } of objections(model, recordings, kinds, options.given ?? [])) {
    if (isGrave && !options.force)
      throw inputError(`${message}. To score it all the same, add --force`, recording.origin.file);
    options.warn?.(`${recording.origin.file}: ${message}`);
  }
}
