import { gather, type Transcript } from "@sureword/core";
import type { Judgement } from "./judgement.js";
import { timeOrder } from "./split-by-time.js";

function reordered(transcript: Transcript, order: readonly number[] | undefined): Transcript {
  if (order === undefined) return transcript;
  const { length, spellings, ids, start, end, duration } = transcript.words;
  const times = (column: Float64Array): Float64Array => gather(column, order, new Float64Array(length));
  const words = {
    length,
    spellings,
    ids: gather(ids, order, new Uint32Array(length)),
    start: times(start),
    end: times(end),
    duration: duration && times(duration),
  };
  return { ...transcript, words, scores: new Map(), segments: [] };
}

/** Judges a CTM with shuffled lines as if it were sorted, and gives the result on its words as they stand in the file. */
export function inTimeOrder(
  hypothesis: Transcript,
  reference: Transcript,
  judgeSorted: (hypothesis: Transcript, reference: Transcript) => Judgement,
): Judgement {
  const heard = timeOrder(hypothesis);
  const said = timeOrder(reference);
  const sorted = judgeSorted(reordered(hypothesis, heard), reordered(reference, said));
  if (heard === undefined && said === undefined) return sorted;
  const labels = sorted.labels.slice();
  const deletionsBefore = sorted.deletionsBefore.slice();
  heard?.forEach((word, place) => {
    labels[word] = sorted.labels[place];
    deletionsBefore[word] = sorted.deletionsBefore[place];
  });
  const alignment = {
    ...sorted.alignment,
    hypothesisWord: sorted.alignment.hypothesisWord.map((place) => heard?.[place] ?? place),
    referenceWord: sorted.alignment.referenceWord.map((place) => said?.[place] ?? place),
  };
  return { ...sorted, labels, deletionsBefore, alignment };
}
