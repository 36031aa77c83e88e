import { Step } from "../judge/judgement.js";
import { alignBestReadings } from "./best-readings.js";
import { hasChoice } from "./pattern.js";
import type { Reader } from "./reader.js";
import { type Compounds, readingGraph } from "./reading-graph.js";
import type { StepList } from "./step-list.js";
import type { Tokenized } from "./tokenize.js";
import type { Vocabulary } from "./vocabulary.js";

export interface TokenizedPair {
  readonly hypothesis: Tokenized;
  readonly reference: Tokenized;
  readonly vocabulary: Vocabulary;
  readonly reader: Reader;
}

/** An alignment of primary readings: for each step, the place of each side's token, or -1. */
export interface Path {
  readonly steps: Uint8Array;
  readonly hypothesisAt: Int32Array;
  readonly referenceAt: Int32Array;
}

/** Past this many steps a window ends at the first break between phrases, which keeps the whole repair linear. */
const LONG_WINDOW = 150;
const MOST_CELLS = 4_000_000;

function endsPhrase(side: Tokenized, at: number): boolean {
  return at < 0 || at + 1 === side.phrase.length || side.phrase[at] !== side.phrase[at + 1];
}

function phrasesIn(side: Tokenized, places: Int32Array, from: number, to: number): number[] {
  const phrases: number[] = [];
  for (let step = from; step < to; step++) {
    if (places[step] >= 0 && side.phrase[places[step]] !== phrases.at(-1)) phrases.push(side.phrase[places[step]]);
  }
  return phrases;
}

function copySteps(
  { hypothesis, reference }: TokenizedPair,
  path: Path,
  from: number,
  to: number,
  list: StepList,
): void {
  for (let step = from; step < to; step++) {
    const said = path.hypothesisAt[step];
    const written = path.referenceAt[step];
    list.add(
      path.steps[step],
      said < 0 ? -1 : hypothesis.word[said],
      said < 0 ? -1 : hypothesis.tokens[said],
      written < 0 ? -1 : reference.word[written],
      written < 0 ? -1 : reference.tokens[written],
    );
  }
}

/** The tokens of a window that the other side writes as two, with those two. */
function findCompounds(pair: TokenizedPair, path: Path, from: number, to: number): Compounds | undefined {
  const { formCompound } = pair.reader;
  if (!formCompound) return undefined;
  const textsOf = (side: Tokenized, places: Int32Array): string[] => {
    const texts: string[] = [];
    for (let step = from; step < to; step++) {
      if (places[step] >= 0 && path.steps[step] !== Step.match)
        texts.push(pair.vocabulary.tokens[side.tokens[places[step]]]);
    }
    return texts;
  };
  const sides = [textsOf(pair.hypothesis, path.hypothesisAt), textsOf(pair.reference, path.referenceAt)];
  if (sides[0].length === 0 || sides[1].length === 0) return undefined;
  let found: Map<string, string[]> | undefined;
  for (const [side, open] of sides.entries()) {
    if (open.length < 2) continue;
    const closed = new Set(sides[1 - side]);
    for (let at = 1; at < open.length; at++) {
      const [first, second] = [open[at - 1], open[at]];
      if (closed.has(first + second) && formCompound(first, second))
        found = (found ?? new Map()).set(first + second, [first, second]);
    }
  }
  return found;
}

/** False when the window has nothing to choose between. */
function realign(pair: TokenizedPair, path: Path, from: number, to: number, list: StepList): boolean {
  const { hypothesis, reference, vocabulary } = pair;
  const said = phrasesIn(hypothesis, path.hypothesisAt, from, to);
  const written = phrasesIn(reference, path.referenceAt, from, to);
  const offersChoice = (side: Tokenized, phrases: number[]): boolean =>
    phrases.some((first) => hasChoice(side.readingsAt(first)));
  const compounds = findCompounds(pair, path, from, to);
  if (!compounds && !offersChoice(reference, written) && !offersChoice(hypothesis, said)) return false;
  const rows = readingGraph(said, hypothesis.readingsAt, vocabulary, compounds);
  const columns = readingGraph(written, reference.readingsAt, vocabulary, compounds);
  if (rows.nodes.length * columns.nodes.length > MOST_CELLS) return false;
  alignBestReadings(rows, columns, list);
  return true;
}

/**
 * Adds a path's steps to `list`, with each run of errors aligned again over all valid readings of its words.
 * A window is whole phrases, and ends between two matches.
 */
export function repair(pair: TokenizedPair, path: Path, list: StepList): void {
  const { steps, hypothesisAt, referenceAt } = path;
  let copied = 0;
  let from = 0;
  let hasError = false;
  let said = -1;
  let written = -1;
  for (let to = 1; to <= steps.length; to++) {
    const isMatch = steps[to - 1] === Step.match;
    hasError ||= !isMatch;
    if (hypothesisAt[to - 1] >= 0) said = hypothesisAt[to - 1];
    if (referenceAt[to - 1] >= 0) written = referenceAt[to - 1];
    if (to < steps.length) {
      if (!(isMatch && steps[to] === Step.match) && to - from < LONG_WINDOW) continue;
      if (!endsPhrase(pair.hypothesis, said) || !endsPhrase(pair.reference, written)) continue;
    }
    if (hasError) {
      copySteps(pair, path, copied, from, list);
      copied = realign(pair, path, from, to, list) ? to : from;
    }
    from = to;
    hasError = false;
  }
  copySteps(pair, path, copied, steps.length, list);
}
