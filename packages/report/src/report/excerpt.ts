import type { ReportTranscript } from "./input.js";
import { UNJUDGED, WRONG } from "./labels.js";

const EXCERPT_WORDS = 140;
const MOST_RECORDINGS = 10;

export interface Passage {
  readonly transcript: ReportTranscript;
  readonly from: number;
  readonly to: number;
}

interface Candidate {
  readonly passages: Passage[];
  words: number;
  judged: number;
  wrong: number;
}

/** Cuts the transcripts, end to end, into excerpts. Short recordings share one. */
function candidates(transcripts: readonly ReportTranscript[]): Candidate[] {
  const all: Candidate[] = [];
  for (const transcript of transcripts) {
    for (let from = 0; from < transcript.labels.length; from += EXCERPT_WORDS) {
      const labels = transcript.labels.subarray(from, from + EXCERPT_WORDS);
      const last = all.at(-1);
      const fits = last && last.words + labels.length <= EXCERPT_WORDS && last.passages.length < MOST_RECORDINGS;
      const candidate = fits ? last : { passages: [], words: 0, judged: 0, wrong: 0 };
      if (!fits) all.push(candidate);
      candidate.passages.push({ transcript, from, to: from + labels.length });
      candidate.words += labels.length;
      candidate.judged += labels.filter((label) => label !== UNJUDGED).length;
      candidate.wrong += labels.filter((label) => label === WRONG).length;
    }
  }
  return all;
}

/** A full excerpt whose share of wrong words is nearest that of the whole. Confidences play no part, so it cannot flatter. */
export function typicalExcerpt(transcripts: readonly ReportTranscript[]): Passage[] {
  const all = candidates(transcripts.filter(({ recording }) => recording.words.spellings.some(Boolean)));
  const sum = (key: "judged" | "wrong"): number => all.reduce((total, candidate) => total + candidate[key], 0);
  const overall = sum("wrong") / sum("judged");
  const fullest = all.reduce((most, { judged }) => Math.max(most, judged), 1);
  const distance = ({ wrong, judged }: Candidate): number => Math.abs(wrong / judged - overall) + (wrong === 0 ? 1 : 0);
  const full = all.filter(({ judged }) => judged >= 0.7 * fullest);
  return full.sort((first, second) => distance(first) - distance(second))[0]?.passages ?? [];
}
