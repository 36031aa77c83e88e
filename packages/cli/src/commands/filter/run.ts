import { usageError } from "@sureword/core";
import {
  addToYield,
  type Cut,
  confidenceForShare,
  cutForError,
  NO_YIELD,
  rejectedPart,
  type Scored,
  type Scorer,
  select,
  type Unit,
} from "@sureword/pipeline";
import { type Batch, collect, readBatches } from "../../batches.js";
import { note, warn } from "../../io/messages.js";
import { withOutputs } from "../../io/output.js";
import { loadScorer } from "../../model-input.js";
import type { InputOptions } from "../../options.js";
import { loadRegistry } from "../../plugins.js";
import { filterSummary } from "./summary.js";
import { type FilterFormat, selectionWriter } from "./writers.js";

export interface FilterOptions extends InputOptions {
  readonly maxError?: number;
  readonly keep?: number;
  readonly minConfidence?: number;
  readonly unit?: Unit;
  readonly output?: string;
  readonly rejected?: string;
  readonly format?: FilterFormat;
  readonly audio?: string;
}

type ScoredBatch = readonly [Batch, Scored[]];

async function* scoreEach(batches: AsyncIterable<Batch>, scorer: Scorer): AsyncGenerator<ScoredBatch> {
  for await (const batch of batches) yield [batch, scorer.score(batch.recordings)];
}

function checkUsage({ maxError, keep, minConfidence, rejected, output }: FilterOptions): void {
  if ((maxError ?? keep ?? minConfidence) === undefined) {
    throw usageError("say how much to keep: --max-error RATE, --keep SHARE or --min-confidence P");
  }
  if (rejected === "-" && (output ?? "-") === "-")
    throw usageError("only one of -o and --rejected can be standard output");
}

export async function run(options: FilterOptions): Promise<void> {
  checkUsage(options);
  const registry = await loadRegistry(options.plugin);
  const scorer = loadScorer(options, registry);
  if (!scorer)
    throw usageError("filter needs calibrated probabilities: give --model FILE, which `sureword train` makes");
  const unit = options.unit ?? (options.table === undefined ? "segment" : "word");
  const cut: Cut | undefined =
    options.maxError === undefined ? undefined : cutForError(scorer.model, unit, options.maxError);
  const batches = readBatches(options, registry, scorer.model.judge.normalize);
  // A share of the input cannot be known until all of it is scored. The other rules stream.
  const held = options.keep === undefined ? undefined : await collect(scoreEach(batches, scorer));
  const least =
    cut?.confidence ??
    options.minConfidence ??
    confidenceForShare(held?.flatMap(([, scored]) => scored) ?? [], unit, options.keep ?? 1);
  let total = NO_YIELD;
  await withOutputs(async (open) => {
    const kept = selectionWriter(open, options.output, options, batches.files);
    const rejected =
      options.rejected === undefined ? undefined : selectionWriter(open, options.rejected, options, batches.files);
    for await (const [batch, scored] of held ?? scoreEach(batches, scorer)) {
      const selections = scored.map((one) => select(one, unit, least));
      total = selections.reduce(addToYield, total);
      await kept.write(batch, selections);
      await rejected?.write(batch, selections.map(rejectedPart));
    }
    await kept.finish();
    await rejected?.finish();
  });
  note(filterSummary(total, { model: scorer.model, unit, least, maxError: options.maxError }));
  const drift = scorer.driftWarning();
  if (drift) warn(drift);
}
