export type { Outcome } from "./attempt.js";
export { orThrow } from "./attempt.js";
export type { Corpus, Example, Part } from "./corpus/corpus.js";
export { inParts, PARTS, readSplit, splitOfTable } from "./corpus/corpus.js";
export type { LabelOptions } from "./corpus/label-corpus.js";
export { labelCorpus } from "./corpus/label-corpus.js";
export type { MeasuredCorpus, MeasureOptions } from "./corpus/measure-recordings.js";
export { measureRecordings } from "./corpus/measure-recordings.js";
export type { GroupFigures } from "./evaluate/breakdown.js";
export { figuresByRecording, figuresBySpeaker, recordingNames } from "./evaluate/breakdown.js";
export type { ConfidenceFigures, Range } from "./evaluate/confidence-figures.js";
export type { JudgedConfidences, LabelledWords } from "./evaluate/confidences.js";
export { judgedConfidences } from "./evaluate/confidences.js";
export type { Finding } from "./evaluate/diagnose-confidence.js";
export type { Details, Evaluation } from "./evaluate/evaluate.js";
export { evaluate } from "./evaluate/evaluate.js";
export type { FrequentError, FrequentErrors } from "./evaluate/frequent-errors.js";
export { frequentErrors } from "./evaluate/frequent-errors.js";
export { withSilentChannels } from "./evaluate/sclite.js";
export type { EvaluateOptions, ScoreSummary, Summary, TableSummary } from "./evaluate/summary.js";
export { evaluateTable, evaluateTotals, scoreNames } from "./evaluate/summary.js";
export type { Tally } from "./evaluate/tally.js";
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
export type { JudgedRecordings } from "./label/judge-recordings.js";
export { judgeRecordings } from "./label/judge-recordings.js";
export type { JudgedRecording } from "./label/judged.js";
export { attachOther } from "./label/other.js";
export type { Model } from "./model/model.js";
export { modelText } from "./model/model.js";
export type { QueueOptions } from "./review/doubt-queue.js";
export { doubtQueue } from "./review/doubt-queue.js";
export type { ExportedRecording, ExportedSegment, ExportedWord, ReviewExport } from "./review/export.js";
export { reviewPlugin } from "./review/export-format.js";
export type { ReviewItem, ReviewQueue } from "./review/item.js";
export { sampleQueue } from "./review/sample-queue.js";
export type { QueueSummary } from "./review/summary.js";
export { queueJson, splitQueue, summarizeQueue } from "./review/summary.js";
export type { WordExplanation } from "./score/explain-words.js";
export { explainWords } from "./score/explain-words.js";
export type { ModelExplanation, Scored, Scorer, ScorerOptions } from "./score/scorer.js";
export { createScorer, openModel } from "./score/scorer.js";
export type { RecordingSummary } from "./score/summary.js";
export { summarize, worstFirst } from "./score/summary.js";
export type { Estimate, Figures, HeldOut } from "./train/held-out.js";
export type { TrainOptions } from "./train/train.js";
export { DEFAULT_AGGREGATOR, TRAINING_PARTS, train } from "./train/train.js";
