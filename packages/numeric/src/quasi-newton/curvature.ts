/** One step, and the change in the gradient over it. */
export interface Correction {
  readonly step: Float64Array;
  readonly change: Float64Array;
}

function dotOver(free: Uint32Array, left: Float64Array, right: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < free.length; at++) sum += left[free[at]] * right[free[at]];
  return sum;
}

function addOver(free: Uint32Array, target: Float64Array, factor: number, source: Float64Array): void {
  for (let at = 0; at < free.length; at++) target[free[at]] += factor * source[free[at]];
}

/**
 * The quasi-Newton direction within the free variables, by the two-loop recursion (Nocedal, 1980). A correction that
 * shows no positive curvature there is passed over. With none left, it is the steepest descent, of length at most 1.
 */
export function descentDirection(
  gradient: Float64Array,
  corrections: readonly Correction[],
  free: Uint32Array,
): Float64Array {
  const direction = new Float64Array(gradient.length);
  addOver(free, direction, -1, gradient);
  const used: (Correction & { curvature: number; share: number })[] = [];
  let scale = 1 / Math.max(1, Math.sqrt(dotOver(free, gradient, gradient)));
  for (const { step, change } of corrections.toReversed()) {
    const curvature = dotOver(free, step, change);
    const changeSquared = dotOver(free, change, change);
    if (!(curvature > Number.EPSILON * changeSquared)) continue;
    if (used.length === 0) scale = curvature / changeSquared;
    const share = dotOver(free, step, direction) / curvature;
    addOver(free, direction, -share, change);
    used.push({ step, change, curvature, share });
  }
  for (const index of free) direction[index] *= scale;
  for (const { step, change, curvature, share } of used.reverse()) {
    addOver(free, direction, share - dotOver(free, change, direction) / curvature, step);
  }
  return direction;
}
