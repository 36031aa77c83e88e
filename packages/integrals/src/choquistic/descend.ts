import { addLossGradient, biasAt, type Layout, shiftsAt, singlesAt } from "./objective.js";
import { addPenalty } from "./penalty.js";
import type { Sample } from "./sample.js";

/** A model on its way to being fitted. */
export interface Draft {
  readonly layout: Layout;
  readonly point: Float64Array;
}

export interface Descent {
  /** In random order. */
  readonly rows: Uint32Array;
  readonly penalty: number;
  readonly steps: number;
  random(): number;
}

const BATCH = 256;
const RATES = { height: 0.025, bias: 0.05, weight: 0.075 } as const;
const WARM_UP_STEPS = 10;
const [MOMENTUM, MEMORY] = [0.9, 0.99];

/**
 * Projected Adam (Kingma and Ba, 2015) on small batches, with a rate that falls to zero. On a hundred thousand words
 * it needs about three passes to reach what a quasi-Newton method reaches in sixty.
 */
export function descend({ layout, point: start }: Draft, sample: Sample, descent: Descent): Draft {
  const { rows, penalty, steps } = descent;
  const point = start.slice();
  const [gradient, mean, square] = [0, 1, 2].map(() => new Float64Array(point.length));
  const bias = biasAt(layout);
  const singles = singlesAt(layout);
  const batches = Math.ceil(rows.length / BATCH);
  const firstBatch = Math.floor(descent.random() * batches);
  const edge = (batch: number): number => Math.floor((batch * rows.length) / batches);
  for (let step = 1; step <= steps; step++) {
    const batch = (firstBatch + step) % batches;
    addLossGradient(layout, point, sample, rows.subarray(edge(batch), edge(batch + 1)), batches, gradient.fill(0));
    addPenalty(layout, point, penalty, gradient);
    const schedule = Math.min(step / WARM_UP_STEPS, (steps + 1 - step) / steps);
    const pace = (schedule * Math.sqrt(1 - MEMORY ** step)) / (1 - MOMENTUM ** step);
    for (let at = 0; at < point.length; at++) {
      mean[at] += (1 - MOMENTUM) * (gradient[at] - mean[at]);
      square[at] += (1 - MEMORY) * (gradient[at] * gradient[at] - square[at]);
      const move = (pace * mean[at]) / (Math.sqrt(square[at]) + 1e-9);
      if (at < bias) point[at] = Math.min(1, Math.max(0, point[at] - RATES.height * move));
      else if (at >= singles) point[at] = Math.max(0, point[at] - RATES.weight * move);
      else point[at] -= RATES.bias * move;
    }
  }
  return { layout, point };
}

/** The draft as it applies to a new group: the rows' mean shift goes into the bias. */
export function withoutShifts({ layout, point: shifted }: Draft, { groups, rows }: Sample): Draft {
  const first = shiftsAt(layout);
  const point = shifted.slice().fill(0, first, singlesAt(layout));
  for (let row = 0; row < rows; row++) point[biasAt(layout)] += shifted[first + groups[row]] / rows;
  return { layout, point };
}
