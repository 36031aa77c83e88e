import type { Curve } from "@sureword/core";
import { sigmoid } from "@sureword/numeric";
import { interpolate, isIncreasing, isUnitCurve } from "./curve.js";
import { fitLogitSpline, type Pools, splineAt } from "./logit-spline.js";
import { type Ranking, rank } from "./ranking.js";

/** A strictly increasing piecewise-linear map from a score to P(correct), which stays inside (0, 1). */
export type Calibration = Curve;

interface Candidate {
  /** Scores at which the map bends. */
  readonly bends: readonly number[];
  readonly freedom: number;
  probability(score: number): number;
}

const POOLS = 200;
/** Each gives an axis, log((s + e) / (1 - s + e)): from plain log-odds, which suit a probability, to nearly s itself. */
const AXIS_OFFSETS = [1e-6, 1e-3, 0.02, 0.5];
const STIFFNESSES = [10, 0.03, 1e-3, 3e-5, 1e-6];
/** What a parameter must gain in log-likelihood. Akaike's 1 is too little, since errors come in bursts. */
const PRICE_OF_FREEDOM = 2;

/** Pools neighbouring runs, more finely in the tails. A large run of ties is a pool by itself. */
function poolRuns({ values, right, wrong, order }: Ranking, toUnit: (score: number) => number): Pools {
  const pools = { place: [] as number[], words: [] as number[], right: [] as number[] };
  let [sum, words, rightWords, seen, capacity] = [0, 0, 0, 0, 1];
  for (let run = 0; run < values.length; run++) {
    const size = right[run] + wrong[run];
    sum += values[run] * size;
    words += size;
    rightWords += right[run];
    if (run + 1 < values.length && words + right[run + 1] + wrong[run + 1] <= capacity) continue;
    pools.place.push(Math.min(1, Math.max(0, toUnit(sum / words))));
    pools.words.push(words);
    pools.right.push(rightWords);
    seen += words;
    capacity = (Math.PI * Math.sqrt(seen * (order.length - seen))) / POOLS;
    [sum, words, rightWords] = [0, 0, 0];
  }
  return pools;
}

/** Every so many pools, and on both sides of a pile of ties, whose rate can jump from its neighbours'. */
function chooseKnots({ place, words }: Pools, total: number): number[] {
  const stride = Math.ceil(place.length / 14);
  const isPile = (pool: number): boolean => words[pool] > total / 10;
  const chosen = place.filter(
    (_, pool) => pool % stride === 0 || pool === place.length - 1 || [pool - 1, pool, pool + 1].some(isPile),
  );
  return [...new Set(chosen)];
}

function splineCandidates(pools: Pools, total: number): Candidate[] {
  const bends = chooseKnots(pools, total);
  return AXIS_OFFSETS.flatMap((offset) => {
    const axis = (score: number): number => Math.log((score + offset) / (1 - score + offset));
    const places = bends.map(axis);
    const nearest = Math.max(1e-9, (places[places.length - 1] - places[0]) / 500);
    const knots = [places[0]];
    for (const place of places) if (place > knots[knots.length - 1] + nearest) knots.push(place);
    if (knots.length < 2) return [];
    const onAxis = { ...pools, place: pools.place.map(axis) };
    return STIFFNESSES.map((stiffness) => {
      const spline = fitLogitSpline(onAxis, knots, stiffness);
      return { bends, freedom: spline.freedom, probability: (score: number) => sigmoid(splineAt(spline, axis(score))) };
    });
  });
}

function cost({ probability, freedom }: Candidate, pools: Pools, margin: number): number {
  return pools.place.reduce((sum, score, pool) => {
    const chance = margin + (1 - 2 * margin) * probability(score);
    return sum - pools.right[pool] * Math.log(chance) - (pools.words[pool] - pools.right[pool]) * Math.log(1 - chance);
  }, PRICE_OF_FREEDOM * freedom);
}

/** Scores close enough together that straight lines between them follow the fitted map. */
function tableScores({ bends, freedom }: Candidate): number[] {
  if (freedom === 0) return [0, 1];
  const scores = [0, 1, ...bends];
  for (let logit = -12; logit <= 12; logit += Math.abs(logit + 0.1) < 2 ? 0.25 : 0.75) scores.push(sigmoid(logit));
  for (let bend = 1; bend < bends.length; bend++) scores.push((bends[bend - 1] + bends[bend]) / 2);
  return [...new Set(scores.map((score) => Number(score.toFixed(7))))].sort((left, right) => left - right);
}

/**
 * Fits rising splines of several stiffnesses to the log-odds of being right, and keeps the one whose likelihood best
 * pays for its freedom. Leaving the scores as they are is a candidate too, so good probabilities lose nothing.
 */
export function fitCalibration(scores: Float64Array, correct: Uint8Array): Calibration {
  const ranking = rank(scores, correct);
  const total = ranking.order.length;
  const lowest = Math.min(0, ranking.values[0] ?? 0);
  const span = Math.max(1, ranking.values.at(-1) ?? 1) - lowest;
  if (!Number.isFinite(span)) throw new Error("expected finite scores to calibrate");
  const pools = poolRuns(ranking, (score) => (score - lowest) / span);
  const margin = Math.max(1e-6, 0.1 / (total + 2));
  const baseRate = (ranking.totalRight + 0.5) / (total + 1);
  const candidates: Candidate[] = [
    { bends: [], freedom: 0, probability: (score) => score },
    { bends: [], freedom: 1, probability: () => baseRate },
    ...splineCandidates(pools, total),
  ];
  const costs = candidates.map((candidate) => cost(candidate, pools, margin));
  const best = candidates[costs.indexOf(Math.min(...costs))];
  const knots = tableScores(best);
  // A trace of the score itself keeps the map rising where the fit is level.
  const trace = best.freedom === 1 ? 0.01 * baseRate * (1 - baseRate) + 1e-4 : 1e-4;
  const mixed = knots.map((score) => (1 - trace) * best.probability(score) + trace * score);
  return {
    x: knots.map((score) => lowest + span * score),
    y: mixed.map((probability) => Number((margin + (1 - 2 * margin) * probability).toFixed(12))),
  };
}

/** Strictly increasing over [0, 1] and over the range of the training scores, and level beyond. */
export function calibrate(calibration: Calibration, scores: Float64Array): Float64Array {
  return interpolate(calibration, scores);
}

export function parseCalibration(raw: unknown): Calibration {
  if (isUnitCurve(raw) && isIncreasing([0, ...raw.y, 1])) return { x: raw.x, y: raw.y };
  throw new Error("expected the calibration to be a rising curve inside (0, 1)");
}
