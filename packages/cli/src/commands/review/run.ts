import { inputError, type Recording, type Registry, usageError } from "@sureword/core";
import {
  doubtQueue,
  queueJson,
  type ReviewQueue,
  requireScores,
  sampleQueue,
  summarizeQueue,
} from "@sureword/pipeline";
import { queueInWords } from "@sureword/report";
import { chooseNormalizer } from "@sureword/transcripts";
import { readInputs, withEvidence } from "../../inputs.js";
import { isFolder } from "../../io/folders.js";
import { note, warn } from "../../io/messages.js";
import { checkOutputPath, withOutputs, writeWhole } from "../../io/output.js";
import { listSkipped } from "../../io/skipped.js";
import { loadScorer } from "../../model-input.js";
import type { InputOptions } from "../../options.js";
import { loadRegistry } from "../../plugins.js";
import { indexPlaces, reviewPages } from "./pages.js";

export interface ReviewOptions extends InputOptions {
  readonly output?: string;
  readonly audio?: string;
  readonly linkAudio?: boolean;
  readonly budget?: number;
  readonly sample?: number;
  readonly json?: boolean;
}

async function buildQueue(
  hypotheses: readonly Recording[],
  options: ReviewOptions,
  registry: Registry,
): Promise<ReviewQueue> {
  const scorer = loadScorer(options, registry);
  const normalizer = scorer?.model.judge.normalize ?? chooseNormalizer(hypotheses);
  const recordings = await withEvidence(hypotheses, options, registry, normalizer);
  // Checked for a sample too: nobody should spend an hour on labels from which no model can be trained.
  requireScores(recordings, warn);
  if (options.sample !== undefined) return sampleQueue(recordings, { minutes: options.sample, seed: options.seed });
  const confidence = scorer?.score(recordings).map((scored) => scored.confidence);
  const drift = scorer?.driftWarning();
  if (drift) warn(drift);
  return doubtQueue(recordings, { budget: options.budget, confidence, registry, warn });
}

export async function run(options: ReviewOptions): Promise<void> {
  const { output, json, hyp = [] } = options;
  if (output === undefined && !json) throw usageError("name the page to write with -o PAGE, such as -o review.html");
  if (output === "-" && json) throw usageError("the page and --json cannot both go to standard output");
  const registry = await loadRegistry(options.plugin);
  const { hypotheses } = readInputs(options, registry);
  if (hypotheses.every(({ words }) => words.length === 0)) throw inputError("there are no words to review", hyp[0]);
  // A sample stays on one page, so that one export holds all of its labels.
  const asIndex = options.sample === undefined && (hyp.length > 1 || hyp.some(isFolder));
  const opening = output !== undefined && asIndex ? indexPlaces(output).index : output;
  checkOutputPath(opening);
  const queue = await buildQueue(hypotheses, options, registry);
  await withOutputs(async (open) => {
    const pages = output === undefined ? [] : reviewPages(queue, { ...options, output, asIndex });
    for (const [path, page] of pages) await writeWhole(open(path), page);
    if (json) await writeWhole(open(undefined), `${JSON.stringify(queueJson(queue))}\n`);
  });
  note(queueInWords(queue, summarizeQueue(queue)));
  if (opening !== undefined && opening !== "-") note(`Open ${opening} in a browser.`);
  listSkipped();
}
