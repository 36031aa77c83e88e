import { CORRECT, percent, WRONG, wordTexts } from "@sureword/core";
import { type ConfidenceMetrics, confidenceMetrics } from "@sureword/eval";
import type { Example, Scored, Scorer } from "@sureword/pipeline";
import { count } from "../../io/figures.js";
import { textTable } from "../../io/table.js";
import type { DemoRun } from "./experiment.js";

const EXCERPT_WORDS = { fewest: 7, most: 12 };

/** The first prompt of a handy length that has both wrong and correct words, however well the model did on it. */
function excerpt(examples: readonly Example[], scored: readonly Scored[]): string[] {
  const index = examples.findIndex(
    ({ labels }) =>
      labels.length >= EXCERPT_WORDS.fewest &&
      labels.length <= EXCERPT_WORDS.most &&
      labels.includes(WRONG) &&
      labels.includes(CORRECT),
  );
  if (index < 0) return [];
  const { words, labels, scores } = examples[index];
  const rows = wordTexts(words).map((word, place) => [
    word,
    percent(scores.get("confidence")?.[place] ?? Number.NaN, 0),
    percent(scored[index].confidence[place], 0),
    labels[place] === WRONG ? "wrong" : "correct",
  ]);
  return [
    "One of those prompts, with the chance that each word is correct:",
    "",
    textTable(["Word", "Recogniser", "Sureword", "In truth"], rows),
  ];
}

function reliance(scorer: Scorer): string[] {
  const { measures = [], importance = [] } = scorer.explain() ?? {};
  const top = [...measures.keys()].sort((first, second) => importance[second] - importance[first]).slice(0, 3);
  return top.length > 0
    ? [`The model leans most on these measures: ${top.map((input) => measures[input]).join(", ")}.`]
    : [];
}

export function setting({ scorer, correct }: DemoRun): string[] {
  const wrongShare = correct.filter((label) => label === WRONG).length / correct.length;
  return [
    "A speech recogniser, PocketSphinx, transcribed telephone prompts and gave each word a confidence.",
    `Sureword learned from ${count(scorer.model.heldOut.words, "word")} whose true text it was shown.`,
    `It then scored ${count(correct.length, "word")} of other prompts, of which the recogniser had got ${percent(wrongShare, 0)} wrong.`,
  ];
}

/** What the demo found, for someone who has not met the field's terms. */
export function story(run: DemoRun, out?: string): string {
  const [own, ours] = [run.own, run.ours].map((values) => confidenceMetrics(values, run.correct));
  const row = (name: string, show: (figures: ConfidenceMetrics) => string): string[] => [name, show(own), show(ours)];
  const table = textTable(
    ["", "Recogniser", "Sureword"],
    [
      row("Words misjudged, trusting those above 50%", ({ cer }) => percent(cer)),
      row("Gap between the stated chance and the truth", ({ ece }) => percent(ece)),
      row("Ranks a correct word above a wrong one (AUC)", ({ auc }) => percent(auc)),
      row("Worth as a probability (NCE: 0 a guess, 1 perfect)", ({ nce }) => nce.toFixed(2)),
    ],
  );
  return [
    ...setting(run),
    "",
    table,
    ...excerpt(run.unseen, run.scored),
    ...reliance(run.scorer),
    "The prompts have one speaker and share many phrases, which makes this an easy case.",
    out === undefined
      ? "Run `demo --out FOLDER` to keep the model, a report with charts, and the example's files to try commands on."
      : `Wrote the model, the scored words and the example's files to ${out}. Open report.html and review.html there.`,
    "",
  ].join("\n");
}
