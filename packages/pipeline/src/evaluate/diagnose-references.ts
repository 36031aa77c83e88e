import { percent } from "@sureword/core";
import type { JudgedRecordings } from "../label/judge-recordings.js";
import type { Finding } from "./diagnose-confidence.js";
import { counted, errorsOf, type Tally } from "./tally.js";

function aboutUnfit({ judged }: JudgedRecordings): Finding[] {
  const reasons = new Set(judged.flatMap(({ unfit }) => unfit ?? []));
  return [...reasons].map((reason) => {
    const pairs = judged.filter(({ unfit }) => unfit === reason);
    const which = `${counted(pairs.length, "recording")}, such as "${pairs[0].recording.id}"`;
    const finding = `The figures may mislead for ${which}: ${reason.replace(/\.$/, "")}.`;
    return { kind: "doubtful-reference", finding, advice: "Check those references. `sureword train` leaves them out." };
  });
}

function aboutLeftOut({ unpairedReferences }: JudgedRecordings, { counts, referenceWords }: Tally): Finding[] {
  const words = unpairedReferences.reduce((sum, reference) => sum + reference.words.length, 0);
  if (words === 0) return [];
  const wer = percent((errorsOf(counts) + words) / (referenceWords + words));
  return [
    {
      kind: "left-out",
      finding: `The figures leave out ${counted(unpairedReferences.length, "reference")} with no hypothesis (${counted(words, "word")}).`,
      advice: `If the recogniser was run there and wrote nothing, its error rate is about ${wer}.`,
    },
  ];
}

function aboutDeletions({ counts, referenceWords }: Tally): Finding[] {
  const share = counts.deletions / errorsOf(counts);
  if (!(share > 0.5 && counts.deletions > 0.1 * referenceWords && counts.deletions >= 20)) return [];
  return [
    {
      kind: "deletions",
      finding: `Words left out make ${percent(share)} of the errors, and no confidence can point to a word that is not there.`,
      advice: "Look for skipped or cut-off stretches with --alignment.",
    },
  ];
}

/** What in the references or the pairing makes the figures mean less than they seem to. */
export function diagnoseReferences(judged: JudgedRecordings, tally: Tally): Finding[] {
  return [...aboutUnfit(judged), ...aboutLeftOut(judged, tally), ...aboutDeletions(tally)];
}
