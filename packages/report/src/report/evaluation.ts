import type { Evaluation } from "@sureword/pipeline";
import { type Content, html } from "../html.js";
import { count, counted, lastPathPart, percent } from "../wording.js";
import { decimal, GLOSSARY, grid, type Section, table, withInterval } from "./layout.js";

const MOST_GROUPS = 15;
const MOST_ERRORS = 10;
/** A mean confidence this far from the share of right words is worth saying. */
const NOTABLE_BIAS = 0.02;

const share = (value: number | null): string => percent(value ?? Number.NaN);

export function evaluationFindings({
  wer,
  werInterval,
  referenceWords,
  unit,
  confidence,
  diagnosis,
}: Evaluation): string[] {
  const interval = werInterval ? ` (95% interval ${werInterval.map(share).join(" to ")})` : "";
  const findings = [
    `The ${unit} error rate is ${share(wer)}${interval}, on ${counted(referenceWords, `reference ${unit}`)}.`,
  ];
  if (!confidence) findings.push("The transcript has no confidences to judge.");
  else if (Number.isFinite(confidence.auc)) {
    const { errorsInLowestTenth, meanConfidence, wrongShare, nce } = confidence;
    const bias = meanConfidence - (1 - wrongShare);
    findings.push(
      `Checking the least trusted tenth of the words would catch ${percent(errorsInLowestTenth, 0)} of the wrong ones.`,
    );
    if (Math.abs(bias) > NOTABLE_BIAS) {
      const level = `they average ${percent(meanConfidence)}, and ${percent(1 - wrongShare)} of the words are right`;
      findings.push(`The confidences are too ${bias > 0 ? "high" : "low"}: ${level}.`);
    }
    if (nce <= 0)
      findings.push(`Read as probabilities, they are no better than one figure for every word (NCE ${decimal(nce)}).`);
  }
  return [...findings, ...diagnosis.map(({ finding, advice }) => `${finding} ${advice}`)];
}

function confidenceTable({ confidence }: Evaluation): Content {
  if (!confidence) return undefined;
  const cell = (name: "nce" | "auc" | "cer", write?: typeof percent): Content => {
    const [low = null, high = null] = confidence.intervals?.[name] ?? [];
    return withInterval({ value: confidence[name], low, high }, write);
  };
  const heads = ["Words judged", "NCE", "AUC", "CER", "Equal error rate", "Calibration error", "Brier score"];
  const { words, eer, ece, brier } = confidence;
  const row = [
    count(words),
    cell("nce"),
    cell("auc"),
    cell("cer", percent),
    percent(eer),
    percent(ece),
    decimal(brier),
  ];
  return [table("Confidence", heads, [row]), GLOSSARY];
}

export function evaluationResults(evaluation: Evaluation): Section {
  const { wer, werInterval, counts, normalize, unpaired } = evaluation;
  const [low = null, high = null] = werInterval ?? [];
  const rate = withInterval({ value: wer ?? Number.NaN, low, high }, percent);
  const tally = [counts.correct, counts.substitutions, counts.deletions, counts.insertions].map(count);
  const leftOut = unpaired.hypotheses.length + unpaired.references.length;
  const content = html`${table("Errors", ["Error rate", "Correct", "Substituted", "Left out", "Inserted"], [[rate, ...tally]])}
<p class="quiet">Words are compared by the normaliser “${normalize}”.
${leftOut > 0 && `Not counted: ${counted(leftOut, "recording")} with a transcript on one side only.`}</p>${confidenceTable(evaluation)}`;
  return { title: "Results", content };
}

function worstGroups(noun: string, groups: Evaluation["recordings"]): Content {
  if (groups.length < 2) return undefined;
  const worst = groups.toSorted((first, second) => (second.wer ?? 0) - (first.wer ?? 0)).slice(0, MOST_GROUPS);
  const rows = worst.map((group) => [
    lastPathPart(group.name),
    count(group.referenceWords),
    share(group.wer),
    share(group.shareCorrect),
    share(group.meanConfidence),
    decimal(group.auc),
  ]);
  const title =
    worst.length < groups.length
      ? `The worst ${worst.length} of ${counted(groups.length, noun)}`
      : `By ${noun}, worst first`;
  return html`<h3>${title}</h3>${table(title, ["Name", "Words", "Error rate", "Right", "Mean confidence", "AUC"], rows)}`;
}

function frequent(title: string, errors: Evaluation["errors"]["substitutions"]): Content {
  const rows = errors
    .slice(0, MOST_ERRORS)
    .map((error) => [[error.reference, error.hypothesis].filter(Boolean).join(" → "), count(error.count)]);
  return rows.length > 0 && html`<div>${table(title, [title, "Times"], rows)}</div>`;
}

export function errorsSection({ errors, recordings, speakers }: Evaluation): Section[] {
  const lists = [
    frequent("Said → written", errors.substitutions),
    frequent("Left out", errors.deletions),
    frequent("Inserted", errors.insertions),
  ];
  const content = [grid(lists), worstGroups("recording", recordings), worstGroups("speaker", speakers)];
  return lists.some(Boolean) ? [{ title: "Where the errors are", content }] : [];
}
