import { meetsNeed, type Recording, type Transcript } from "@sureword/core";
import type { Judgement } from "@sureword/transcripts";

interface Other {
  readonly transcript: Transcript;
  readonly judgement: Judgement;
}

/** What other recognisers heard, as `attachOther` left it. */
export function othersOf(recording: Recording): Other[] {
  return [...(recording.evidence ?? [])].flatMap(([kind, other]) => (meetsNeed(kind, "other") ? [other as Other] : []));
}
