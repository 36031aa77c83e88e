import { percent } from "@sureword/core";
import type { Comparison, ComparisonResult, Interval, PartSize } from "@sureword/eval";
import { count } from "../../io/figures.js";
import { textTable } from "../../io/table.js";
import { FIGURES, type Figure, figureText, marginText } from "./columns.js";

const MARKS = { better: " +", worse: " -", noise: "  " };
const WIDTH = 98;

function wrap(sentence: string, indent: string): string {
  return sentence.replace(new RegExp(`(?=.{${WIDTH + 1}})(.{1,${WIDTH}}) `, "g"), `$1\n${indent}`);
}

function oneALine(sentences: readonly string[]): string {
  return sentences.map((sentence) => wrap(sentence, "  ")).join("\n");
}

function withMargin(figure: Figure, interval: Interval): string {
  const margin = marginText(figure, interval);
  // The padding lines up error rates whose margins differ in length.
  return `${figureText(figure, interval.value)}${margin ? ` ${`±${margin}`.padStart(6)}` : ""}`;
}

function resultRow({ name, variantOf, train, intervals, difference }: ComparisonResult): string[] {
  return [
    variantOf ? `  ${name}` : name,
    figureText("cer", train.cer),
    ...FIGURES.map((figure) => withMargin(figure, intervals[figure]) + MARKS[difference?.[figure].verdict ?? "noise"]),
    difference ? withMargin("nce", difference.nce) : "(baseline)",
  ];
}

function resultsTable({ results, parts }: Comparison): string {
  const head = ["", "Train CER", "Test CER  ", "NCE  ", "AUC  ", "NCE gain"];
  const section = (kind: ComparisonResult["kind"]): string[][] => {
    const rows = results.filter((result) => result.kind === kind).map(resultRow);
    return rows.length > 0 ? [head.map(() => ""), ...rows] : [];
  };
  const [train, test] = [parts.train, parts.test].map(({ wrongShare }) => figureText("cer", wrongShare));
  const acceptAll = ["Accepting every word", train, test + " ".repeat(parts.test.groups > 1 ? 9 : 2), "", "", ""];
  return textTable(head, [acceptAll, ...section("measure"), ...section("aggregator")]);
}

function protocol({ parts, folds, groupedBy }: Comparison): string {
  const size = ({ words, groups, wrongShare }: PartSize): string =>
    `${count(words, "word")} of ${count(groups, groupedBy ?? "group")}, ${percent(wrongShare)} wrong`;
  if (folds) return `Cross-validation in ${folds} folds: ${size(parts.test)}`;
  const filled = Object.entries(parts).filter(([, part]) => part.words > 0);
  return filled.map(([name, part]) => `${name.padEnd(5)}  ${size(part)}`).join("\n");
}

export function comparisonText(comparison: Comparison): string {
  const legend =
    "CER is the confidence error rate: the percentage of words wrongly accepted or rejected, at the threshold that " +
    "was best in training. For NCE (normalised cross entropy) and AUC, higher is better. The gain is over the " +
    "baseline, on the same words. ± spans a 95% interval. + is better and - worse than the baseline, beyond the noise.";
  const failures = comparison.failures.map(({ name, reason }) => `No result for ${name}: ${reason}`);
  const paragraphs = [
    protocol(comparison),
    resultsTable(comparison).trimEnd(),
    wrap(legend, ""),
    oneALine(failures),
    oneALine(comparison.findings),
  ];
  return `${paragraphs.filter(Boolean).join("\n\n")}\n`;
}
