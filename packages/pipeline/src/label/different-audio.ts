import { type Alignment, alignTokens, isLoop, Step } from "@sureword/transcripts";
import { hypothesisTokens, isChecked, type JudgedRecording, referenceTokens, sumOf } from "./judged.js";

interface Overlap {
  /** The length of the shorter transcript. */
  readonly tokens: number;
  /** The share of its letters that are matched, beyond the share that chance gives. */
  readonly excess: number;
  /** The reference fits no one place in a much longer hypothesis, so its matches are strewn over all of that. */
  readonly isStrewn?: boolean;
}

/** Above this share of matches, a pair is of one recording whatever chance gives. */
const SURELY_SAME = 0.6;
/** Even at 85% errors a recogniser beats chance by more than this. */
const LEAST_EXCESS = 0.08;
/** Below this length, a recogniser can miss every word. */
const SHORTEST = 25;
const SHORTEST_ALONE = 60;
/** Aligning unrelated text is slow, and this many tokens show the rate of chance. */
const SAMPLE_TOKENS = 1000;

/** Every `stride`-th token that one side of an alignment has, between its first and last steps that pair two tokens. */
function pairedSpan(column: Int32Array, { steps }: Alignment, stride: number): Uint32Array {
  const isPaired = (step: number): boolean => step === Step.match || step === Step.substitution;
  const sample: number[] = [];
  const last = steps.findLastIndex(isPaired);
  for (let at = steps.findIndex(isPaired), seen = 0; at <= last; at++) {
    if (column[at] >= 0 && seen++ % stride === 0) sample.push(column[at]);
  }
  return Uint32Array.from(sample);
}

/** Letters are counted and not words, since the words that match by chance are the short ones. */
function matchedShare(steps: Uint8Array, said: Uint32Array, texts: readonly string[]): number {
  let [matched, paired, next] = [0, 0, 0];
  for (let at = 0; at < steps.length; at++) {
    if (steps[at] === Step.match) matched += texts[said[next]].length;
    if (steps[at] === Step.match || steps[at] === Step.substitution) paired += texts[said[next]].length;
    if (steps[at] !== Step.deletion && steps[at] !== Step.skippedReference) next++;
  }
  return matched / Math.max(paired, 1);
}

/** Chance is measured on the pair itself, with the reference reversed: the same words, in an unrelated order. */
function overlap(pair: JudgedRecording): Overlap {
  const { counts, alignment } = pair.judgement;
  const lengths = [hypothesisTokens(pair), referenceTokens(pair)];
  const [tokens, longer] = [Math.min(...lengths), Math.max(...lengths)];
  if (counts.correct >= SURELY_SAME * longer) return { tokens, excess: counts.correct / Math.max(longer, 1) };
  const stride = Math.ceil(Math.max(tokens, 1) / SAMPLE_TOKENS);
  const said = pairedSpan(alignment.hypothesisToken, alignment, stride);
  const written = pairedSpan(alignment.referenceToken, alignment, stride);
  const allSaid = new Uint32Array(alignment.hypothesisToken.filter((token) => token >= 0));
  if (tokens === 0 || isLoop(allSaid.subarray(-SAMPLE_TOKENS))) return { tokens: 0, excess: 0 };
  const byChance = matchedShare(alignTokens(written.reverse(), said), said, alignment.tokens);
  const excess = matchedShare(alignment.steps, allSaid, alignment.tokens) - byChance;
  return {
    tokens,
    excess,
    isStrewn: counts.insertions > 5 * tokens + 200 && !isLoop(allSaid.subarray(0, SAMPLE_TOKENS)),
  };
}

/** The pairs whose transcripts agree hardly more than unrelated ones would. */
export function findDifferentAudio(pairs: readonly JudgedRecording[]): JudgedRecording[] {
  const overlaps = pairs.map(overlap);
  const allTokens = sumOf(overlaps, (each) => each.tokens);
  const allExcess = sumOf(overlaps, (each) => each.tokens * each.excess);
  // Short utterances show nothing one by one, but do when all of them are paired wrongly.
  const allWrong = allTokens >= 5 * SHORTEST_ALONE && allExcess / allTokens < LEAST_EXCESS / 2;
  return pairs.filter((pair, index) => {
    const { tokens, excess, isStrewn } = overlaps[index];
    if (isChecked(pair)) return false;
    if (isStrewn) return true;
    if (allWrong) return tokens < SHORTEST_ALONE || excess < 2 * LEAST_EXCESS;
    // The better the recogniser does on the other pairs, the less it takes to tell that this one is not its work.
    const others = (allExcess - tokens * excess) / (allTokens - tokens);
    if (others >= 0.5) return tokens >= SHORTEST && excess < LEAST_EXCESS;
    return tokens >= SHORTEST_ALONE && excess < LEAST_EXCESS - (others > 0 ? 0.3 / Math.sqrt(tokens) : 0);
  });
}
