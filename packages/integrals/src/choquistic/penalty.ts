import { type Layout, shiftsAt, singlesAt } from "./objective.js";

/** In nats of the whole training set's loss, so the penalty matters less as the data grow. */
const COSTS = { rise: 1, bend: 10, anchor: 0.05, single: 0.5, pair: 1, shift: 150 } as const;

/**
 * Adds the gradient of the penalty, and gives its value. It charges for each weight, and for each utility's rises and
 * bends. The anchor's charge does not grow with `strength`, so a strong penalty leaves a plain calibration of it.
 */
export function addPenalty(layout: Layout, point: Float64Array, strength: number, gradient: Float64Array): number {
  const { inputs, offsets, anchor } = layout;
  let total = 0;
  for (let input = 0; input < inputs; input++) {
    const own = input === anchor ? Math.min(strength, 1) : strength;
    // Scaled so that one curve costs the same however many knots draw it.
    const cells = (offsets[input + 1] - offsets[input] - 1) / 8;
    const [riseCost, bendCost] = [own * COSTS.rise * cells, own * COSTS.bend * cells ** 3];
    for (let knot = offsets[input] + 1; knot < offsets[input + 1]; knot++) {
      const rise = point[knot] - point[knot - 1];
      total += riseCost * rise ** 2;
      gradient[knot] += 2 * riseCost * rise;
      gradient[knot - 1] -= 2 * riseCost * rise;
      if (knot + 1 === offsets[input + 1]) continue;
      const bend = point[knot + 1] - point[knot] - rise;
      total += bendCost * bend ** 2;
      gradient[knot - 1] += 2 * bendCost * bend;
      gradient[knot] -= 4 * bendCost * bend;
      gradient[knot + 1] += 2 * bendCost * bend;
    }
  }
  const singles = singlesAt(layout);
  for (let at = shiftsAt(layout); at < singles; at++) {
    total += COSTS.shift * point[at] ** 2;
    gradient[at] += 2 * COSTS.shift * point[at];
  }
  for (let at = singles; at < point.length; at++) {
    const cost =
      at === singles + anchor ? COSTS.anchor : strength * (at < singles + inputs ? COSTS.single : COSTS.pair);
    total += cost * point[at] ** 2;
    gradient[at] += 2 * cost * point[at];
  }
  return total;
}
