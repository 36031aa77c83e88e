import type { Curve } from "@sureword/core";
import { percent } from "@sureword/core";
import type { ModelExplanation, WordExplanation } from "@sureword/pipeline";
import { textTable } from "../../io/table.js";

const BLOCKS = "▁▂▃▄▅▆▇█";
const SHOWN_PAIRS = 10;
const SHOWN_REASONS = 3;

function sparkline({ y }: Curve): string {
  const [least, most] = [Math.min(...y), Math.max(...y)];
  return y.map((height) => BLOCKS[Math.round(((height - least) / (most - least || 1)) * (BLOCKS.length - 1))]).join("");
}

function importanceTable({ measures, importance, utilities }: ModelExplanation): string {
  const order = [...measures.keys()].sort((first, second) => importance[second] - importance[first]);
  const head = ["Measure", "Importance", ...(utilities ? ["Utility, from its low values to its high"] : [])];
  return textTable(
    head,
    order.map((input) => [
      measures[input],
      percent(importance[input]),
      ...(utilities ? [sparkline(utilities[input])] : []),
    ]),
  );
}

function interactionTable({ measures, interaction = [] }: ModelExplanation): string[] {
  const pairs = interaction
    .flatMap((row, first) => row.slice(0, first).map((value, second) => ({ first, second, value })))
    .filter(({ value }) => Math.abs(value) >= 0.0005)
    .sort((one, other) => Math.abs(other.value) - Math.abs(one.value));
  const rows = pairs
    .slice(0, SHOWN_PAIRS)
    .map(({ first, second, value }) => [
      `${measures[second]} and ${measures[first]}`,
      value.toFixed(3),
      value > 0 ? "both must be good" : "one can stand in for the other",
    ]);
  return rows.length > 0 ? [textTable(["Strongest interactions", "Index", "Meaning"], rows)] : [];
}

export function modelInWords(explanation: ModelExplanation): string {
  return [
    `Aggregator: ${explanation.aggregator}\n`,
    importanceTable(explanation),
    ...interactionTable(explanation),
  ].join("\n");
}

export function wordsInWords(words: readonly WordExplanation[]): string {
  const rows = words.map(({ id, start, context, confidence, contributions }) => [
    start === null ? id : `${id} at ${start.toFixed(2)} s`,
    context,
    confidence.toFixed(3),
    contributions
      .filter(({ value }) => value < 0)
      .slice(0, SHOWN_REASONS)
      .map(({ measure, value }) => `${measure} ${value.toFixed(2)}`)
      .join(", ") || "nothing",
  ]);
  return textTable(["Recording", "Word", "P(correct)", "Pulled down by"], rows);
}
