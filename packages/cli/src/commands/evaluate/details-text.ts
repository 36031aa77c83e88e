import type { Details, FrequentErrors, GroupFigures, TableSummary } from "@sureword/pipeline";
import { textTable } from "../../io/table.js";
import { decimal, printable, rate } from "./layout.js";

function groupsText(title: string, groups: readonly GroupFigures[]): string {
  const scored = groups.some(({ meanConfidence }) => meanConfidence !== null);
  const head = [
    title,
    "words",
    "sub",
    "del",
    "ins",
    "error rate",
    ...(scored ? ["confidence", "right", "NCE", "AUC"] : []),
  ];
  const rows = groups
    .toSorted((one, other) => (other.wer ?? -1) - (one.wer ?? -1))
    .map(({ name, referenceWords, counts, wer, meanConfidence, shareCorrect, nce, auc }) => [
      printable(name),
      ...[referenceWords, counts.substitutions, counts.deletions, counts.insertions].map(String),
      rate(wer),
      ...(scored ? [meanConfidence, shareCorrect, nce, auc].map(decimal) : []),
    ]);
  return textTable(head, rows);
}

function errorsText(errors: FrequentErrors): string[] {
  const titles = { substitutions: "Substituted (said -> heard)", deletions: "Deleted", insertions: "Inserted" };
  return (["substitutions", "deletions", "insertions"] as const)
    .filter((kind) => errors[kind].length > 0)
    .map((kind) => {
      const rows = errors[kind].map(({ reference, hypothesis, count }) => [
        printable([reference, hypothesis].filter((token) => token !== undefined).join(" -> ")),
        String(count),
      ]);
      return textTable([titles[kind], "times"], rows);
    });
}

/** A table for each thing asked for. Recordings and speakers come worst first. */
export function detailsText({ errors, recordings, speakers }: Partial<Details>): string[] {
  return [
    ...(recordings ? [groupsText("Recording", recordings)] : []),
    ...(speakers?.length ? [groupsText("Speaker", speakers)] : []),
    ...(errors ? errorsText(errors) : []),
  ];
}

export function measuresText({ measures }: TableSummary): string {
  const rows = measures.map(({ name, words, auc }) => [printable(name), String(words), decimal(auc)]);
  return textTable(["Column", "words", "AUC"], rows);
}
