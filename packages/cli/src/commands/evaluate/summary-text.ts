import type { ConfidenceFigures, Range, ScoreSummary, Summary } from "@sureword/pipeline";
import { count } from "../../io/figures.js";
import { textTable } from "../../io/table.js";
import { decimal, paragraph, printable, rate } from "./layout.js";

function rangeText(range: Range | null | undefined, show: (value: number) => string): string {
  return range?.every(Number.isFinite) ? `${show(range[0])} to ${show(range[1])}` : "";
}

export function totalsText(summary: Summary, recordings: number): string {
  const { counts, referenceWords, unit, wer, words } = summary;
  const interval = rangeText(summary.werInterval, rate);
  const figure = wer === null ? "undefined, since the reference is empty" : rate(wer, 2);
  const errors = [
    count(counts.substitutions, "substitution"),
    count(counts.deletions, "deletion"),
    count(counts.insertions, "insertion"),
  ];
  const unjudged = words.unjudged > 0 ? `; ${count(words.unjudged, "word")} not judged` : "";
  return [
    `${unit === "word" ? "Word" : "Character"} error rate: ${figure}${interval && ` (95% interval ${interval})`}`,
    `  ${errors.join(", ")} against ${count(referenceWords, `reference ${unit}`)}`,
    `  ${count(recordings, "recording")}, compared with --normalize ${summary.normalize}${unjudged}\n`,
  ].join("\n");
}

function figuresText(figures: ConfidenceFigures, name: string, own?: ConfidenceFigures | null): string {
  const threshold = Number(figures.threshold.toPrecision(3));
  const lines = [
    ["nce", "NCE", decimal, "1 is perfect; 0 is no better than the base rate"],
    ["auc", "AUC", decimal, "1 is perfect; 0.5 is chance"],
    ["cer", "CER", rate, `words misjudged by accepting those from ${threshold} up`],
    ["eer", "EER", rate, "the equal error rate"],
    ["ece", "ECE", rate, "the mean gap between confidence and being right"],
  ] as const;
  const intervals: Partial<Record<string, Range>> = figures.intervals ?? {};
  const rows = lines.map(([key, label, show, meaning]) => [
    `  ${label}`,
    show(figures[key]),
    ...(figures.intervals ? [rangeText(intervals[key], show)] : []),
    ...(own ? [show(own[key])] : []),
    meaning,
  ]);
  const head = ["", "value", ...(figures.intervals ? ["95% interval"] : []), ...(own ? ["recogniser's own"] : []), ""];
  const words = `${count(figures.words, "word")}, of which ${rate(figures.wrongShare)} are wrong`;
  return `${printable(name)}, on ${words}:\n${textTable(head, rows)}\n`;
}

/** The figures of one score, beside the recogniser's own when it is a model's, and then the diagnosis. */
export function scoresText(
  { confidence, diagnosis }: ScoreSummary,
  name: string = "Confidence",
  own?: ConfidenceFigures | null,
): string {
  const findings = diagnosis.map(({ finding, advice }) => paragraph(`${finding} ${advice}`, "- "));
  return (confidence ? figuresText(confidence, name, own) : "") + findings.join("");
}
