import { type Recording, UNJUDGED } from "@sureword/core";

/** A recording whose words have labels, from a reference or from a table. */
export interface LabelledWords {
  readonly recording: Recording;
  readonly judgement: { readonly labels: Uint8Array };
}

export interface ConfidenceOptions {
  /** The score to judge. Default: `confidence`. */
  readonly score?: string;
  /** A word is accepted when its score is at least this. Default: 0.5. */
  readonly threshold?: number;
  /** Each recording's speaker. */
  readonly groups?: ReadonlyMap<string, string>;
}

/** The judged words that have a score. */
export interface JudgedConfidences {
  readonly probabilities: Float64Array;
  readonly correct: Uint8Array;
  /** What intervals resample: speakers or recordings, or stretches of words when those are too few. */
  readonly groups: Uint32Array;
  /** The judged words that have none. */
  readonly missing: number;
}

const FEWEST_GROUPS = 5;
const STRETCHES = 20;
/** Errors come in runs, which a stretch must be much longer than. */
const SHORTEST_STRETCH = 50;

export function nameOf({ id, channel }: Recording, withChannel: boolean): string {
  return withChannel && channel !== undefined ? `${id} (channel ${channel})` : id;
}

/** Each recording's group, numbered from 0, or none when there are too few groups for an interval. */
export function groupNumbers(judged: readonly LabelledWords[], options: ConfidenceOptions): number[] {
  const numbers = new Map<string, number>();
  const numbered = judged.map(({ recording }) => {
    const name = options.groups?.get(recording.id) ?? recording.speaker ?? recording.id;
    return numbers.get(name) ?? numbers.set(name, numbers.size).size - 1;
  });
  return numbers.size < FEWEST_GROUPS ? [] : numbered;
}

export function stretchLength(items: number): number {
  return Math.ceil(items / Math.max(1, Math.min(STRETCHES, Math.floor(items / SHORTEST_STRETCH))));
}

export function judgedConfidences(
  judged: readonly LabelledWords[],
  options: ConfidenceOptions = {},
  numbers: readonly number[] = groupNumbers(judged, options),
): JudgedConfidences {
  const words = judged.reduce((sum, { recording }) => sum + recording.words.length, 0);
  const probabilities = new Float64Array(words);
  const correct = new Uint8Array(words);
  const groups = new Uint32Array(words);
  let rows = 0;
  let missing = 0;
  for (let index = 0; index < judged.length; index++) {
    const { labels } = judged[index].judgement;
    const scores = judged[index].recording.scores.get(options.score ?? "confidence");
    const group = numbers[index] ?? 0;
    for (let word = 0; word < labels.length; word++) {
      if (labels[word] === UNJUDGED) continue;
      if (scores === undefined || !Number.isFinite(scores[word])) missing++;
      else {
        probabilities[rows] = scores[word];
        correct[rows] = labels[word];
        groups[rows++] = group;
      }
    }
  }
  const stretch = stretchLength(rows);
  if (numbers.length === 0)
    for (let from = 0; from < rows; from += stretch) groups.fill(from / stretch, from, from + stretch);
  return {
    probabilities: probabilities.subarray(0, rows),
    correct: correct.subarray(0, rows),
    groups: groups.subarray(0, rows),
    missing,
  };
}
