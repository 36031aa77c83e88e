import type { Recording, Transcript } from "@sureword/core";
import { agree, type Normalizer } from "@sureword/transcripts";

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
