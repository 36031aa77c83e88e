import type { Comparison, ComparisonResult } from "@sureword/eval";
import { FIGURES, type Figure, figureText, marginText } from "./columns.js";

const SPELT_OUT: Readonly<Record<string, string>> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  // After a row's closing \\, LaTeX would read these two as that command's options.
  "[": "{[}",
  "*": "{*}",
};
const MARKS = { better: "^{+}", worse: "^{-}", noise: "" };

function escapeLatex(text: string): string {
  return text.replace(/[\\~^<>|[*&%$#_{}]/g, (sign) => SPELT_OUT[sign] ?? `\\${sign}`).replace(/\s+/g, " ");
}

function cell(figure: Figure, { intervals, difference }: ComparisonResult): string {
  const margin = marginText(figure, intervals[figure]);
  const mark = MARKS[difference?.[figure].verdict ?? "noise"];
  return `$${figureText(figure, intervals[figure].value)}${mark}${margin ? ` \\pm ${margin}` : ""}$`;
}

function line(cells: readonly string[]): string {
  return `${cells.join(" & ")} \\\\`;
}

/** A table that needs no package. */
export function comparisonLatex({ results, parts, baseline, folds }: Comparison): string {
  const row = (result: ComparisonResult): string =>
    line([
      `${result.variantOf ? "\\quad " : ""}${escapeLatex(result.name)}`,
      `$${figureText("cer", result.train.cer)}$`,
      ...FIGURES.map((figure) => cell(figure, result)),
    ]);
  const section = (kind: ComparisonResult["kind"]): string[] => {
    const rows = results.filter((result) => result.kind === kind).map(row);
    return rows.length > 0 ? [...rows, "\\hline"] : [];
  };
  const wrongShares = [parts.train, parts.test].map(({ wrongShare }) => `$${figureText("cer", wrongShare)}$`);
  const caption =
    `Confidence error rate (CER), normalised cross entropy (NCE) and area under the ROC curve (AUC) on ` +
    `${parts.test.words} test words${folds ? `, by ${folds}-fold cross-validation` : ""}. Intervals are 95\\%, ` +
    `resampled over ${parts.test.groups} groups. $^{+}$ and $^{-}$ mark figures better and worse than those of ` +
    `${escapeLatex(baseline)} ($p < 0.05$ after Holm's correction).`;
  const lines = [
    "\\begin{table}",
    "\\centering",
    `\\caption{${caption}}`,
    "\\begin{tabular}{lrlll}",
    "\\hline",
    line(["Method", "Train CER (\\%)", "Test CER (\\%)", "NCE", "AUC"]),
    "\\hline",
    line(["Accepting every word", ...wrongShares, "", ""]),
    ...section("measure"),
    ...section("aggregator"),
    "\\end{tabular}",
    "\\end{table}",
  ];
  return `${lines.join("\n")}\n`;
}
