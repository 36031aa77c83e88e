import { type Content, type Html, html } from "../html.js";

export interface Section {
  readonly title: string;
  readonly content: Content;
}

export interface Estimate {
  readonly value: number;
  readonly low: number | null;
  readonly high: number | null;
}

export function decimal(value: number | null): string {
  return value !== null && Number.isFinite(value)
    ? value
        .toFixed(3)
        .replace(/^-(0\.000)$/, "$1")
        .replace("-", "−")
    : "–";
}

export function withInterval({ value, low, high }: Estimate, write: (value: number) => string = decimal): Html {
  const isKnown = low !== null && high !== null && Number.isFinite(low + high);
  return html`${write(value)}${isKnown && html` <small>${write(low)} to ${write(high)}</small>`}`;
}

/** The first cell of each row names it. */
export function table(label: string, heads: readonly string[], rows: readonly (readonly Content[])[]): Html {
  const body = rows.map(
    ([name, ...cells]) => html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>\n`,
  );
  return html`<div class="wide" role="region" tabindex="0" aria-label="${label}"><table>
<thead><tr>${heads.map((head) => html`<th scope="col">${head}</th>`)}</tr></thead><tbody>${body}</tbody></table></div>`;
}

export function keyFigures(figures: readonly (readonly [string, Content])[]): Html {
  return html`<dl class="figures">${figures.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>`;
}

export function grid(...figures: Content[]): Html {
  return html`<div class="grid">${figures}</div>`;
}

export const GLOSSARY: Html = html`<p class="quiet"><b>NCE</b> is how much the probabilities tell: 1 is perfect, and 0 is no better
than one figure for every word. <b>AUC</b> is the chance that a right word outranks a wrong one. <b>CER</b> is the share of
words misjudged at the threshold, so lower is better. Small figures are 95% intervals.</p>`;
