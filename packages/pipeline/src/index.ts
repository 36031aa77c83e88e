export type { Outcome } from "./attempt.js";
export { orThrow } from "./attempt.js";
export type { Corpus, Example, Part } from "./corpus/corpus.js";
export { inParts, PARTS, readSplit, splitOfTable } from "./corpus/corpus.js";
export type { LabelOptions } from "./corpus/label-corpus.js";
export { labelCorpus } from "./corpus/label-corpus.js";
export type { MeasuredCorpus, MeasureOptions } from "./corpus/measure-recordings.js";
export { measureRecordings } from "./corpus/measure-recordings.js";
export * from "./evaluate/index.js";
export type { Cut } from "./filter/cuts.js";
export type { Span, Unit } from "./filter/segments.js";
export { segmentsOf } from "./filter/segments.js";
export type { Selection, Yield } from "./filter/select.js";
export {
  addToYield,
  confidenceForShare,
  cutForError,
  expectedError,
  NO_YIELD,
  rejectedPart,
  select,
} from "./filter/select.js";
export type { Attach, Evidence } from "./input/evidence.js";
export { readEvidence } from "./input/evidence.js";
export type { Piece, SideOptions, TranscriptFile } from "./input/read-files.js";
export { readSide, readStream, readWhole } from "./input/read-files.js";
export type { Side, Sides } from "./input/read-sides.js";
export { readSides } from "./input/read-sides.js";
export { requireScores } from "./input/require-scores.js";
export * from "./label/index.js";
export type { Model } from "./model/model.js";
export { modelText } from "./model/model.js";
export * from "./review/index.js";
export type { WordExplanation } from "./score/explain-words.js";
export { explainWords } from "./score/explain-words.js";
export type { ModelExplanation, Scored, Scorer, ScorerOptions } from "./score/scorer.js";
export { createScorer, openModel } from "./score/scorer.js";
export type { RecordingSummary } from "./score/summary.js";
export { summarize, worstFirst } from "./score/summary.js";
export type { Estimate, Figures, HeldOut } from "./train/held-out.js";
export type { TrainOptions } from "./train/train.js";
export { DEFAULT_AGGREGATOR, TRAINING_PARTS, train } from "./train/train.js";
