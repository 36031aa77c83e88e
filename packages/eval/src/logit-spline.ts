import { choleskySolver, isotonicRegression, sigmoid } from "@sureword/numeric";

/** Words of neighbouring scores, pooled: their place on some axis, their number, and how many are right. */
export interface Pools {
  readonly place: readonly number[];
  readonly words: readonly number[];
  readonly right: readonly number[];
}

/** Log-odds that rise piecewise linearly with the place. */
export interface LogitSpline {
  readonly knots: readonly number[];
  readonly heights: Float64Array;
  /** The effective number of parameters. */
  readonly freedom: number;
}

/** Keeps the order of scores visible after probabilities are rounded for output. */
const LEAST_SLOPE = 0.01;
/** A faint pull of each height toward 0, which keeps it finite where all words are right. */
const RIDGE = 2e-3;
/** A faint pull of each slope toward 0, which keeps it finite where the scores part right from wrong. */
const SLOPE_RIDGE = 0.02;

function locate(knots: readonly number[], place: number): [knot: number, share: number] {
  let knot = 0;
  while (knot < knots.length - 2 && place > knots[knot + 1]) knot++;
  return [knot, (place - knots[knot]) / (knots[knot + 1] - knots[knot])];
}

/** Beyond the knots the line goes on, but less and less steeply: no word was seen there. */
export function splineAt({ knots, heights }: LogitSpline, place: number): number {
  const inside = Math.min(Math.max(place, knots[0]), knots[knots.length - 1]);
  const [knot, share] = locate(knots, inside);
  const rise = heights[knot + 1] - heights[knot];
  return heights[knot] + share * rise + Math.asinh(((place - inside) * rise) / (knots[knot + 1] - knots[knot]));
}

/** The matrix of a penalty on each change of slope, for each unit of length that it has to happen in. */
function roughness(knots: readonly number[], stiffness: number): Float64Array {
  const size = knots.length;
  const span = knots[size - 1] - knots[0];
  const matrix = new Float64Array(size * size);
  function addSquare(first: number, terms: readonly number[], weight: number): void {
    for (const [i, left] of terms.entries()) {
      for (const [j, right] of terms.entries()) matrix[(first + i) * size + first + j] += weight * left * right;
    }
  }
  for (let knot = 0; knot < size; knot++) {
    addSquare(knot, [1], RIDGE);
    if (knot > 0) addSquare(knot - 1, [-1, 1], SLOPE_RIDGE);
    if (knot === 0 || knot === size - 1) continue;
    const [before, after] = [(knots[knot] - knots[knot - 1]) / span, (knots[knot + 1] - knots[knot]) / span];
    addSquare(knot - 1, [1 / before, -1 / before - 1 / after, 1 / after], stiffness / (before + after));
  }
  return matrix;
}

/** The log-likelihood's gradient and curvature in the heights. */
function likelihood(pools: Pools, cells: readonly [number, number][], heights: Float64Array): Float64Array[] {
  const size = heights.length;
  const gradient = new Float64Array(size);
  const curvature = new Float64Array(size * size);
  for (let pool = 0; pool < cells.length; pool++) {
    const [knot, share] = cells[pool];
    const probability = sigmoid(heights[knot] * (1 - share) + heights[knot + 1] * share);
    const residual = pools.right[pool] - pools.words[pool] * probability;
    const weight = pools.words[pool] * probability * (1 - probability);
    gradient[knot] += residual * (1 - share);
    gradient[knot + 1] += residual * share;
    curvature[knot * (size + 1)] += weight * (1 - share) ** 2;
    curvature[knot * (size + 1) + 1] += weight * share * (1 - share);
    curvature[knot * (size + 1) + size] += weight * share * (1 - share);
    curvature[(knot + 1) * (size + 1)] += weight * share ** 2;
  }
  return [gradient, curvature];
}

function madeRising(knots: readonly number[], heights: Float64Array, weights: Float64Array): Float64Array {
  const levelled = heights.map((height, knot) => height - LEAST_SLOPE * knots[knot]);
  return isotonicRegression(levelled, weights).map((height, knot) => height + LEAST_SLOPE * knots[knot]);
}

/** Penalised logistic regression by Newton's method. High stiffness gives a straight line, which is Platt's scaling. */
export function fitLogitSpline(pools: Pools, knots: readonly number[], stiffness: number): LogitSpline {
  const size = knots.length;
  const penalty = roughness(knots, stiffness);
  const cells = pools.place.map((place) => locate(knots, place));
  const heights = new Float64Array(size);
  for (let iteration = 0; ; iteration++) {
    const [gradient, curvature] = likelihood(pools, cells, heights);
    for (let cell = 0; cell < size * size; cell++) {
      gradient[Math.floor(cell / size)] -= penalty[cell] * heights[cell % size];
    }
    const solve = choleskySolver(
      curvature.map((value, cell) => value + penalty[cell]),
      size,
    );
    const step = solve(gradient);
    const longest = Math.max(...step.map(Math.abs));
    for (let knot = 0; knot < size; knot++) heights[knot] += step[knot] / Math.max(1, longest / 3);
    if (longest > 1e-3 && iteration < 40) continue;
    const leverage = heights.map((_, knot) => solve(curvature.subarray(knot * size, (knot + 1) * size))[knot]);
    const weights = heights.map((_, knot) => curvature[knot * (size + 1)] + RIDGE);
    return { knots, heights: madeRising(knots, heights, weights), freedom: leverage.reduce((sum, one) => sum + one) };
  }
}
