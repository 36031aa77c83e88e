import type { QueueSummary, ReviewQueue } from "@sureword/pipeline";
import { count, counted, duration, percent } from "../wording.js";

/** What a queue holds and what it costs, in a sentence or two. */
export function queueInWords({ order, basis }: ReviewQueue, summary: QueueSummary): string {
  const { words, flaggedWords, stretches, listeningSeconds, expectedErrors } = summary;
  const share =
    order === "sample"
      ? counted(flaggedWords, "word")
      : `${count(flaggedWords)} of ${counted(words, "word")} (${percent(flaggedWords / words)})`;
  const size = `${share} in ${counted(stretches, "stretch", "stretches")}, ${duration(listeningSeconds)} of listening.`;
  if (order === "sample")
    return `Sampled ${size}\nCorrect them, choose Save JSON, and give that file to \`sureword train --ref\`.`;
  if (!expectedErrors)
    return `Flagged ${size}\nWith no model there are no probabilities; ranked by ${basis.join(" and ")}.`;
  const { flagged, unflagged } = expectedErrors;
  return `Flagged ${size}\nExpected wrong words: ${count(flagged)} among those, and ${count(unflagged)} in the rest.`;
}
