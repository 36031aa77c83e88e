import { inputError, type Recording, type Registry, unknownName, usageError } from "@sureword/core";
import {
  inParts,
  type JudgedRecordings,
  judgeRecordings,
  type LabelledWords,
  readSplit,
  type Scorer,
  scoreNames,
  withSilentChannels,
} from "@sureword/pipeline";
import { readInputs, readTableInput, withEvidence } from "../../inputs.js";
import { inputFile } from "../../io/input-file.js";
import { showProgress, warn } from "../../io/messages.js";
import type { EvaluateOptions } from "./define.js";

/** Where the recogniser's confidence is kept once a model's has taken its place. */
export const OWN_CONFIDENCE = "own-confidence";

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
    return { ...recording, scores: own ? scores.set(OWN_CONFIDENCE, own) : scores };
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
  const chosen = inPart(sides.hypotheses);
  const kept = new Set(chosen.map(({ id }) => id));
  const leftOut = new Set(sides.hypotheses.map(({ id }) => id).filter((id) => !kept.has(id)));
  const references = sides.references.filter(({ id }) => !leftOut.has(id));
  const scored = await withScores(chosen, options, registry, scorer);
  const { normalize, optionalWords, fragments, characters } = { ...scorer?.model.judge, ...options };
  const hypotheses = normalize === "none" && !options.split ? withSilentChannels(scored, references, warn) : scored;
  showProgress("Aligning");
  const pairs = judgeRecordings(hypotheses, references, { normalize, optionalWords, fragments, characters, warn });
  if (pairs.judged.length === 0) throw nothingPairs(hypotheses, references);
  return pairs;
}
