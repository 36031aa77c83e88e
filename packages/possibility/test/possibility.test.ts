import { checkAggregator } from "@sureword/core";
import { interaction, possibilityMeasure, shapley } from "@sureword/fuzzy-measures";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { choquetByLevels, expectClose, holds, randomRows, sum } from "../../fuzzy-measures/test/definitions.js";
import { table, trained } from "../../integrals/test/fitting.js";
import plugin, {
  adaptive,
  agreementOf,
  conjunctive,
  disjunctive,
  toPignistic,
  toPossibility,
  toProbability,
} from "../src/index.js";

describe("transforms", () => {
  test("a class is as possible as the sum of the probabilities at most its own", () => {
    expectClose(toPossibility([0.2, 0.5, 0.3]), [0.2, 1, 0.5]);
    expectClose(toPossibility([0.2, 0.6, 0.2, 0]), [0.4, 1, 0.4, 0]);
    expectClose(toPossibility([0.5, 0.5]), [1, 1]);
  });

  test("the inverse gives the probabilities back, and no set is less possible than probable", () => {
    const counts = fc.array(fc.nat(5), { minLength: 1, maxLength: 6 }).filter((drawn) => sum(drawn) > 0);
    holds(
      fc.property(counts, (drawn) => {
        const probabilities = drawn.map((count) => count / sum(drawn));
        const possibilities = toPossibility(probabilities);
        expectClose(toProbability(possibilities), probabilities);
        possibilityMeasure(possibilities).values.forEach((possibility, set) => {
          expect(possibility + 1e-12).toBeGreaterThan(sum(probabilities.filter((_, bit) => set & (1 << bit))));
        });
      }),
    );
  });

  test("pignistic probabilities share each rise among the classes above it", () => {
    expectClose(toPignistic([0.3, 1, 0.7]), [0.1, 0.1 + 0.2 + 0.3, 0.1 + 0.2]);
  });

  test.each([
    [() => toPossibility([0.5, 0.4]), /sum to 1/],
    [() => toPossibility([1.5, -0.5]), /from 0 to 1, got 1.5/],
    [() => toPossibility([]), /at least one class/],
    [() => toProbability([0.5, 0.2]), /possibility 1/],
    [() => toProbability([1, 0.9]), /toPignistic takes any/],
    [() => adaptive([[1, 0], [1]]), /2 classes in each/],
    [() => adaptive([]), /at least one/],
  ])("refuse bad input: %#", (call, message) => {
    expect(call).toThrow(message);
  });
});

describe("fusion rules", () => {
  test("of sources that partly agree", () => {
    const sources = [
      [1, 0.4, 0.1, 0],
      [0.2, 0.5, 1, 0.3],
    ];
    expect(agreementOf(sources)).toBe(0.4);
    expectClose(conjunctive(sources), [0.5, 1, 0.25, 0]);
    expectClose(disjunctive(sources), [1, 0.5, 1, 0.3]);
    expectClose(adaptive(sources), [0.6, 1, 0.6, 0.3]);
  });

  test.each([conjunctive, disjunctive, adaptive])("fall back on the maximum in total conflict: %#", (rule) => {
    expectClose(
      rule([
        [1, 0, 0],
        [0, 1, 0.5],
      ]),
      [1, 1, 0.5],
    );
  });
});

describe("aggregators", () => {
  test.each(plugin.aggregators)("$name obeys the laws", (aggregator) => {
    expect(() => checkAggregator(aggregator)).not.toThrow();
  });

  // 0.9 gives (1, 0.1) to correct and wrong, 0.4 gives (0.4, 1), and they agree to 0.4.
  test.each([
    ["conjunctive", conjunctive, (1 + 1 - 0.25) / 2],
    ["disjunctive", disjunctive, (1 + 1 - 1) / 2],
    ["adaptive", adaptive, (1 + 1 - 0.6) / 2],
  ])("%s scores by its rule over two classes", (name, rule, expected) => {
    expectClose(trained(plugin, name, table([[0, 0]])).score([0.9, 0.4]), [expected]);
    const rows = [...randomRows(50, 3, 1), [0, 1, 1], [0.5, 0.5, 0.5], [0.5, 0.2, 0]];
    const fused = rows.map((row) => rule(row.map((measure) => toPossibility([measure, 1 - measure]))));
    expectClose(
      trained(plugin, name, table(rows)).score(...rows),
      fused.map(([correct, wrong]) => (1 + correct - wrong) / 2),
    );
  });

  test("choquet-possibility integrates over the possibilities of the reliabilities", () => {
    // The reliabilities 0.75, 1 and 0.25 are the shares 3/8, 4/8 and 1/8.
    const train = table([
      [0, 1, 0],
      [1, 1, 0],
      [1, 1, 0],
      [1, 1, 1],
    ]);
    const { score, explain } = trained(plugin, "choquet-possibility", train);
    const measure = possibilityMeasure([0.5, 1, 0.125]);
    const rows = randomRows(20, 3, 1);
    expectClose(score([0.6, 0.2, 1]), [0.2 + 0.4 * 0.5 + 0.4 * 0.125]);
    expectClose(
      score(...rows),
      rows.map((row) => choquetByLevels(measure.values, row)),
    );
    expectClose([explain().importance, explain().interaction], [shapley(measure), interaction(measure)]);
  });
});
