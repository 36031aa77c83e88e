import type { ComparisonRun } from "@sureword/eval";
import type { MeasuredCorpus } from "@sureword/pipeline";

/** The report, whose stretch of transcript is shaded by the best row's probabilities for the test words. */
export async function comparisonReport(
  { comparison, probabilities }: ComparisonRun,
  measured: MeasuredCorpus,
): Promise<string> {
  const { recordings, recordingOfRow, wordOfRow } = measured;
  const confidences = new Map<number, Float64Array>();
  for (const [row, probability] of probabilities.get(comparison.best)?.entries() ?? []) {
    if (Number.isNaN(probability)) continue;
    const index = recordingOfRow[row];
    const confidence = confidences.get(index) ?? new Float64Array(recordings[index].words.length).fill(Number.NaN);
    confidence[wordOfRow[row]] = probability;
    confidences.set(index, confidence);
  }
  const transcripts = Array.from(confidences, ([index, confidence]) => ({
    recording: recordings[index],
    labels: recordings[index].labels,
    confidence,
  }));
  const { htmlReport } = await import("@sureword/report");
  return htmlReport({ comparison, transcripts });
}
