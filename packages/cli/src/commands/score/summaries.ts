import type { Origin, Recording } from "@sureword/core";
import { percent } from "@sureword/core";
import { type RecordingSummary, summarize, worstFirst } from "@sureword/pipeline";
import { confidenceHint, textCell } from "@sureword/transcripts";
import { count } from "../../io/figures.js";

const SHOWN = 10;
const HELD = 2000;

export interface Summaries {
  add(recording: Recording, confidence: Float64Array): void;
  text(isCalibrated: boolean): string;
  csv(): string;
}

function line({ id, channel, words, expectedError }: RecordingSummary, all: readonly RecordingSummary[]): string {
  const name = all.some((other) => other.id === id && other.channel !== channel) ? `${id} channel ${channel}` : id;
  return `  ${percent(expectedError).padStart(6)}  ${name} (${count(words, "word")})`;
}

/** Holds only the worst recordings unless all are wanted, so that a stream's memory stays flat. */
export function collectSummaries(keepAll: boolean): Summaries {
  let held: RecordingSummary[] = [];
  let origin: Origin | undefined;
  const total = { recordings: 0, words: 0, scored: 0, wrong: 0 };
  return {
    add(recording: Recording, confidence: Float64Array): void {
      const summary = summarize(recording, confidence);
      origin ??= recording.origin;
      total.recordings++;
      total.words += confidence.length;
      total.scored += summary.words;
      total.wrong += summary.words * summary.expectedError;
      if (summary.words > 0) held.push(summary);
      if (!keepAll && held.length > HELD) held = worstFirst(held).slice(0, SHOWN);
    },
    text(isCalibrated: boolean): string {
      const size = `${count(total.words, "word")} in ${count(total.recordings, "recording")}`;
      if (total.words === 0 || !origin) return `Read ${size}.`;
      if (total.scored === 0) return `Read ${size}, none with a confidence. ${confidenceHint(origin)}`;
      const wrong = percent(total.wrong / total.scored);
      const head = isCalibrated
        ? `Scored ${size}; ${wrong} of them are expected to be wrong.`
        : `Passed on the recogniser's own confidence for ${size}. It is not calibrated: \`sureword train\` makes a model that is.`;
      if (total.recordings === 1) return head;
      const worst = worstFirst(held).slice(0, SHOWN);
      const title = isCalibrated ? "Expected share of wrong words" : "Mean of 1 − confidence";
      const rest = total.recordings > SHOWN && !keepAll ? " (--summary FILE lists all)" : "";
      return [head, `${title}, worst first${rest}:`, ...worst.map((summary) => line(summary, worst))].join("\n");
    },
    csv(): string {
      const rows = worstFirst(held).map(
        ({ id, channel = "", words, expectedError }) =>
          `${textCell(id)},${textCell(channel)},${words},${expectedError.toFixed(6)}\n`,
      );
      return `id,channel,words,expected_error\n${rows.join("")}`;
    },
  };
}
