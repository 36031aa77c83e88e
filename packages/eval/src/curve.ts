import type { Curve } from "@sureword/core";

/** Reads a piecewise-linear curve at each value. It is level beyond its ends, and NaN stays NaN. */
export function interpolate(curve: Curve, values: Float64Array): Float64Array {
  const x = Float64Array.from(curve.x);
  const y = Float64Array.from(curve.y);
  const last = x.length - 1;
  const slopes = x.map((_, knot) => (knot < last ? (y[knot + 1] - y[knot]) / (x[knot + 1] - x[knot]) : 0));

  // Equal cells, each with the first knot that a value in it can follow, leave little or nothing to search.
  const cells = Math.min(2048, values.length);
  const scale = cells / (x[last] - x[0]);
  const firstKnot = new Uint32Array(cells + 2);
  for (let knot = 1; knot < last; knot++) firstKnot[Math.floor((x[knot] - x[0]) * scale) + 1]++;
  for (let cell = 0; cell <= cells; cell++) firstKnot[cell + 1] += firstKnot[cell];

  const result = new Float64Array(values.length);
  const [lowest, highest] = [x[0], x[last]];
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (value > lowest && value < highest) {
      const cell = ((value - lowest) * scale) | 0;
      let knot = firstKnot[cell];
      for (let upper = firstKnot[cell + 1]; knot < upper; ) {
        const middle = (knot + upper + 1) >> 1;
        if (x[middle] <= value) knot = middle;
        else upper = middle - 1;
      }
      result[row] = y[knot] + slopes[knot] * (value - x[knot]);
    } else if (value >= highest) result[row] = y[last];
    else result[row] = value <= lowest ? y[0] : Number.NaN;
  }
  return result;
}

export function isIncreasing(values: unknown): values is number[] {
  return (
    Array.isArray(values) &&
    values.every((value, index) => Number.isFinite(value) && (index === 0 || value > values[index - 1]))
  );
}

/** Whether a value from a model file is a curve whose heights lie in [0, 1]. */
export function isUnitCurve(raw: unknown): raw is Curve {
  const { x, y } = Object(raw);
  return (
    isIncreasing(x) &&
    x.length > 0 &&
    Array.isArray(y) &&
    y.length === x.length &&
    y.every((height) => typeof height === "number" && height >= 0 && height <= 1)
  );
}
