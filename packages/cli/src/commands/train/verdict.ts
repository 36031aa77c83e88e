import { percent } from "@sureword/core";
import type { Estimate, Figures, HeldOut, Model } from "@sureword/pipeline";
import { count } from "../../io/figures.js";
import { textTable } from "../../io/table.js";

const FEW_GROUPS = 10;
const decimal = (value: number): string => value.toFixed(3);

function withInterval({ value, low, high }: Estimate, show: (value: number) => string): string {
  return low === null || high === null ? show(value) : `${show(value)} (${show(low)} to ${show(high)})`;
}

function row(name: string, figures: Figures | undefined): string[][] {
  if (!figures) return [];
  return [
    [name, withInterval(figures.nce, decimal), withInterval(figures.auc, decimal), withInterval(figures.cer, percent)],
  ];
}

function finding({ gain, fellBack }: HeldOut): string {
  if (fellBack)
    return "Fusing the measures did no better than plain calibration here, so the model is plain calibration. More labels will help.";
  if (!gain) return "The model tells wrong words from correct ones better than chance.";
  const size = `NCE ${withInterval(gain.nce, (value) => `${value > 0 ? "+" : ""}${decimal(value)}`)}`;
  if ((gain.nce.low ?? 0) > 0) return `The model is better than plain calibration, beyond the noise: ${size}.`;
  if ((gain.nce.high ?? 0) < 0)
    return `The model is worse than plain calibration: ${size}. Try the default aggregator and measures.`;
  return `The model's difference from plain calibration is within the noise: ${size}.`;
}

function caution({ groups, groupedBy }: HeldOut): string[] {
  if (groupedBy === "stretch")
    return ["There were too few recordings to hold any out whole, so these figures promise nothing about new ones."];
  return groups < FEW_GROUPS
    ? [`With only ${count(groups, groupedBy)}, these figures promise little about new ones.`]
    : [];
}

/** What was learned, and whether it was worth it. */
export function verdict({ heldOut, aggregator, measures, judge }: Model): string {
  const { words, wrong, groups, groupedBy } = heldOut;
  const table = textTable(
    ["On held-out words, with 95% intervals", "NCE", "AUC", "Confidence error rate"],
    [
      ...row("The recogniser's confidence", heldOut.recogniser),
      ...row("Plain calibration of it", heldOut.plain),
      ...row("This model", heldOut.model),
    ],
  );
  const normalizer = measures.some(({ column }) => column) ? "" : ` Normaliser: ${judge.normalize}.`;
  return [
    `Learned from ${count(words, "judged word")} in ${count(groups, groupedBy)}; ${percent(wrong / words)} are wrong.${normalizer}`,
    `Aggregator: ${aggregator.name}. Measures: ${measures.map(({ name }) => name).join(", ")}.`,
    "",
    table,
    "NCE is 0 for guessing the base rate and 1 for certainty. AUC is 0.5 for a random order and 1 for a perfect one.",
    finding(heldOut),
    ...caution(heldOut),
  ].join("\n");
}
