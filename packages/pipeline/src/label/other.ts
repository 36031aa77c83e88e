import type { Recording, Transcript } from "@sureword/core";
import { agree, type Judgement, type Normalizer } from "@sureword/transcripts";
import { findDifferentAudio } from "./different-audio.js";
import { hypothesisTokens, referenceTokens } from "./judged.js";

/** Fewer tokens than this can be all invented, and another recogniser then rightly has none of them. */
const SURELY_SPEECH = 200;

/** Adds another recogniser's transcript of the same audio, and where the two agree, as the evidence `other:NAME`. */
export function attachOther<Base extends Recording>(
  recording: Base,
  name: string,
  other: Transcript,
  normalizer: Normalizer,
): Base {
  const value = { transcript: other, judgement: agree(recording, other, normalizer) };
  return { ...recording, evidence: new Map(recording.evidence).set(`other:${name}`, value) };
}

/** Why the transcript attached as `name` is not one of this recording, whose every word it would put in doubt. */
export function faultOfOther(
  recording: Recording,
  name: string,
  other: Recording,
  warn: (message: string) => void,
): string | undefined {
  const attached = recording.evidence?.get(`other:${name}`) as { judgement: Judgement };
  const pair = { recording, reference: other, judgement: attached.judgement };
  const [own, theirs] = [hypothesisTokens(pair), referenceTokens(pair)];
  if (own < SURELY_SPEECH) return undefined;
  if (theirs === 0) return "it is empty";
  if (2 * theirs >= own) return findDifferentAudio([pair]).length > 0 ? "it seems to be of different audio" : undefined;
  // Either it was cut short or the hypothesis ran into a loop, which is just what it is there to show.
  warn(`--other ${name} has under half the words of "${recording.id}"; those that it lacks count as disputed`);
  return undefined;
}
