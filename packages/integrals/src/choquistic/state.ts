import type { Curve } from "@sureword/core";
import * as v from "valibot";

export type Interaction = { readonly first: number; readonly second: number; readonly index: number };

/**
 * logit P = bias + scale × C(u), where u holds each input's utility and C is a 2-additive Choquet integral:
 * C(u) = Σ shapley[i] u[i] − ½ Σ index × |u[first] − u[second]| (Grabisch, 1997).
 */
export type ChoquisticState = {
  readonly bias: number;
  readonly scale: number;
  readonly shapley: readonly number[];
  readonly interactions: readonly Interaction[];
  /** Each is level beyond its first and last knots. */
  readonly utilities: readonly Curve[];
  /** Each utility's mean in training, from which contributions are measured. */
  readonly typical: readonly number[];
  /** The regularisation that was used. */
  readonly penalty: number;
};

const ROUNDING = 1e-6;

function isCurve({ x, y }: Curve): boolean {
  return x.length > 0 && x.length === y.length && x.every((knot, at) => at === 0 || knot > x[at - 1]);
}

/** A 2-additive capacity is monotone exactly when each Shapley value covers half of its input's interactions. */
function isCapacity({ shapley, interactions }: ChoquisticState): boolean {
  const spare = [...shapley];
  for (const { first, second, index } of interactions) {
    spare[first] -= Math.abs(index) / 2;
    spare[second] -= Math.abs(index) / 2;
  }
  const total = shapley.reduce((sum, value) => sum + value, 0);
  return Math.abs(total - 1) < ROUNDING && spare.every((value) => value > -ROUNDING);
}

export function parseState(raw: unknown, inputs: number): ChoquisticState {
  const finite = v.pipe(v.number(), v.finite());
  const shares = v.array(v.pipe(finite, v.minValue(0), v.maxValue(1)));
  const input = v.pipe(finite, v.integer(), v.minValue(0), v.maxValue(inputs - 1));
  const schema = v.strictObject({
    bias: finite,
    scale: v.pipe(finite, v.minValue(0)),
    shapley: v.pipe(shares, v.length(inputs)),
    interactions: v.array(v.strictObject({ first: input, second: input, index: finite })),
    utilities: v.pipe(v.array(v.strictObject({ x: shares, y: shares })), v.length(inputs)),
    typical: v.pipe(shares, v.length(inputs)),
    penalty: v.pipe(finite, v.minValue(0)),
  });
  const parsed = v.safeParse(schema, raw, { abortEarly: true });
  if (!parsed.success) throw new Error(`${v.getDotPath(parsed.issues[0]) ?? "state"}: ${parsed.issues[0].message}`);
  const state = parsed.output;
  if (!state.utilities.every(isCurve)) throw new Error("expected each utility to have rising knots, one height each");
  if (state.interactions.some(({ first, second }) => first >= second)) {
    throw new Error("expected each interaction to name two inputs, the lower first");
  }
  if (!isCapacity(state)) throw new Error("expected Shapley values and interactions that make a monotone capacity");
  return state;
}
