import { inputError, type Recording, type Registry, type Scores, unknownName, usageError } from "@sureword/core";
import {
  inParts,
  type JudgedRecordings,
  judgeRecordings,
  type LabelledWords,
  readSplit,
  type Scorer,
  type Sides,
  scoreNames,
  withSilentChannels,
} from "@sureword/pipeline";
import { readInputs, readTableInput, withEvidence } from "../../inputs.js";
import { inputFile } from "../../io/input-file.js";
import { showProgress, warn } from "../../io/messages.js";
import type { EvaluateOptions } from "./define.js";

/** Where the recogniser's confidence is kept once a model's has taken its place. */
export const OWN_CONFIDENCE = "own-confidence";

/** The measures behind a model's confidences, for the report. */
export const measuresBehind: WeakMap<Recording, Scores> = new WeakMap();

function partFilter(options: EvaluateOptions): <Item extends Recording>(items: readonly Item[]) => readonly Item[] {
  if (options.split === undefined && options.part !== undefined) throw usageError("--part needs --split FILE");
  const split = options.split === undefined ? undefined : readSplit(inputFile(options.split).load());
  return (items) => inParts(items, split, [options.part ?? "test"], warn);
}

async function withScores<Item extends Recording>(
  recordings: readonly Item[],
  options: EvaluateOptions,
  registry: Registry,
  scorer: Scorer | undefined,
): Promise<readonly Item[]> {
  if (options.score !== undefined && !scoreNames(recordings).includes(options.score)) {
    throw usageError(`--score names an ${unknownName("score", options.score, scoreNames(recordings))}`);
  }
  if (!scorer) return recordings;
  const scored = scorer.score(await withEvidence(recordings, options, registry, scorer.model.judge.normalize));
  return recordings.map((recording, index) => {
    const scores = new Map(recording.scores).set("confidence", scored[index].confidence);
    const own = recording.scores.get("confidence");
    const rescored = { ...recording, scores: own ? scores.set(OWN_CONFIDENCE, own) : scores };
    if (options.report !== undefined) measuresBehind.set(rescored, scored[index].measures);
    return rescored;
  });
}

export async function readLabelledTable(
  options: EvaluateOptions,
  registry: Registry,
  scorer: Scorer | undefined,
): Promise<LabelledWords[]> {
  const recordings = await withScores(partFilter(options)(readTableInput(options, true)), options, registry, scorer);
  return recordings.map((recording) => ({ recording, judgement: { labels: recording.labels as Uint8Array } }));
}

function nothingPairs(hypotheses: readonly Recording[], references: readonly Recording[]): Error {
  const some = (recordings: readonly Recording[]): string =>
    recordings
      .slice(0, 3)
      .map(({ id, channel }) => `"${id}"${channel === undefined ? "" : ` (channel ${channel})`}`)
      .join(", ") || "no recording";
  const sides = `--hyp has ${some(hypotheses)}, and --ref has ${some(references)}`;
  return inputError(`no hypothesis pairs with a reference, by recording id or by file name: ${sides}`);
}

/** Without the references of the hypotheses that were not chosen, which would otherwise be listed as unpaired. */
function referencesFor(chosen: readonly Recording[], { hypotheses, references }: Sides): Recording[] {
  const leftOut = new Set(hypotheses.map(({ id }) => id));
  for (const { id } of chosen) leftOut.delete(id);
  return references.filter(({ id }) => !leftOut.has(id));
}

export async function readJudged(
  options: EvaluateOptions,
  registry: Registry,
  scorer: Scorer | undefined,
): Promise<JudgedRecordings> {
  const inPart = partFilter(options);
  const sides = readInputs(options, registry);
  if (!options.ref && !sides.hypotheses.some(({ reference }) => reference)) {
    throw usageError("give what was really said with --ref PATH; `sureword review --sample` helps to make it");
  }
  if (sides.hypotheses.length === 0 && !sides.references.some(({ segmentedByTime }) => segmentedByTime)) {
    throw inputError("there is no recording in it to evaluate", options.hyp?.join(", "));
  }
  const chosen = inPart(sides.hypotheses);
  const references = options.split === undefined ? sides.references : referencesFor(chosen, sides);
  const scored = await withScores(chosen, options, registry, scorer);
  const { normalize, optionalWords, fragments, characters } = { ...scorer?.model.judge, ...options };
  const hypotheses = normalize === "none" && !options.split ? withSilentChannels(scored, references, warn) : scored;
  showProgress("Aligning");
  const pairs = judgeRecordings(hypotheses, references, { normalize, optionalWords, fragments, characters, warn });
  if (pairs.judged.length === 0) throw nothingPairs(hypotheses, references);
  return pairs;
}
