import { inputError, type Recording } from "@sureword/core";
import { isFromTable } from "../corpus/choose-measures.js";
import { describeEvidence } from "../input/evidence-names.js";
import type { Model } from "../model/model.js";

/** A recording of a few words can lack a score by chance: some recognisers give none for numbers. */
const FEW_WORDS = 20;

interface Objection {
  readonly message: string;
  readonly recording: Recording;
  readonly isGrave: boolean;
}

const wordsIn = (recordings: readonly Recording[]): number =>
  recordings.reduce((sum, { words }) => sum + words.length, 0);

function objections(model: Model, recordings: readonly Recording[], kinds: readonly string[][]): Objection[] {
  const found: Objection[] = [];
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
    if (!always && !isAbsent) continue;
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
  options: { readonly force?: boolean; warn?(message: string): void },
): void {
  for (const { message, recording, isGrave } of objections(model, recordings, kinds)) {
    if (isGrave && !options.force)
      throw inputError(`${message}. To score it all the same, add --force`, recording.origin.file);
    options.warn?.(`${recording.origin.file}: ${message}`);
  }
}
