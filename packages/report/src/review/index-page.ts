import type { QueueSummary } from "@sureword/pipeline";
import assets from "#assets";
import { type Html, html, htmlDocument } from "../html.js";
import { count, counted, duration, lastPathPart, percent } from "../wording.js";

export interface IndexEntry {
  readonly id: string;
  /** The recording's page, relative to the index. */
  readonly url: string;
  readonly summary: QueueSummary;
  readonly audioName?: string;
}

function row({ id, url, summary, audioName }: IndexEntry, worst: number): Html {
  const { words, stretches, listeningSeconds, meanDoubt, expectedErrors } = summary;
  const bar = html`<span class="bar" style="width:${((meanDoubt / worst || 0) * 4).toFixed(2)}rem"></span>`;
  return html`<tr><th scope="row"><a href="${url}">${lastPathPart(id)}</a></th>
${expectedErrors && html`<td>${bar} ${percent(meanDoubt)}</td>`}<td>${count(words)}</td><td>${count(stretches)}</td>
<td>${duration(listeningSeconds)}</td><td class="quiet">${audioName ?? "none"}</td></tr>`;
}

/** The list of a folder's review pages, in the order given. */
export function reviewIndex(entries: readonly IndexEntry[]): string {
  const title = counted(entries.length, "recording");
  const seconds = entries.reduce((sum, { summary }) => sum + summary.listeningSeconds, 0);
  const worst = entries.reduce((most, { summary }) => Math.max(most, summary.meanDoubt), 0);
  const calibrated = entries.some(({ summary }) => summary.expectedErrors);
  const heads = ["Recording", ...(calibrated ? ["Expected wrong"] : []), "Words", "Stretches", "Listening", "Audio"];
  const body = html`<header><div><p class="brand">Sureword review</p><h1>${title}</h1>
<p class="quiet">The worst comes first. All the queues take ${duration(seconds)} to hear.</p></div></header>
<main class="panel wide" tabindex="0"><table><thead><tr>${heads.map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>
<tbody>${entries.map((entry) => row(entry, worst))}</tbody></table></main>`;
  return htmlDocument(`Review: ${title}`, body, { style: assets.review.style });
}
