import { dot, ruleX, ruleY } from "@observablehq/plot";
import type { Comparison, ComparisonResult } from "@sureword/eval";
import { type Content, type Html, html } from "../html.js";
import { counted, percent } from "../wording.js";
import { BLUE, chart, figure, GREY, labelRoom, ORANGE, shortLabel } from "./chart.js";
import { curvesSection } from "./curves.js";
import { explanationFigures, selectionPath } from "./explanation.js";
import { GLOSSARY, grid, type Section, table, withInterval } from "./layout.js";

const MOST_CHARTED = 30;
/** The paper's own method, which is shown whether or not it wins. */
const PAPER_METHOD = "choquet";

const byNce = (first: ComparisonResult, second: ComparisonResult): number => second.test.nce - first.test.nce || 0;

function verdicts(difference: ComparisonResult["difference"]): Content {
  if (!difference) return "baseline";
  const phrases = (["better", "worse"] as const).flatMap((verdict) => {
    const figures = (["nce", "auc", "cer"] as const).filter((name) => difference[name].verdict === verdict);
    const mark = verdict === "better" ? "▲" : "▼";
    return figures.length === 0
      ? []
      : [html`<span class="${verdict}">${mark} ${verdict}: ${figures.join(", ").toUpperCase()}</span> `];
  });
  return phrases.length > 0 ? phrases : html`<span class="quiet">within the noise</span>`;
}

function resultsTable({ results, best, baseline }: Comparison): Html {
  const tag = (isSo: boolean, text: string): Content => isSo && html` <span class="tag">${text}</span>`;
  const rows = results.map(({ name, kind, intervals, train, difference }) => [
    [
      name === best ? html`<b>${name}</b>` : name,
      tag(kind === "measure", "single measure"),
      tag(name === best, "best"),
    ],
    withInterval(intervals.nce),
    withInterval(intervals.auc),
    withInterval(intervals.cer, percent),
    percent(train.cer),
    verdicts(difference),
  ]);
  return table("Results", ["Method", "NCE", "AUC", "CER", "CER on train", `Against ${baseline}`], rows);
}

function intervalChart({ results, baseline }: Comparison, name: "nce" | "auc"): Html {
  const ranked = results.filter((result) => !result.variantOf).sort(byNce);
  const rows = ranked
    .filter((result, place) => place < MOST_CHARTED || result.name === baseline)
    .map((result) => ({ name: result.name, isMeasure: result.kind === "measure", ...result.intervals[name] }));
  type Row = (typeof rows)[number];
  const stroke = ({ isMeasure }: Row): string => (isMeasure ? ORANGE : BLUE);
  const label = name.toUpperCase();
  const svg = chart(`${label} of each method with its interval, as in the tables`, {
    height: 52 + rows.length * 19,
    marginTop: 8,
    marginLeft: labelRoom(rows.map((row) => row.name)),
    x: { label: `Test ${label}`, grid: true, ticks: 4, inset: 6 },
    y: { domain: rows.map((row) => row.name), tickFormat: shortLabel, tickSize: 0, label: null, type: "point" },
    color: { type: "identity" },
    symbol: { type: "identity" },
    marks: [
      ruleX(
        rows.filter((row) => row.name === baseline),
        { x: "value", stroke: GREY, strokeDasharray: "3 3" },
      ),
      ruleY(rows, { y: "name", x1: "low", x2: "high", stroke, strokeWidth: 1.5 }),
      dot(rows, {
        y: "name",
        x: "value",
        fill: stroke,
        r: 4,
        symbol: ({ isMeasure }: Row) => (isMeasure ? "square" : "circle"),
      }),
    ],
  });
  const caption = `Circles are aggregators and squares single measures. The dashed line is ${baseline}. Methods are tested on the same words, so two whose intervals overlap can still differ.`;
  return figure(`${label} with 95% intervals`, caption, svg);
}

function resultsSection(comparison: Comparison): Section {
  const { parts, folds, failures } = comparison;
  const tested = `${counted(parts.test.words, "word")} in ${counted(parts.test.groups, "group")}, of which ${percent(parts.test.wrongShare)} are wrong`;
  const method = folds
    ? `Cross-validated in ${folds} folds on ${tested}.`
    : `Trained on ${counted(parts.train.words, "word")}. Tested on ${tested}.`;
  const content = html`<p>${method}</p>${grid(intervalChart(comparison, "nce"), intervalChart(comparison, "auc"))}
${resultsTable(comparison)}${GLOSSARY}
${failures.map(({ name, reason }) => html`<p class="quiet"><b>${name}</b> has no result: ${reason}</p>`)}`;
  return { title: "Results", content };
}

function explanationSection({ results, inputs }: Comparison): Section[] {
  const explained = results.filter((result) => result.explanation && !result.variantOf).sort(byNce);
  const leading = explained.find((result) => result.explanation?.utilities) ?? explained[0];
  const isOpen = (result: ComparisonResult): boolean => result === leading || result.name === PAPER_METHOD;
  const figuresOf = ({ name, explanation }: ComparisonResult): Content =>
    explanation && explanationFigures(name, explanation, inputs);
  const others = explained.filter((result) => !isOpen(result));
  const content = [
    explained.filter(isOpen).map((result) => grid(figuresOf(result))),
    explained.map(
      ({ name, explanation }) => explanation?.selection && selectionPath(name, explanation.selection, inputs),
    ),
    others.length > 0 &&
      html`<details><summary>${counted(others.length, "other method")}</summary>${grid(others.map(figuresOf))}</details>`,
  ];
  return explained.length === 0 ? [] : [{ title: "What each method relies on", content }];
}

/** The main finding without its figures. */
export function comparisonHeadline({ results, best, baseline }: Comparison): string {
  const verdict = results.find(({ name }) => name === best)?.difference?.nce.verdict;
  if (verdict === undefined) return `No method gave better probabilities than ${baseline}.`;
  return verdict === "better"
    ? `${best} gave the best probabilities, and its lead over ${baseline} is beyond the noise.`
    : `${best} gave the best probabilities, but its lead over ${baseline} could be chance.`;
}

export function comparisonSections(comparison: Comparison): Section[] {
  const { results, best, baseline } = comparison;
  const runnersUp = results.filter((result) => !result.variantOf).sort(byNce);
  const names = new Set([best, baseline, PAPER_METHOD, ...runnersUp.map(({ name }) => name)]);
  const series = [...names].flatMap((name) => results.filter((result) => result.name === name));
  return [
    resultsSection(comparison),
    ...curvesSection("Curves of the leading methods", series),
    ...explanationSection(comparison),
  ];
}
