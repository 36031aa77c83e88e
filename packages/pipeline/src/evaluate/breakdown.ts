import { type Recording, UNJUDGED } from "@sureword/core";
import { confidenceMetrics } from "@sureword/eval";
import { type Counts, isOutsideProbability, Step, splitByTime } from "@sureword/transcripts";
import type { JudgedRecording } from "../label/judged.js";
import { type ConfidenceOptions, nameOf } from "./confidences.js";
import { type Tally, tallyOf } from "./tally.js";

/** The figures of one recording or speaker. Those about confidence are null where the words are too few to tell. */
export interface GroupFigures extends Tally {
  readonly name: string;
  readonly meanConfidence: number | null;
  /** Of the words that have a confidence. */
  readonly shareCorrect: number | null;
  readonly nce: number | null;
  readonly auc: number | null;
}

const FEWEST_WORDS = 50;
const UNKNOWN_SPEAKER = "(unknown)";

interface Group {
  readonly counts: { -readonly [Kind in keyof Counts]: number };
  readonly scores: number[];
  readonly correct: number[];
}

function createGroup(): Group {
  return { counts: { correct: 0, substitutions: 0, deletions: 0, insertions: 0 }, scores: [], correct: [] };
}

/** Adds each step of a pair, and each scored word, to the group that `groupAt` gives for the step. */
function share({ recording, judgement }: JudgedRecording, score: string, groupAt: (step: number) => Group): void {
  const { steps, hypothesisWord } = judgement.alignment;
  const scores = recording.scores.get(score);
  const seen = new Uint8Array(recording.words.length);
  for (let at = 0; at < steps.length; at++) {
    const group = groupAt(at);
    if (steps[at] === Step.substitution) group.counts.substitutions++;
    else if (steps[at] === Step.deletion) group.counts.deletions++;
    else if (steps[at] === Step.insertion) group.counts.insertions++;
    else group.counts.correct++;
    const word = hypothesisWord[at];
    if (word < 0 || seen[word] || judgement.labels[word] === UNJUDGED || !scores || !Number.isFinite(scores[word]))
      continue;
    seen[word] = 1;
    group.scores.push(scores[word]);
    group.correct.push(judgement.labels[word]);
  }
}

function figuresOf(name: string, { counts, scores, correct }: Group): GroupFigures {
  const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
  const known = (value: number | undefined): number | null => (Number.isFinite(value) ? (value as number) : null);
  const metrics =
    scores.length < FEWEST_WORDS ? undefined : confidenceMetrics(new Float64Array(scores), new Uint8Array(correct));
  const inRange = !scores.some(isOutsideProbability);
  return {
    name,
    ...tallyOf([counts]),
    meanConfidence: known(mean(scores)),
    shareCorrect: known(mean(correct)),
    nce: inRange ? known(metrics?.nce) : null,
    auc: known(metrics?.auc),
  };
}

/** Each pair's name: its id, with its channel or file where the id is not enough. */
export function recordingNames(judged: readonly JudgedRecording[]): string[] {
  const uses = new Map<string, number>();
  for (const { recording } of judged) uses.set(recording.id, (uses.get(recording.id) ?? 0) + 1);
  return judged.map(({ recording }) => {
    const shared = uses.get(recording.id) !== 1;
    return shared && recording.channel === undefined ? recording.origin.file : nameOf(recording, shared);
  });
}

export function figuresByRecording(
  judged: readonly JudgedRecording[],
  options: ConfidenceOptions = {},
): GroupFigures[] {
  return recordingNames(judged).map((name, index) => {
    const group = createGroup();
    share(judged[index], options.score ?? "confidence", () => group);
    return figuresOf(name, group);
  });
}

/** An STM's speakers are named across the whole corpus. Any other file's "speaker 1" is that recording's alone. */
function wordSpeakers({ id, words, segments, segmentedByTime }: Recording): (string | undefined)[] {
  const speakers: (string | undefined)[] = new Array(words.length).fill(undefined);
  for (const { from, to, speaker } of segments) {
    if (speaker !== undefined) speakers.fill(segmentedByTime ? speaker : `${id}: ${speaker}`, from, to);
  }
  return speakers;
}

/** The speaker of each step, where the step itself tells: the reference's turns come first, then the recogniser's. */
function stepSpeakers({ recording, reference, judgement }: JudgedRecording): (string | undefined)[] {
  const { referenceWord, hypothesisWord } = judgement.alignment;
  const said = wordSpeakers(reference);
  const inReference = reference.segments.some(({ speaker }) => speaker !== undefined);
  const heard = wordSpeakers(inReference ? { ...recording, segments: [] } : recording);
  if (reference.segmentedByTime && recording.words.start.some(Number.isFinite)) {
    for (const { segment, spans } of splitByTime(recording, reference.segments)) {
      for (const { from, to } of spans) heard.fill(segment.speaker, from, to);
    }
  }
  return Array.from(referenceWord, (word, at) => said[word] ?? heard[hypothesisWord[at]]);
}

/** Empty when no file names a speaker. A step with no speaker of its own goes to the speaker before it. */
export function figuresBySpeaker(judged: readonly JudgedRecording[], options: ConfidenceOptions = {}): GroupFigures[] {
  const groups = new Map<string, Group>();
  for (const pair of judged) {
    const given = options.groups?.get(pair.recording.id) ?? options.groups?.get(pair.reference.id);
    const speakers = given === undefined ? stepSpeakers(pair) : [];
    const whole = given ?? pair.reference.speaker ?? pair.recording.speaker;
    let speaker = whole ?? speakers.find((name) => name !== undefined) ?? UNKNOWN_SPEAKER;
    share(pair, options.score ?? "confidence", (at) => {
      speaker = whole ?? speakers[at] ?? speaker;
      return groups.get(speaker) ?? (groups.set(speaker, createGroup()).get(speaker) as Group);
    });
  }
  if (groups.size === 1 && groups.has(UNKNOWN_SPEAKER)) return [];
  return [...groups].map(([name, group]) => figuresOf(name, group));
}
