import { inputError, type Recording } from "@sureword/core";
import type { JudgeOptions } from "@sureword/transcripts";
import { judgeRecordings } from "../label/judge-recordings.js";
import type { Corpus } from "./corpus.js";

export interface LabelOptions extends Partial<JudgeOptions> {
  warn(message: string): void;
}

/** Labels hypotheses by their references, and leaves out the pairs that would teach a wrong model. */
export function labelCorpus(
  hypotheses: readonly Recording[],
  references: readonly Recording[],
  options: LabelOptions,
): Corpus {
  const biased = references.find(({ unfitForTraining }) => unfitForTraining !== undefined);
  if (biased) throw inputError(biased.unfitForTraining as string, biased.origin.file);
  const { judged, options: judge } = judgeRecordings(hypotheses, references, options);
  if (judged.length === 0) {
    const sides = `--hyp has "${hypotheses[0]?.id}" and --ref has ${references.length > 0 ? `"${references[0].id}"` : "none"}`;
    throw inputError(`no hypothesis pairs with a reference, by recording id or by file name: ${sides}`);
  }
  const fit = judged.filter(({ unfit }) => unfit === undefined);
  if (fit.length === 0)
    throw inputError(`no pair is fit to learn from. "${judged[0].recording.id}": ${judged[0].unfit}`);
  const examples = fit.map(({ recording, judgement: { labels, deletionsBefore } }) => ({
    ...recording,
    labels,
    deletionsBefore,
  }));
  return { examples, judge };
}
