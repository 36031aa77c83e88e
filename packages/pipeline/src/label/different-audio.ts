import { alignTokens, isLoop, Step } from "@sureword/transcripts";
import { hypothesisTokens, isChecked, type JudgedRecording, referenceTokens, sumOf } from "./judged.js";

interface Overlap {
  /** The length of the shorter transcript. */
  readonly tokens: number;
  /** Matches beyond those that chance gives. */
  readonly excess: number;
}

/** Above this share of matches, a pair is of one recording whatever chance gives. */
const SURELY_SAME = 0.6;
/** Even at 80% errors a recogniser beats chance by more than this share of the words. */
const LEAST_EXCESS = 0.09;
/** Below this length, a recogniser can miss every word. */
const SHORTEST = 25;
const SHORTEST_ALONE = 60;
/** Aligning unrelated text is slow, and this much of it shows the rate of chance. */
const SAMPLE_STEPS = 4000;

function present(tokens: Int32Array): Uint32Array {
  return new Uint32Array(tokens.filter((token) => token >= 0));
}

/** Chance is measured on the pair itself, with the reference reversed: the same words, in an unrelated order. */
function overlap(pair: JudgedRecording): Overlap {
  const { counts, alignment } = pair.judgement;
  const tokens = Math.min(hypothesisTokens(pair), referenceTokens(pair));
  if (counts.correct >= SURELY_SAME * tokens) return { tokens, excess: counts.correct };
  const stride = Math.ceil(alignment.steps.length / SAMPLE_STEPS);
  const [said, written] = [alignment.hypothesisToken, alignment.referenceToken].map((column) =>
    present(column).filter((_, at) => at % stride === 0),
  );
  if (isLoop(present(alignment.hypothesisToken.subarray(-SAMPLE_STEPS)))) return { tokens: 0, excess: 0 };
  const byChance = alignTokens(written.reverse(), said).filter((step) => step === Step.match).length;
  return { tokens, excess: counts.correct - byChance * stride };
}

/** The pairs whose transcripts agree hardly more than unrelated ones would. */
export function findDifferentAudio(pairs: readonly JudgedRecording[]): JudgedRecording[] {
  const overlaps = pairs.map(overlap);
  const tokens = sumOf(overlaps, (each) => each.tokens);
  const usual = sumOf(overlaps, (each) => each.excess) / tokens;
  // Short utterances show nothing one by one, but do when all of them are paired wrongly.
  const allWrong = tokens >= 5 * SHORTEST_ALONE && usual < LEAST_EXCESS / 3;
  return pairs.filter((pair, index) => {
    const { tokens: length, excess } = overlaps[index];
    if (isChecked(pair)) return false;
    if (length < SHORTEST) return allWrong;
    const others = (usual * tokens - excess) / (tokens - length);
    // The better the recogniser does on the other pairs, the less it takes to tell that this one is not its work.
    if (others >= 0.5) return excess / length < LEAST_EXCESS + (length < 1000 ? 0.02 : 0);
    if (allWrong) return excess / length < LEAST_EXCESS;
    const noise = 0.3 / Math.sqrt(length);
    return length >= SHORTEST_ALONE && excess / length < LEAST_EXCESS - noise + (others > 0 ? -noise : 0.01);
  });
}
