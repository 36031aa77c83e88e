import { seededRandom } from "@sureword/core";
import { expect, it } from "vitest";
import { fitConsequents } from "../src/anfis/consequents.js";
import { infer } from "../src/anfis/inference.js";
import { crossEntropy, toChances } from "../src/links.js";
import { BATCH, makeNetwork, weightCount } from "../src/mlp/network.js";

const random = seededRandom(11);
const draw = (length) => Float64Array.from({ length }, () => 2 * random() - 1);
const [INPUTS, ROWS] = [3, BATCH];
const table = draw(INPUTS * ROWS);
const targets = draw(ROWS).map((value) => Number(value > 0));
const system = { inputs: INPUTS, premises: draw(6 * INPUTS), consequents: draw(8 * (INPUTS + 1)) };

function finiteDifferences(loss, point) {
  return point.map((value, at) => (loss(point.with(at, value + 1e-6)) - loss(point.with(at, value - 1e-6))) / 2e-6);
}

function expectClose(got, expected) {
  expect(got).toHaveLength(expected.length);
  for (const [at, value] of expected.entries()) expect(got[at]).toBeCloseTo(value, 5);
}

function halfSquaredError(changes) {
  const outputs = infer({ ...system, ...changes }, table);
  return outputs.reduce((sum, output, row) => sum + (output - targets[row]) ** 2 / 2, 0);
}

it("mlp's gradient matches finite differences", () => {
  const widths = [INPUTS, 5, 4, 1];
  const [weights, correct] = [draw(weightCount(widths)), Uint8Array.from(targets)];
  const { backpropagate, gradient } = makeNetwork(widths, weights);
  backpropagate(table, correct, Uint32Array.from(correct.keys()).reverse());
  expectClose(
    gradient,
    finiteDifferences((point) => crossEntropy(toChances(makeNetwork(widths, point).logits(table)), correct), weights),
  );
});

it("anfis's gradient matches finite differences", () => {
  const gradient = new Float64Array(system.premises.length);
  infer(system, table, { targets, gradient });
  expectClose(
    gradient,
    finiteDifferences((premises) => halfSquaredError({ premises }), system.premises),
  );
});

it("anfis's consequents leave no slope in the squared error", () => {
  const best = fitConsequents(system, { table, targets }, 1e-12);
  expectClose(
    finiteDifferences((consequents) => halfSquaredError({ consequents }), best),
    new Float64Array(32),
  );
});

it("anfis gives Jang's weighted mean of the rules", () => {
  const row = [...table.subarray(0, INPUTS)];
  const bell = (x, [logA, logB, c]) => 1 / (1 + Math.abs((x - c) / Math.exp(logA)) ** (2 * Math.exp(logB)));
  let [weighted, total] = [0, 0];
  for (let rule = 0; rule < 8; rule++) {
    const strength = row.reduce(
      (all, x, i) => all * bell(x, system.premises.subarray(6 * i + 3 * ((rule >> i) & 1))),
      1,
    );
    weighted += strength * [...row, 1].reduce((sum, x, i) => sum + x * system.consequents[4 * rule + i], 0);
    total += strength;
  }
  expect(infer(system, table)[0]).toBeCloseTo(weighted / total, 12);
});
