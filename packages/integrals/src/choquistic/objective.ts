import type { Sample } from "./sample.js";

/**
 * While fitting, logit P = bias + Σ a u[i] + Σ b min(u[i], u[j]) + Σ c max(u[i], u[j]), with each u measured from ½.
 * With a, b and c at least 0, any such sum is a multiple of a 2-additive Choquet integral, so bounds alone keep the
 * capacity monotone. A point holds the knots' heights, the bias, the groups' shifts, each input's a, and then each
 * pair's b and c.
 *
 * A shift is a random effect on the bias. Some references are stricter than others, and shifts keep the utilities
 * from bending as far to tell which recording a word is from. They are not kept in the state.
 */
export interface Layout {
  readonly inputs: number;
  /** Each input's first height in the point, and then the place of the bias. */
  readonly offsets: readonly number[];
  /** Two inputs for each pair, the lower first. */
  readonly pairs: Int32Array;
  /** The input that is best by itself, which the penalty spares. */
  readonly anchor: number;
  /** One more than the number of large groups. The first, for rows of small groups, is like the others. */
  readonly shifts: number;
}

export const biasAt = ({ offsets, inputs }: Layout): number => offsets[inputs];
export const shiftsAt = (layout: Layout): number => biasAt(layout) + 1;
export const singlesAt = (layout: Layout): number => shiftsAt(layout) + layout.shifts;
export const pairsAt = (layout: Layout): number => singlesAt(layout) + layout.inputs;

/** The same sum as Σ slopes[i] u[i] − Σ folds[pair] |u[i] − u[j]|, since min and max are ½(u + v ∓ |u − v|). */
export function slopesAndFolds(layout: Layout, point: Float64Array): { slopes: Float64Array; folds: Float64Array } {
  const { pairs } = layout;
  const start = pairsAt(layout);
  const slopes = point.slice(singlesAt(layout), start);
  const folds = new Float64Array(pairs.length / 2);
  for (let at = 0; at < pairs.length; at += 2) {
    const mean = (point[start + at] + point[start + at + 1]) / 2;
    slopes[pairs[at]] += mean;
    slopes[pairs[at + 1]] += mean;
    folds[at / 2] = mean - point[start + at + 1];
  }
  return { slopes, folds };
}

/** Fills `utilities` with one row's, measured from ½. */
export function readUtilities(places: Float32Array, row: number, point: Float64Array, utilities: Float64Array): void {
  const inputs = utilities.length;
  for (let input = 0, at = row * inputs; input < inputs; input++, at++) {
    const knot = places[at] | 0;
    utilities[input] = point[knot] + (places[at] - knot) * (point[knot + 1] - point[knot]) - 0.5;
  }
}

export function logOdds(
  layout: Layout,
  point: Float64Array,
  { places, groups }: Sample,
  rows: Uint32Array,
): Float64Array {
  const { inputs, pairs } = layout;
  const { slopes, folds } = slopesAndFolds(layout, point);
  const utilities = new Float64Array(inputs);
  const bias = biasAt(layout);
  const results = new Float64Array(rows.length);
  for (let at = 0; at < rows.length; at++) {
    readUtilities(places, rows[at], point, utilities);
    let sum = point[bias] + point[bias + 1 + groups[rows[at]]];
    for (let input = 0; input < inputs; input++) sum += slopes[input] * utilities[input];
    for (let pair = 0; pair < folds.length; pair++) {
      sum -= folds[pair] * Math.abs(utilities[pairs[2 * pair]] - utilities[pairs[2 * pair + 1]]);
    }
    results[at] = sum;
  }
  return results;
}

export function logLoss(layout: Layout, point: Float64Array, sample: Sample, rows: Uint32Array): number {
  return logOdds(layout, point, sample, rows).reduce((sum, odds, at) => {
    const against = sample.correct[rows[at]] ? -odds : odds;
    return sum + sample.weights[rows[at]] * (Math.log1p(Math.exp(-Math.abs(odds))) + Math.max(0, against));
  }, 0);
}

/**
 * Adds the gradient of the given rows' weighted log loss, times `factor`. Nearly all of a fit's time is spent here, so
 * the forward and backward passes share one loop.
 */
export function addLossGradient(
  layout: Layout,
  point: Float64Array,
  { places, correct, weights, groups }: Sample,
  rows: Uint32Array,
  factor: number,
  gradient: Float64Array,
): void {
  const { inputs, pairs } = layout;
  const { slopes, folds } = slopesAndFolds(layout, point);
  const bias = biasAt(layout);
  const singles = singlesAt(layout);
  const utilities = new Float64Array(inputs);
  const rowSlopes = new Float64Array(inputs);
  const gaps = new Float64Array(folds.length);
  const gapGradient = new Float64Array(folds.length);
  const slopeGradient = new Float64Array(inputs);
  for (let next = 0; next < rows.length; next++) {
    const row = rows[next];
    readUtilities(places, row, point, utilities);
    const groupShift = bias + 1 + groups[row];
    let odds = point[bias] + point[groupShift];
    for (let input = 0; input < inputs; input++) {
      odds += slopes[input] * utilities[input];
      rowSlopes[input] = slopes[input];
    }
    for (let pair = 0; pair < folds.length; pair++) {
      const first = pairs[2 * pair];
      const second = pairs[2 * pair + 1];
      const difference = utilities[first] - utilities[second];
      const gap = Math.abs(difference);
      // The sign by division, since a branch here would be mispredicted half of the time.
      const shift = (folds[pair] * difference) / (gap + 1e-12);
      odds -= folds[pair] * gap;
      gaps[pair] = gap;
      rowSlopes[first] -= shift;
      rowSlopes[second] += shift;
    }
    const error = factor * weights[row] * (1 / (1 + Math.exp(-odds)) - correct[row]);
    gradient[bias] += error;
    gradient[groupShift] += error;
    for (let pair = 0; pair < folds.length; pair++) gapGradient[pair] += error * gaps[pair];
    for (let input = 0, at = row * inputs; input < inputs; input++, at++) {
      const knot = places[at] | 0;
      const pull = error * rowSlopes[input];
      const above = pull * (places[at] - knot);
      gradient[knot] += pull - above;
      gradient[knot + 1] += above;
      slopeGradient[input] += error * utilities[input];
    }
  }
  for (let input = 0; input < inputs; input++) gradient[singles + input] += slopeGradient[input];
  for (let at = 0, start = pairsAt(layout); at < pairs.length; at += 2) {
    const both = slopeGradient[pairs[at]] + slopeGradient[pairs[at + 1]];
    gradient[start + at] += (both - gapGradient[at / 2]) / 2;
    gradient[start + at + 1] += (both + gapGradient[at / 2]) / 2;
  }
}
