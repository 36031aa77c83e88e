import type { Recording } from "@sureword/core";
import { type Judgement, tokensPerWord } from "@sureword/transcripts";

export interface JudgedRecording {
  readonly recording: Recording;
  readonly reference: Recording;
  readonly judgement: Judgement;
  /** Why training must leave this pair out. */
  readonly unfit?: string;
}

/** A reference made by checking the recogniser's text may rightly equal it, and has its fillers as it has them. */
export function isChecked({ reference }: JudgedRecording): boolean {
  return (
    reference.origin.format === "sureword-review" ||
    (!reference.segmentedByTime && reference.segments.some((segment) => segment.ignored))
  );
}

export function errorCount({ judgement: { counts } }: JudgedRecording): number {
  return counts.substitutions + counts.deletions + counts.insertions;
}

export function hypothesisTokens({ judgement: { counts } }: JudgedRecording): number {
  return counts.correct + counts.substitutions + counts.insertions;
}

export function referenceTokens({ judgement: { counts } }: JudgedRecording): number {
  return counts.correct + counts.substitutions + counts.deletions;
}

/** So many of a pair's tokens as words, of which a script without spaces has fewer. */
export function inWords({ judgement: { alignment } }: JudgedRecording, tokens: number): number {
  return tokens / tokensPerWord(alignment.referenceToken, alignment.tokens);
}

export function sumOf<Item>(items: readonly Item[], value: (item: Item) => number): number {
  return items.reduce((total, item) => total + value(item), 0);
}
