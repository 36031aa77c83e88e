import assets from "#assets";
import { type Content, html, htmlDocument } from "../html.js";
import { comparisonHeadline, comparisonSections } from "./comparison.js";
import { curvesSection } from "./curves.js";
import { errorsSection, evaluationFindings, evaluationResults } from "./evaluation.js";
import type { ReportInput } from "./input.js";
import type { Section } from "./layout.js";
import { modelFindings, modelHeadline, modelSection } from "./model.js";
import { transcriptSection } from "./transcript.js";

function sectionsOf({ evaluation, comparison, curves = [], scorer, transcripts = [] }: ReportInput): Section[] {
  return [
    ...(evaluation
      ? [{ ...evaluationResults(evaluation), ...(comparison && { title: "Errors and confidence" }) }]
      : []),
    ...curvesSection("Curves", curves),
    ...(scorer ? [modelSection(scorer)] : []),
    ...(comparison ? comparisonSections(comparison) : []),
    ...transcriptSection(transcripts, scorer),
    ...(evaluation ? errorsSection(evaluation) : []),
  ];
}

/** Findings are also printed in a terminal, and so mark commands with backquotes. */
function withCode(sentence: string): Content {
  return sentence.split(/`([^`]+)`/).map((part, index) => (index % 2 === 1 ? html`<code>${part}</code>` : part));
}

/** The headline, and then all else that was found. */
function findingsOf({ findings = [], evaluation, comparison, scorer }: ReportInput): string[] {
  const [errorRate, ...aboutScores] = evaluation ? evaluationFindings(evaluation) : [];
  return [
    comparison && comparisonHeadline(comparison),
    errorRate,
    scorer && !evaluation ? modelHeadline(scorer) : undefined,
    ...findings,
    ...(comparison?.findings ?? []),
    ...aboutScores,
    ...(scorer ? modelFindings(scorer) : []),
  ].filter((finding) => finding !== undefined);
}

export function reportDocument(input: ReportInput): string {
  const [main = "Which words to trust", ...rest] = findingsOf(input);
  const sections = sectionsOf(input);
  const body = html`<header><p class="brand">Sureword report</p><h1>${main}</h1>
${rest.length > 0 && html`<ul>${rest.map((finding) => html`<li>${withCode(finding)}</li>`)}</ul>`}
<nav aria-label="Sections">${sections.map(({ title }, index) => html`<a href="#section-${index}">${title}</a>`)}</nav></header>
<main>${sections.map(({ title, content }, index) => html`<section class="panel" id="section-${index}"><h2>${title}</h2>${content}</section>\n`)}</main>`;
  return htmlDocument("Sureword report", body, assets.report);
}
