import { type PlotOptions, plot } from "@observablehq/plot";
import { parseHTML } from "linkedom";
import { type Content, type Html, html } from "../html.js";

/** Mid-tones that hold on white and on near-black, so that a saved chart needs no style sheet. */
export const BLUE = "#2f81d3";
export const ORANGE = "#d9730d";
export const GREY = "#858b94";

/** Each series also has a dash of its own, for colour blindness and for print. */
export const SERIES = [
  { stroke: BLUE, strokeDasharray: "none" },
  { stroke: ORANGE, strokeDasharray: "7 3" },
  { stroke: "#1b9e8a", strokeDasharray: "2 3" },
  { stroke: "#c266a7", strokeDasharray: "9 3 2 3" },
] as const;

export const CHART_WIDTH = 400;
const FONT_PIXELS = 12;
const LEGEND_ROW = 17;
const LONGEST_LABEL = 26;

export function shortLabel(name: string): string {
  return name.length > LONGEST_LABEL ? `${name.slice(0, 11)}…${name.slice(12 - LONGEST_LABEL)}` : name;
}

/** The margin that fits these labels. There is no browser here to measure them. */
export function labelRoom(names: readonly string[]): number {
  return 14 + 7 * Math.max(0, ...names.map((name) => shortLabel(name).length));
}

/** The legend stands under the chart, in two columns. */
function legendOf(names: readonly string[], top: number): string {
  const entries = names.map((name, index) => {
    const { stroke, strokeDasharray } = SERIES[index];
    const [x, y] = [4 + ((index % 2) * CHART_WIDTH) / 2, top + (Math.floor(index / 2) + 0.7) * LEGEND_ROW];
    return html`<g transform="translate(${x},${y})">
<path d="M0,0h24" stroke="${stroke}" stroke-width="2" stroke-dasharray="${strokeDasharray}"/>
<text x="29" dy="0.32em" text-anchor="start" font-size="11">${shortLabel(name)}</text></g>`;
  });
  return html`${entries}`.markup;
}

/** A chart as SVG that stands by itself. Its legend is inside, so that it is saved too. */
export function chart(description: string, options: PlotOptions, legend: readonly string[] = []): Html {
  const { document } = parseHTML("<html></html>");
  const frame = { width: CHART_WIDTH, height: 340, marginTop: 28, marginBottom: 42, marginLeft: 46, ...options };
  const svg = plot({ document, className: "chart", ...frame });
  const height = frame.height + Math.ceil(legend.length / 2) * LEGEND_ROW + 6;
  svg.setAttribute("height", String(height));
  svg.setAttribute("viewBox", `0 0 ${frame.width} ${height}`);
  svg.querySelector("style")?.remove();
  svg.setAttribute("xmlns", "http://www.w3.org/2000/svg");
  svg.setAttribute("font-size", String(FONT_PIXELS));
  svg.setAttribute("role", "img");
  svg.setAttribute("aria-label", description);
  // A tenth of a pixel is all that can be seen, and full precision would triple the file.
  for (const path of svg.querySelectorAll("path")) {
    path.setAttribute("d", (path.getAttribute("d") ?? "").replace(/(\.\d)\d+/g, "$1"));
  }
  return { markup: `${svg.outerHTML.slice(0, -"</svg>".length)}${legendOf(legend, frame.height)}</svg>` };
}

export function figure(title: string, caption: Content, svg: Html): Html {
  return html`<figure><div class="figure-head"><h3>${title}</h3>
<button type="button" data-save="${title}" aria-label="Save as SVG: ${title}">Save SVG</button></div>
${svg}<figcaption class="quiet">${caption}</figcaption></figure>`;
}
