import { inputError, type Recording, type Registry } from "@sureword/core";
import { confidenceCurves } from "@sureword/eval";
import {
  type Details,
  evaluate,
  evaluateTable,
  evaluateTotals,
  figuresByRecording,
  figuresBySpeaker,
  frequentErrors,
  type JudgedRecordings,
  judgedConfidences,
  type LabelledWords,
  type Scorer,
  type EvaluateOptions as Settings,
} from "@sureword/pipeline";
import { readIdMap } from "@sureword/transcripts";
import { hasEvidence } from "../../evidence.js";
import { inputFile } from "../../io/input-file.js";
import { warn } from "../../io/messages.js";
import { checkOutputPath, withOutputs, writeOutput, writeWhole } from "../../io/output.js";
import { loadScorer } from "../../model-input.js";
import { loadRegistry } from "../../plugins.js";
import { alignmentJson, alignmentText } from "./alignment.js";
import type { EvaluateOptions } from "./define.js";
import { detailsText, measuresText } from "./details-text.js";
import { tuneEngine } from "./engine.js";
import { confidenceOf, labelsCsv } from "./labels.js";
import { measuresBehind, OWN_CONFIDENCE, readJudged, readLabelledTable } from "./read.js";
import { scoresText, totalsText } from "./summary-text.js";

interface Run {
  readonly options: EvaluateOptions;
  readonly registry: Registry;
  readonly scorer: Scorer | undefined;
  readonly settings: Settings;
}

interface Result {
  readonly judged: readonly LabelledWords[];
  readonly printed: string;
  readonly report?: string;
}

const asJson = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

type Paired = LabelledWords & { readonly reference?: Recording };

/** A file that names only some recordings leaves each of the others a group of its own. */
function requireSpeakers(judged: readonly Paired[], options: EvaluateOptions, { groups }: Settings): void {
  if (groups === undefined || judged.length === 0) return;
  if (judged.some(({ recording, reference = recording }) => groups.has(recording.id) || groups.has(reference.id)))
    return;
  throw inputError(`names no speaker for any of the recordings, such as "${judged[0].recording.id}"`, options.groups);
}

async function ofTable({ options, registry, scorer, settings }: Run): Promise<Result> {
  const judged = await readLabelledTable(options, registry, scorer);
  requireSpeakers(judged, options, settings);
  const summary = evaluateTable(judged, settings);
  const text = (): string => [measuresText(summary), scoresText(summary, scorer ? "Model" : options.score)].join("\n");
  return { judged, printed: options.json ? asJson(summary) : text() };
}

function detailsOf({ judged }: JudgedRecordings, { options, settings }: Run): Partial<Details> {
  const speakers = options.speakers ? figuresBySpeaker(judged, settings) : undefined;
  if (speakers?.length === 0) warn("no file names a speaker; give each recording's with --groups FILE");
  return {
    errors: options.errors === undefined ? undefined : frequentErrors(judged, options.errors),
    recordings: options.recordings ? figuresByRecording(judged, settings) : undefined,
    speakers,
  };
}

async function reportOf(pairs: JudgedRecordings, { scorer, settings }: Run): Promise<string> {
  const { htmlReport } = await import("@sureword/report");
  const { probabilities, correct } = judgedConfidences(pairs.judged, settings);
  const name = scorer ? "model" : (settings.score ?? "confidence");
  return htmlReport({
    evaluation: evaluate(pairs, settings),
    curves: correct.length > 0 ? [{ name, curves: confidenceCurves(probabilities, correct) }] : [],
    scorer,
    transcripts: pairs.judged.map(({ recording, judgement }) => ({
      recording,
      judgement,
      labels: judgement.labels,
      measures: measuresBehind.get(recording),
      confidence: confidenceOf(recording, settings.score),
    })),
  });
}

async function ofTranscripts(run: Run): Promise<Result> {
  const { options, registry, scorer, settings } = run;
  const pairs = await readJudged(options, registry, scorer);
  const { judged } = pairs;
  requireSpeakers(judged, options, settings);
  const summary = evaluateTotals(pairs, settings);
  const ownConfidence = scorer && evaluateTotals(pairs, { groups: settings.groups, score: OWN_CONFIDENCE }).confidence;
  const details = detailsOf(pairs, run);
  const report = options.report === undefined ? undefined : await reportOf(pairs, run);
  if (options.json) {
    const alignments = options.alignment ? alignmentJson(judged) : undefined;
    return { judged, report, printed: asJson({ ...summary, ownConfidence, ...details, alignments }) };
  }
  // The totals come last, where a long listing cannot push them out of sight.
  const sections = [
    ...(options.alignment ? alignmentText(judged) : []),
    ...detailsText(details),
    totalsText(summary, judged.length),
    scoresText(summary, scorer ? "Model" : options.score, ownConfidence),
  ];
  return { judged, report, printed: sections.join("\n") };
}

export async function run(options: EvaluateOptions): Promise<void> {
  for (const path of [options.labels, options.report]) checkOutputPath(path);
  tuneEngine(options.hyp ?? []);
  const registry = await loadRegistry(options.plugin);
  const scorer = loadScorer(options, registry);
  if (!scorer && hasEvidence(options))
    warn("evidence is used only with --model; `sureword compare` judges each measure");
  const settings: Settings = {
    score: options.score,
    threshold: options.threshold ?? scorer?.model.threshold,
    groups: options.groups === undefined ? undefined : readIdMap(inputFile(options.groups).load()),
    calibrated: scorer !== undefined,
    warn,
  };
  const work = options.table === undefined ? ofTranscripts : ofTable;
  const { judged, printed, report } = await work({ options, registry, scorer, settings });
  await withOutputs(async (open) => {
    if (options.labels !== undefined) await writeWhole(open(options.labels), labelsCsv(judged, options.score));
    if (report !== undefined) await writeWhole(open(options.report), report);
  });
  if (options.labels !== "-" && options.report !== "-") await writeOutput(undefined, printed);
  const drift = scorer?.driftWarning();
  if (drift) warn(drift);
}
