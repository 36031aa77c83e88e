import type { Figures, Scorer } from "@sureword/pipeline";
import { html } from "../html.js";
import { counted, percent } from "../wording.js";
import { explanationFigures, selectionPath } from "./explanation.js";
import { decimal, GLOSSARY, grid, type Section, table, withInterval } from "./layout.js";

export function modelHeadline({ model: { heldOut } }: Scorer): string {
  if (!heldOut.gain) return "The model gives each word its chance of being right.";
  return (heldOut.gain.nce.low ?? 0) > 0
    ? "The model tells which words to trust better than the recogniser's own confidence does."
    : "The model is not clearly better than the recogniser's own confidence, once that is calibrated.";
}

export function modelFindings({ model: { heldOut } }: Scorer): string[] {
  const { model, plain, gain } = heldOut;
  const own = `On words held out from its training, the model has an NCE of ${decimal(model.nce.value)} and an AUC of ${decimal(model.auc.value)}.`;
  if (!plain || !gain) return [own];
  const verdict =
    (gain.nce.low ?? 0) > 0 ? "The gain in NCE is beyond the noise." : "A gain in NCE is not shown beyond the noise.";
  return [
    `${own} The recogniser's confidence, once calibrated, has ${decimal(plain.nce.value)} and ${decimal(plain.auc.value)}. ${verdict}`,
  ];
}

export function modelSection(scorer: Scorer): Section {
  const { heldOut, aggregator } = scorer.model;
  const contenders: [string, Figures | undefined][] = [
    ["The recogniser's confidence", heldOut.recogniser],
    ["With plain calibration", heldOut.plain],
    [`The model (${aggregator.name})`, heldOut.model],
  ];
  const rows = contenders.flatMap(([name, figures]) =>
    figures ? [[name, withInterval(figures.nce), withInterval(figures.auc), withInterval(figures.cer, percent)]] : [],
  );
  const explanation = scorer.explain();
  const content = html`<p>Held-out figures from its training: ${counted(heldOut.words, "word")} in ${counted(heldOut.groups, "group")},
of which ${percent(heldOut.wrong / heldOut.words)} are wrong.</p>
${table("Held-out figures", ["Confidence", "NCE", "AUC", "CER"], rows)}${GLOSSARY}
${explanation && grid(explanationFigures("the model", explanation, explanation.measures))}
${explanation?.selection && selectionPath("the model", explanation.selection, explanation.measures)}`;
  return { title: "The model", content };
}
