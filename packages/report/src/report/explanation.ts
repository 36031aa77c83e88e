import { barX, cell, dot, frame, line, ruleX, text } from "@observablehq/plot";
import type { Explanation, SelectionStep } from "@sureword/core";
import { type Content, type Html, html } from "../html.js";
import { percent } from "../wording.js";
import { BLUE, CHART_WIDTH, chart, figure, labelRoom, ORANGE, shortLabel } from "./chart.js";
import { grid, table } from "./layout.js";

const MOST_BARS = 16;
const MOST_IN_MATRIX = 7;
const MOST_UTILITIES = 10;
/** Anything smaller would be written as 0. */
const LEAST_INTERACTION = 0.0005;
const ROW_PIXELS = 21;

interface Input {
  readonly index: number;
  readonly name: string;
  readonly share: number;
}

function ofTheMost(shown: number, all: number, quality = "important"): string {
  return shown < all ? ` The ${shown} most ${quality} of ${all} are shown.` : "";
}

/** An axis of inputs by their place, since two long names can shorten to the same label. */
function inputAxis(inputs: readonly Input[], names: readonly string[]): object {
  const tickFormat = (index: number): string => shortLabel(names[index]);
  return { type: "band", domain: inputs.map(({ index }) => index), tickFormat, tickSize: 0, label: null };
}

function shapleyBars(owner: string, ranked: readonly Input[], names: readonly string[]): Html {
  const inputs = ranked.slice(0, MOST_BARS);
  const listed = inputs.map(({ name, share }) => `${name} ${percent(share)}`).join(", ");
  const svg = chart(`Importance: ${listed}`, {
    height: 20 + inputs.length * ROW_PIXELS,
    marginTop: 8,
    marginBottom: 12,
    marginLeft: labelRoom(inputs.map(({ name }) => name)),
    marginRight: 50,
    x: { axis: null },
    y: { ...inputAxis(inputs, names), padding: 0.25 },
    marks: [
      barX(inputs, { x: "share", y: "index", fill: BLUE }),
      text(inputs, { x: "share", y: "index", text: ({ share }: Input) => percent(share), textAnchor: "start", dx: 5 }),
    ],
  });
  const caption = `Each measure's share of the decision; for a fuzzy integral, its Shapley value.${ofTheMost(inputs.length, ranked.length)}`;
  return figure(`Importance in ${owner}`, caption, svg);
}

/** The inputs of the strongest pairs, in order of importance. The most important alone may not interact at all. */
function mostInteracting(ranked: readonly Input[], matrix: readonly (readonly number[])[]): Input[] {
  const strongest = ({ index }: Input): number =>
    Math.max(...matrix[index].map((value, other) => (other === index ? 0 : Math.abs(value))));
  const chosen = ranked.toSorted((first, second) => strongest(second) - strongest(first)).slice(0, MOST_IN_MATRIX);
  return ranked.filter((input) => chosen.includes(input));
}

function interactionMatrix(
  owner: string,
  ranked: readonly Input[],
  names: readonly string[],
  matrix: readonly (readonly number[])[],
): Html {
  const inputs = mostInteracting(ranked, matrix);
  const pairs = inputs.flatMap(({ index: y }, place) =>
    inputs.slice(0, place).map(({ index: x }) => ({ x, y, value: matrix[y][x] })),
  );
  type Pair = (typeof pairs)[number];
  const strongest = Math.max(0.01, ...pairs.map(({ value }) => Math.abs(value)));
  const digits = strongest < 0.1 ? 3 : 2;
  const signed = ({ value }: Pair): string => {
    const size = Math.abs(value).toFixed(digits);
    return Number(size) === 0 ? "0" : `${value > 0 ? "+" : "−"}${size.replace(/^0/, "")}`;
  };
  const room = labelRoom(inputs.map(({ name }) => name));
  const svg = chart(
    `Interactions: ${pairs.map((pair) => `${names[pair.y]} with ${names[pair.x]} ${signed(pair)}`).join(", ")}`,
    {
      height: 20 + room * 0.72 + (inputs.length - 1) * 32,
      marginTop: 8,
      marginRight: 2,
      marginLeft: room,
      marginBottom: 12 + room * 0.72,
      x: { ...inputAxis(inputs.slice(0, -1), names), tickRotate: -45, padding: 0.05 },
      y: { ...inputAxis(inputs.slice(1), names), padding: 0.05 },
      color: { type: "identity" },
      opacity: { type: "identity" },
      marks: [
        cell(pairs, {
          x: "x",
          y: "y",
          fill: ({ value }: Pair) => (value < 0 ? ORANGE : BLUE),
          fillOpacity: ({ value }: Pair) => 0.06 + (0.6 * Math.abs(value)) / strongest,
        }),
        text(pairs, { x: "x", y: "y", text: signed, fontSize: 10 }),
      ],
    },
  );
  const caption = `Positive (blue): the two complement each other, and both must be high. Negative (orange): one can stand in for the other.${ofTheMost(inputs.length, ranked.length, "interacting")}`;
  return figure(`Interactions in ${owner}`, caption, svg);
}

function utilityCurves(
  owner: string,
  ranked: readonly Input[],
  utilities: NonNullable<Explanation["utilities"]>,
): Html {
  const inputs = ranked.slice(0, MOST_UTILITIES);
  const facet = (place: number): { fx: number; fy: number } => ({ fx: place % 2, fy: Math.floor(place / 2) });
  const points = inputs.flatMap(({ index }, place) =>
    utilities[index].x.map((x, knot) => ({ x, y: utilities[index].y[knot], ...facet(place) })),
  );
  const titles = inputs.map(({ name }, place) => ({ name: shortLabel(name), ...facet(place) }));
  const facets = { fx: "fx", fy: "fy" };
  const svg = chart(`Utility curves of ${inputs.map(({ name }) => name).join(", ")}`, {
    width: CHART_WIDTH,
    height: 70 + Math.ceil(inputs.length / 2) * 76,
    marginTop: 22,
    marginLeft: 40,
    marginRight: 8,
    fx: { axis: null, padding: 0.1 },
    fy: { axis: null, paddingInner: 0.34 },
    x: {
      domain: [0, 1],
      ticks: [0, 0.5, 1],
      tickFormat: String,
      label: "The measure, scaled from 0 to 1",
      labelAnchor: "center",
      labelArrow: "none",
    },
    y: {
      domain: [0, 1],
      ticks: [0, 1],
      tickFormat: String,
      label: "Utility",
      labelAnchor: "center",
      labelArrow: "none",
      inset: 3,
    },
    marks: [
      frame({ strokeOpacity: 0.2 }),
      line(points, { x: "x", y: "y", ...facets, stroke: BLUE, strokeWidth: 2 }),
      text(titles, { ...facets, text: "name", frameAnchor: "top-left", dy: -15, fontSize: 11 }),
    ],
  });
  const caption = `How far each value of a measure speaks for the word. A hump means that both extremes are suspect.${ofTheMost(inputs.length, ranked.length)}`;
  return figure(`Utility curves in ${owner}`, caption, svg);
}

export function selectionPath(owner: string, steps: readonly SelectionStep[], names: readonly string[]): Html {
  const points = steps.map(({ inputs, devError, chosen }, step) => {
    const dropped = (steps[step - 1]?.inputs ?? []).filter((input) => !inputs.includes(input));
    return { size: inputs.length, devError, chosen, dropped: dropped.map((input) => names[input]).join(", ") };
  });
  const place = { x: "size", y: "devError" };
  const chosen = points.filter((point) => point.chosen);
  const svg = chart("The error on held-out words as measures are dropped", {
    height: 260,
    marginLeft: 56,
    x: { label: "Measures kept", reverse: true, interval: 1, tickFormat: "d", inset: 16, labelArrow: "none" },
    y: { label: "Error on held-out words", grid: true, inset: 12, ticks: 5 },
    marks: [
      ruleX(chosen, { x: "size", stroke: ORANGE, strokeDasharray: "3 3" }),
      line(points, { ...place, stroke: BLUE, strokeWidth: 2, marker: "dot" }),
      dot(chosen, { ...place, r: 7, stroke: ORANGE, strokeWidth: 2 }),
    ],
  });
  const rows = points.map((point) => [
    point.dropped || "none",
    `${point.size}${point.chosen ? " (chosen)" : ""}`,
    point.devError.toFixed(4),
  ]);
  const caption = "Measures are dropped one at a time. The ring marks the size that was chosen.";
  return grid(
    figure(`Selection path of ${owner}`, caption, svg),
    html`<div>${table("Selection path", ["Dropped", "Measures kept", "Error"], rows)}</div>`,
  );
}

/** Importance, interactions and utilities, as far as the aggregator gives them. */
export function explanationFigures(owner: string, explanation: Explanation, names: readonly string[]): Content {
  const { importance, interaction, utilities } = explanation;
  const ranked = names
    .map((name, index) => ({ index, name, share: importance[index] }))
    .sort((first, second) => second.share - first.share);
  const interacts = interaction?.some((row, y) =>
    row.some((value, x) => x !== y && Math.abs(value) >= LEAST_INTERACTION),
  );
  return [
    shapleyBars(owner, ranked, names),
    interaction && interacts && interactionMatrix(owner, ranked, names, interaction),
    utilities && utilityCurves(owner, ranked, utilities),
  ];
}
