import { choleskySolver } from "@sureword/numeric";
import { addProduct, matrix, transposed } from "../matrix.js";
import { type FuzzySystem, type Sample, upperShares } from "./inference.js";

/** Rows whose products are summed together. */
const BLOCK = 32;

/** Multiplies each of the first `known` numbers by each factor, and lays the results end to end in their place. */
function spread(numbers: Float64Array, known: number, factors: Float64Array): void {
  for (let factor = factors.length - 1; factor >= 0; factor--) {
    const [scale, start] = [factors[factor], factor * known];
    for (let at = 0; at < known; at++) numbers[start + at] = numbers[at] * scale;
  }
}

/**
 * The sums that the normal equations are made of. The product of two rules' strengths depends only on how many of the
 * two use each input's upper bell, so 3^n sums stand for 4^n pairs. Base-3 digit i of a pattern is that count.
 */
function patternSums(system: FuzzySystem, { table, targets }: Sample): [pairs: Float64Array, moments: Float64Array] {
  const { inputs } = system;
  const [terms, patterns, rules] = [inputs + 1, 3 ** inputs, 1 << inputs];
  const termPairs = (terms * (terms + 1)) / 2;
  const upperShare = upperShares(system);
  const pairs = matrix(new Float64Array(termPairs * patterns), termPairs, patterns);
  const moments = matrix(new Float64Array(rules * terms), rules, terms);
  const widths = [terms, termPairs, rules, patterns];
  const blocks = widths.map((width) => new Float64Array(BLOCK * width));
  const slots = Array.from({ length: BLOCK }, (_, slot) => blocks.map((all, at) => all.subarray(slot * widths[at])));
  const [shares, sharePairs] = [new Float64Array(2), new Float64Array(3)];

  function describe(row: number, [values, valuePairs, strengths, strengthPairs]: readonly Float64Array[]): void {
    values[inputs] = 1;
    strengthPairs[0] = 1;
    strengths[0] = targets[row];
    for (let input = 0, known = 1; input < inputs; input++, known *= 3) {
      values[input] = table[row * inputs + input];
      shares[1] = upperShare(input, values[input]);
      shares[0] = 1 - shares[1];
      for (let uppers = 0; uppers < 3; uppers++) sharePairs[uppers] = shares[uppers >> 1] * shares[(uppers + 1) >> 1];
      spread(strengths, 1 << input, shares);
      spread(strengthPairs, known, sharePairs);
    }
    for (let first = 0, at = 0; first < terms; first++) {
      for (let second = 0; second <= first; second++) valuePairs[at++] = values[first] * values[second];
    }
  }

  for (let first = 0; first < targets.length; first += BLOCK) {
    const count = Math.min(BLOCK, targets.length - first);
    for (let slot = 0; slot < count; slot++) describe(first + slot, slots[slot]);
    const [values, valuePairs, strengths, strengthPairs] = blocks.map((all, at) => matrix(all, count, widths[at]));
    addProduct(pairs, transposed(valuePairs), strengthPairs);
    addProduct(moments, transposed(strengths), values);
  }
  return [pairs.values, moments.values];
}

/**
 * The least-squares half of hybrid learning. The ridge pulls each rule toward the mean of all rules, so a rule that few
 * words fire falls back on plain linear regression.
 */
export function fitConsequents(system: FuzzySystem, sample: Sample, ridge: number): Float64Array {
  const [terms, patterns, rules] = [system.inputs + 1, 3 ** system.inputs, 1 << system.inputs];
  const [pairs, moments] = patternSums(system, sample);
  const digits = Array.from({ length: rules }, (_, rule) => Number.parseInt(rule.toString(2), 3));
  const size = rules * terms;
  const gram = new Float64Array(size * size);
  for (let row = 0; row < size; row++) {
    for (let column = 0; column <= row; column++) {
      const [first, second] = [Math.max(row % terms, column % terms), Math.min(row % terms, column % terms)];
      const pattern = digits[Math.floor(row / terms)] + digits[Math.floor(column / terms)];
      const penalty = first === second ? Number(row === column) - 0.999 / rules : 0;
      gram[row * size + column] = pairs[((first * (first + 1)) / 2 + second) * patterns + pattern] + ridge * penalty;
    }
  }
  return choleskySolver(gram, size)(moments);
}
