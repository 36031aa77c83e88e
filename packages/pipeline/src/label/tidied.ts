import { countDisfluencies, type Disfluencies, type DisfluencyCount, excuseDisfluencies } from "@sureword/transcripts";
import { hypothesisTokens, isChecked, type JudgedRecording, sumOf } from "./judged.js";

interface Evidence extends Disfluencies {
  readonly tokens: number;
  readonly insertions: number;
}

/** A recogniser invents a few fillers and repeats by itself, in proportion to its other insertions. */
const TIDIED = {
  fillers: { fewest: 3, ofTokens: 0.002, ofInsertions: 0.1, overReference: 5 },
  repeats: { fewest: 5, ofTokens: 0.0015, ofInsertions: 0.02, overReference: 2 },
};

function evidenceOf(pair: JudgedRecording, isEnglish: boolean): Evidence {
  const { alignment, counts } = pair.judgement;
  return { ...countDisfluencies(alignment, isEnglish), tokens: hypothesisTokens(pair), insertions: counts.insertions };
}

function pool(all: readonly Evidence[]): Evidence {
  const total = (kind: keyof Disfluencies): DisfluencyCount => ({
    extra: sumOf(all, (each) => each[kind].extra),
    inReference: sumOf(all, (each) => each[kind].inReference),
  });
  return {
    fillers: total("fillers"),
    repeats: total("repeats"),
    tokens: sumOf(all, (each) => each.tokens),
    insertions: sumOf(all, (each) => each.insertions),
  };
}

function lacks(evidence: Evidence, kind: keyof Disfluencies): boolean {
  const { fewest, ofTokens, ofInsertions, overReference } = TIDIED[kind];
  const { extra, inReference } = evidence[kind];
  return (
    extra >=
    Math.max(fewest, ofTokens * evidence.tokens, ofInsertions * evidence.insertions, overReference * inReference)
  );
}

/** Whether a reference has so many of a kind that it is verbatim, whatever the other references are like. */
function keeps(evidence: Evidence, kind: keyof Disfluencies): boolean {
  return evidence[kind].inReference >= Math.max(10, 2 * evidence[kind].extra);
}

/** A pair with many fillers speaks for itself. The others, such as short utterances, are decided together. */
function isDecisive({ fillers }: Evidence): boolean {
  return fillers.extra + fillers.inReference >= 20;
}

/** Each pair with a tidied reference, judged again without the fillers, repeats and false starts that it lacks. */
export function rejudgeTidied(
  pairs: readonly JudgedRecording[],
  isEnglish: boolean,
): Map<JudgedRecording, JudgedRecording> {
  const typed = pairs.filter((pair) => !isChecked(pair));
  const evidence = typed.map((pair) => evidenceOf(pair, isEnglish));
  const everything = pool(evidence);
  const undecided = pool(evidence.filter((each) => !isDecisive(each)));
  const rejudged = new Map<JudgedRecording, JudgedRecording>();
  for (const [index, pair] of typed.entries()) {
    const own = evidence[index];
    const grounds = [isDecisive(own) ? own : undecided, everything];
    const fillers = !keeps(own, "fillers") && grounds.some((each) => lacks(each, "fillers"));
    // Whoever leaves out the fillers leaves out the false starts too, unless the reference shows otherwise.
    const lacksRepeats = (each: Evidence): boolean =>
      lacks(each, "repeats") || (fillers && each.repeats.extra >= each.repeats.inReference);
    const repeats = !keeps(own, "repeats") && [own, ...grounds].some(lacksRepeats);
    if (!fillers && !repeats) continue;
    const judgement = excuseDisfluencies(pair.judgement, pair.recording, pair.reference, {
      fillers,
      repeats,
      isEnglish,
    });
    if (judgement.counts.insertions < pair.judgement.counts.insertions) rejudged.set(pair, { ...pair, judgement });
  }
  return rejudged;
}
