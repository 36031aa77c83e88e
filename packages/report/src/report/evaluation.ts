import type { Evaluation } from "@sureword/pipeline";
import { type Content, html } from "../html.js";
import { count, counted, lastPathPart, percent } from "../wording.js";
import { decimal, GLOSSARY, grid, keyFigures, type Section, table, withInterval } from "./layout.js";

const MOST_GROUPS = 10;
const MOST_ERRORS = 10;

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
  // The diagnosis of sound scores says this itself.
  if (confidence && Number.isFinite(confidence.auc) && !diagnosis.some(({ kind }) => kind === "sound")) {
    const caught = percent(confidence.errorsInLowestTenth, 0);
    findings.push(`Checking the least trusted tenth of the words would catch ${caught} of the wrong ones.`);
  }
  return [...findings, ...diagnosis.map(({ finding, advice }) => `${finding} ${advice}`)];
}

function confidenceFigures({ confidence }: Evaluation): Content {
  if (!confidence) return undefined;
  const cell = (name: "nce" | "auc" | "cer", write?: typeof percent): Content => {
    const [low = null, high = null] = confidence.intervals?.[name] ?? [];
    return withInterval({ value: confidence[name], low, high }, write);
  };
  const { words, eer, ece, brier } = confidence;
  const figures = keyFigures([
    ["NCE", cell("nce")],
    ["AUC", cell("auc")],
    ["CER", cell("cer", percent)],
    ["Equal error rate", percent(eer)],
    ["Calibration error", percent(ece)],
    ["Brier score", decimal(brier)],
  ]);
  return html`<h3>The confidences of ${counted(words, "judged word")}</h3>${figures}${GLOSSARY}`;
}

export function evaluationResults(evaluation: Evaluation): Section {
  const { wer, werInterval, counts, normalize, unpaired } = evaluation;
  const [low = null, high = null] = werInterval ?? [];
  const rate = withInterval({ value: wer ?? Number.NaN, low, high }, percent);
  const tally = {
    Correct: counts.correct,
    Substituted: counts.substitutions,
    "Left out": counts.deletions,
    Inserted: counts.insertions,
  };
  const figures = Object.entries(tally).map(([name, words]): [string, Content] => [name, count(words)]);
  const leftOut = unpaired.hypotheses.length + unpaired.references.length;
  const content = html`${keyFigures([["Error rate", rate], ...figures])}
<p class="quiet">Words are compared by the normaliser “${normalize}”.
${leftOut > 0 && `Not counted: ${counted(leftOut, "recording")} with a transcript on one side only.`}</p>${confidenceFigures(evaluation)}`;
  return { title: "Results", content };
}

function worstGroups(noun: string, groups: Evaluation["recordings"], overall: number): Content {
  if (groups.length < 2) return undefined;
  // By rate alone, the worst of many would all be a word or two long.
  const excess = ({ wer, referenceWords }: (typeof groups)[number]): number => ((wer ?? 0) - overall) * referenceWords;
  const worst = groups
    .toSorted((first, second) => excess(second) - excess(first))
    .slice(0, MOST_GROUPS)
    .sort((first, second) => (second.wer ?? 0) - (first.wer ?? 0));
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
      ? `The ${worst.length} of ${counted(groups.length, noun)} that raise the error rate most`
      : `By ${noun}, worst first`;
  return html`<h3>${title}</h3>${table(title, ["Name", "Words", "Error rate", "Right", "Mean confidence", "AUC"], rows)}`;
}

function frequent(title: string, errors: Evaluation["errors"]["substitutions"]): Content {
  const rows = errors
    .slice(0, MOST_ERRORS)
    .map((error) => [[error.reference, error.hypothesis].filter(Boolean).join(" → "), count(error.count)]);
  return rows.length > 0 && html`<div>${table(title, [title, "Times"], rows)}</div>`;
}

export function errorsSection({ errors, recordings, speakers, wer }: Evaluation): Section[] {
  const lists = [
    frequent("Said → written", errors.substitutions),
    frequent("Left out", errors.deletions),
    frequent("Inserted", errors.insertions),
  ];
  const content = [
    grid(lists),
    worstGroups("recording", recordings, wer ?? 0),
    worstGroups("speaker", speakers, wer ?? 0),
  ];
  return lists.some(Boolean) ? [{ title: "Where the errors are", content }] : [];
}
