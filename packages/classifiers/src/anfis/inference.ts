/**
 * A first-order Takagi-Sugeno system on a grid of two generalised bells an input (Jang, 1993). Bit i of a rule's number
 * says which bell of input i it uses. Normalised firing strengths are products of each bell's share of its own input's
 * membership, so no rule is ever normalised by itself.
 */
export interface FuzzySystem {
  readonly inputs: number;
  /** For each input and each of its bells, 1 / (1 + |(x - c) / a|^2b): log a, log b and c. */
  readonly premises: Float64Array;
  /** For each rule: a weight for each input, then a constant. */
  readonly consequents: Float64Array;
}

/** Inputs stored row after row, and a target for each row. */
export interface Sample {
  readonly table: Float64Array;
  readonly targets: Float64Array;
}

export const PREMISES_AN_INPUT = 6;

/** Gives the upper bell's share of an input's membership. `slopes`, if given, gets its derivatives in the premises. */
export function upperShares({
  premises,
}: FuzzySystem): (input: number, value: number, slopes?: Float64Array) => number {
  const exponentials = premises.map(Math.exp);
  function steepness(at: number, value: number, slopes?: Float64Array): number {
    const offset = value - premises[at + 2];
    const exponent = 2 * exponentials[at + 1];
    const logarithm = Math.min(300, exponent * (Math.log(Math.abs(offset) + 1e-300) - premises[at]));
    const power = Math.exp(logarithm);
    if (slopes) {
      slopes[at] = -exponent * power;
      slopes[at + 1] = logarithm * power;
      slopes[at + 2] = offset === 0 ? 0 : (-exponent * power) / offset;
    }
    return 1 + power;
  }
  return (input, value, slopes) => {
    const at = input * PREMISES_AN_INPUT;
    const lower = steepness(at, value, slopes);
    const total = lower + steepness(at + 3, value, slopes);
    const share = lower / total;
    for (let part = 0; slopes && part < 3; part++) {
      slopes[at + part] *= (1 - share) / total;
      slopes[at + 3 + part] *= -share / total;
    }
    return share;
  };
}

/**
 * The output for each row. With `backward`, also adds the gradient of half the squared error in the premises.
 * The rules' outputs are blended one input at a time, as the leaves of a binary tree, and the gradient walks back down
 * it. The loop is long because both walks share their buffers.
 */
export function infer(
  system: FuzzySystem,
  table: Float64Array,
  backward?: { readonly targets: Float64Array; readonly gradient: Float64Array },
): Float64Array {
  const { inputs, consequents } = system;
  const rules = 1 << inputs;
  const upperShare = upperShares(system);
  const slopes = backward && new Float64Array(system.premises.length);
  const [blends, reach, shares] = [new Float64Array(2 * rules), new Float64Array(2 * rules), new Float64Array(inputs)];
  const outputs = new Float64Array(table.length / inputs);
  for (let row = 0; row < outputs.length; row++) {
    for (let rule = 0, at = 0; rule < rules; rule++) {
      let sum = 0;
      for (let input = 0; input < inputs; input++) sum += consequents[at++] * table[row * inputs + input];
      blends[rules + rule] = sum + consequents[at++];
    }
    for (let input = 0; input < inputs; input++) {
      shares[input] = upperShare(input, table[row * inputs + input], slopes);
      for (let node = rules >> (input + 1); node < rules >> input; node++) {
        blends[node] = blends[2 * node] + shares[input] * (blends[2 * node + 1] - blends[2 * node]);
      }
    }
    outputs[row] = blends[1];
    if (!backward || !slopes) continue;
    reach[1] = blends[1] - backward.targets[row];
    for (let input = inputs - 1; input >= 0; input--) {
      let pull = 0;
      for (let node = rules >> (input + 1); node < rules >> input; node++) {
        pull += reach[node] * (blends[2 * node + 1] - blends[2 * node]);
        reach[2 * node] = reach[node] * (1 - shares[input]);
        reach[2 * node + 1] = reach[node] * shares[input];
      }
      for (let at = input * PREMISES_AN_INPUT; at < (input + 1) * PREMISES_AN_INPUT; at++) {
        backward.gradient[at] += pull * slopes[at];
      }
    }
  }
  return outputs;
}
