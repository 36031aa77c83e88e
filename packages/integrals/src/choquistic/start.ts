import type { Draft } from "./descend.js";
import { singlesAt } from "./objective.js";
import type { Sample } from "./sample.js";

const MOST_ROWS = 20_000;
const PRIOR_ROWS = 20;
/** The span of log-odds that a starting utility's [0, 1] stands for. */
const SPAN = 6;

const logit = (probability: number): number => Math.log(probability / (1 - probability));

/** Each utility starts as its input's own log-odds. The input that tells most by itself is the anchor. */
export function startingDraft(sample: Sample, rows: Uint32Array, offsets: readonly number[]): Draft {
  const inputs = offsets.length - 1;
  const [seen, right] = [0, 1].map(() => new Float64Array(offsets[inputs]));
  const used = rows.subarray(0, MOST_ROWS);
  let correctRows = 0;
  for (const row of used) {
    correctRows += sample.correct[row];
    for (let at = row * inputs; at < (row + 1) * inputs; at++) {
      const nearest = (sample.places[at] + 0.5) | 0;
      seen[nearest]++;
      right[nearest] += sample.correct[row];
    }
  }
  const base = (correctRows + 1) / (used.length + 2);
  const shifts = sample.largeGroups + 1;
  const point = new Float64Array(offsets[inputs] + 1 + shifts + inputs).fill(1, -inputs);
  const gains = new Array<number>(inputs).fill(0);
  for (let input = 0; input < inputs; input++) {
    for (let knot = offsets[input]; knot < offsets[input + 1]; knot++) {
      const rate = (right[knot] + PRIOR_ROWS * base) / (seen[knot] + PRIOR_ROWS);
      point[knot] = Math.min(1, Math.max(0, 0.5 + (logit(rate) - logit(base)) / SPAN));
      gains[input] +=
        right[knot] * Math.log(rate / base) + (seen[knot] - right[knot]) * Math.log((1 - rate) / (1 - base));
    }
  }
  const layout = { inputs, offsets, shifts, pairs: new Int32Array(0), anchor: gains.indexOf(Math.max(...gains)) };
  point[offsets[inputs]] = logit(base);
  point[singlesAt(layout) + layout.anchor] = SPAN / 2;
  return { layout, point };
}
