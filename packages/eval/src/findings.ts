import { percent } from "@sureword/core";
import type { Comparison, ComparisonResult, JudgedDifference } from "./comparison.js";
import type { ByFigure } from "./intervals.js";

type Figure = keyof ByFigure<unknown>;

/** With fewer test groups than this, the intervals say little about other speakers. */
const FEW_GROUPS = 10;
const FEW_WRONG_WORDS = 100;
const MOST_NAMED = 3;
/** A measure whose training AUC is below this is higher for wrong words, and not by chance. */
const BACKWARD_AUC = 0.4;
const FIGURE_NAMES: ByFigure<string> = { cer: "confidence error rate", nce: "NCE", auc: "AUC" };

function strengthOfLead({ verdict, p, low }: JudgedDifference): string {
  if (verdict === "better") return "is beyond the noise";
  if (Number.isNaN(p)) return "could not be tested";
  return low > 0
    ? "is within the noise, but only once the number of comparisons is allowed for"
    : "is within the noise";
}

function headline(best: ComparisonResult, baseline: ComparisonResult, role: string): string {
  const figures = `NCE ${best.test.nce.toFixed(3)}`;
  if (!best.difference) return `Nothing did better than ${role} (${figures} on the test words).`;
  return (
    `${best.name} did best, with ${figures} against ${baseline.test.nce.toFixed(3)} for ${role}, and a confidence ` +
    `error rate of ${percent(best.test.cer, 2)} against ${percent(baseline.test.cer, 2)}. ` +
    `Its lead in NCE ${strengthOfLead(best.difference.nce)}.`
  );
}

/** A long run of measures, or of one aggregator's variants, is counted, since the table marks each. */
function listed(results: readonly ComparisonResult[]): string {
  const familyOf = ({ name, kind, variantOf }: ComparisonResult): string =>
    kind === "measure" ? "single measures" : variantOf ? `variants of ${variantOf}` : name;
  const phrases = [...new Set(results.map(familyOf))].flatMap((family) => {
    const members = results.filter((result) => familyOf(result) === family);
    return members.length > MOST_NAMED ? [`${members.length} ${family}`] : members.map(({ name }) => name);
  });
  return phrases.join(", ");
}

function verdictsOn(figure: Figure, { results, baseline }: Omit<Comparison, "findings">): string[] {
  if (results.every(({ intervals }) => Number.isNaN(intervals[figure].low))) {
    return [`Differences in ${FIGURE_NAMES[figure]} could not be tested: one group has all the wrong or right words.`];
  }
  const sentences = (["Better", "Worse"] as const).flatMap((verdict) => {
    const rows = results.filter(({ difference }) => difference?.[figure].verdict === verdict.toLowerCase());
    if (rows.length === 0) return [];
    return [`${verdict} than ${baseline} in ${FIGURE_NAMES[figure]}, beyond the noise: ${listed(rows)}.`];
  });
  const none = `No difference from ${baseline} in ${FIGURE_NAMES[figure]} is beyond the noise.`;
  return sentences.length > 0 ? sentences : [none];
}

function measureAdvice({ results, inputs }: Omit<Comparison, "findings">, constant: readonly string[]): string[] {
  const measures = results.filter(({ kind }) => kind === "measure");
  const about = (faulty: readonly ComparisonResult[], fault: string, remedy: string): string[] =>
    faulty.length > 0 ? [`${fault}: ${faulty.map(({ name }) => name).join(", ")}. ${remedy}`] : [];
  const backward = measures.filter(({ train }) => train.auc < BACKWARD_AUC);
  const level = measures.filter(({ name }) => constant.includes(name));
  return [
    ...(inputs.length === 1 && results.length > 1 ? ["With one measure, the aggregators have nothing to fuse."] : []),
    ...about(backward, "Higher for wrong words than for right ones", "Give 1 minus such a measure."),
    ...about(level, "The same for every training word", "Such a measure misleads min, max and their kin."),
  ];
}

function caution({ groupedBy, parts }: Omit<Comparison, "findings">): string[] {
  const nothing = "nothing is promised about new speakers or recordings.";
  if (groupedBy === "stretch") return [`The groups are stretches of the same recordings, so ${nothing}`];
  return parts.test.groups < FEW_GROUPS ? [`With so few groups, ${nothing}`] : [];
}

function smallSetAdvice({ folds, parts }: Omit<Comparison, "findings">): string[] {
  const wrong = Math.round(parts.test.words * parts.test.wrongShare);
  if (folds) return [];
  if (wrong >= FEW_WRONG_WORDS) return parts.test.groups < 2 ? ["With --folds 5, every group is tested."] : [];
  return [`Only ${wrong} of the test words ${wrong === 1 ? "is" : "are"} wrong. With --folds 5, every word is tested.`];
}

export function describeFindings(
  comparison: Omit<Comparison, "findings">,
  isBestMeasure: boolean,
  constant: readonly string[],
): string[] {
  const { results, baseline, best, parts } = comparison;
  const { groups } = parts.test;
  const named = (wanted: string): ComparisonResult => results.filter(({ name }) => name === wanted)[0];
  const role = isBestMeasure ? `the best single measure, ${baseline}` : baseline;
  const opening = [
    headline(named(best), named(baseline), role),
    ...measureAdvice(comparison, constant),
    ...smallSetAdvice(comparison),
  ];
  if (groups < 2) {
    return [
      ...opening,
      "The test words are all of one group, so there are no intervals, and any difference may be noise.",
    ];
  }
  const count = results.length - 1;
  return [
    ...opening,
    ...(count > 0 ? (["nce", "auc", "cer"] as const).flatMap((figure) => verdictsOn(figure, comparison)) : []),
    `Noise is judged over ${groups} test groups, at the 5% level` +
      (count > 1 ? `, allowing for ${count} comparisons on each figure.` : "."),
    ...caution(comparison),
  ];
}
