import { percent } from "@sureword/core";
import { expectedError, type Model, type Unit, type Yield } from "@sureword/pipeline";
import { count, duration } from "../../io/figures.js";

interface Rule {
  readonly model: Model;
  readonly unit: Unit;
  readonly least: number;
  readonly maxError?: number;
}

function promise(total: Yield, { model, unit, least, maxError }: Rule): string[] {
  if (total.keptWords === 0) return [];
  const expected = `Expected error rate of what is kept: ${percent(expectedError(model, unit, least, total), 2)}`;
  const canCountDropped = unit !== "word" && !model.measures.some(({ column }) => column);
  return [
    maxError === undefined ? `${expected}.` : `${expected}, and at most ${percent(maxError, 2)} with 90% confidence.`,
    canCountDropped
      ? "The rate counts the words that the recogniser dropped, as well as wrong ones."
      : "The rate counts wrong words only: it cannot count the words that the recogniser dropped.",
    ...(maxError !== undefined && model.heldOut.groupedBy === "stretch"
      ? [
          "The model was trained on too few recordings to hold any out, so the bound holds only for audio just like them.",
        ]
      : []),
  ];
}

export function filterSummary(total: Yield, rule: Rule): string {
  const share = total.words === 0 ? "" : ` (${percent(total.keptWords / total.words)})`;
  const time = total.seconds > 0 ? `, and ${duration(total.keptSeconds)} of ${duration(total.seconds)}` : "";
  const cut = Number.isFinite(rule.least)
    ? `: each ${rule.unit} with a${rule.unit === "word" ? "" : " mean"} P(correct) of at least ${rule.least.toFixed(4)}`
    : "";
  return [
    `Kept ${count(total.keptWords, "word")} of ${count(total.words, "word")}${share}${time}${cut}.`,
    ...promise(total, rule),
  ].join("\n");
}
