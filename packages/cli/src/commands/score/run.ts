import type { Recording } from "@sureword/core";
import type { Scorer } from "@sureword/pipeline";
import { readBatches } from "../../batches.js";
import { endingOf } from "../../io/destination.js";
import type { ListedFile } from "../../io/folders.js";
import { note, warn } from "../../io/messages.js";
import { withOutputs, writeWhole } from "../../io/output.js";
import { loadScorer } from "../../model-input.js";
import type { InputOptions } from "../../options.js";
import { loadRegistry } from "../../plugins.js";
import { type Result, WORD_FORMATS, type WordFormat, wordWriter } from "../../word-writer.js";
import { collectSummaries } from "./summaries.js";

export interface ScoreOptions extends InputOptions {
  readonly output?: string;
  readonly format?: WordFormat;
  readonly summary?: string;
}

function ownConfidence(recording: Recording): Result {
  const { scores, words } = recording;
  const confidence = scores.get("confidence") ?? new Float64Array(words.length).fill(Number.NaN);
  return { recording, confidence };
}

function formatOf({ format, output }: ScoreOptions, files: readonly ListedFile[]): WordFormat | undefined {
  const ending = endingOf(output);
  if (format || ending !== "json") return format ?? WORD_FORMATS.find((name) => name === ending);
  return files.length === 1 && !files[0].isFromFolder && endingOf(files[0].name) === "json" ? "same" : "jsonl";
}

export async function run(options: ScoreOptions): Promise<void> {
  const registry = await loadRegistry(options.plugin);
  const scorer: Scorer | undefined = loadScorer(options, registry);
  const batches = readBatches(options, registry, scorer?.model.judge.normalize ?? "basic");
  const summaries = collectSummaries(options.summary !== undefined);
  await withOutputs(async (open) => {
    const isCalibrated = scorer !== undefined;
    const writer = wordWriter(open, {
      path: options.output,
      format: formatOf(options, batches.files),
      files: batches.files,
      isCalibrated,
    });
    for await (const batch of batches) {
      const results = scorer?.score(batch.recordings) ?? batch.recordings.map(ownConfidence);
      await writer.write(batch, results);
      for (const { recording, confidence } of results) summaries.add(recording, confidence);
    }
    await writer.finish();
    if (options.summary !== undefined) await writeWhole(open(options.summary), summaries.csv());
  });
  note(summaries.text(scorer !== undefined));
  const drift = scorer?.driftWarning();
  if (drift) warn(drift);
}
