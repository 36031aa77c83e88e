// Results of kappalab and Rfmtool, for both packages: the fits are judged through the integral.
import { readFileSync } from "node:fs";
import * as measures from "@sureword/fuzzy-measures";
import { describe, expect, test } from "vitest";
import { sharedPath } from "../../../test/support/shared.js";
import { columnsOf, expectClose, expectMonotone } from "../../fuzzy-measures/test/definitions.js";
import { choquet, choquetColumns, sipos, siposColumns, sugeno } from "../src/index.js";

const reference = JSON.parse(readFileSync(sharedPath("oracles", "capacities.json"), "utf8"));

function meanError(fitted, { x, y }, power) {
  return x.reduce((sum, row, index) => sum + Math.abs(choquet(fitted, row) - y[index]) ** power, 0) / x.length;
}

function expectValid(fitted, order, leastRise = 0) {
  expectMonotone(fitted, leastRise);
  expect(measures.additivityOrder(measures.capacity(fitted.values))).toBeLessThanOrEqual(order);
}

/** The same capacity in each form that can hold it. */
function formsOf({ mu, mobius, n, properties }) {
  const terms = mobius
    .map((coefficient, set) => ({ members: [...Array(n).keys()].filter((bit) => set & (1 << bit)), coefficient }))
    .filter((term) => Math.abs(term.coefficient) > 1e-13);
  const forms = [measures.capacity(mu), measures.mobiusCapacity(mobius), measures.kAdditive(n, terms)];
  if (properties.symmetric)
    forms.push(measures.cardinal(Array.from({ length: n + 1 }, (_, size) => mu[2 ** size - 1])));
  return forms;
}

test.each(reference.capacities)("capacity $id, in every form", (entry) => {
  for (const form of formsOf(entry)) {
    const got = {
      mu: measures.toCapacity(form).values,
      mobius: measures.mobius(form).values,
      conjugate: measures.conjugate(form).values,
      shapley: measures.shapley(form),
      banzhaf: measures.banzhaf(form),
      pairInteraction: measures.interaction(form),
      interaction: measures.subsetInteractions(form),
      banzhafInteraction: measures.banzhafInteractions(form),
      orness: measures.orness(form),
      veto: measures.veto(form),
      favor: measures.favour(form),
      variance: measures.variance(form),
      entropyNormalized: measures.normalizedEntropy(form),
      ...(entry.entropyNats === null ? {} : { entropyNats: measures.entropy(form) }),
    };
    for (const [field, value] of Object.entries(got)) expectClose(value, entry[field], `${form.form} ${field}`);
    for (const { k, mu, monotone } of entry.truncations) {
      const truncated = measures.truncate(form, k);
      expectClose(truncated.values, mu, `${form.form} truncation`);
      expect(truncated.monotone).toBe(monotone);
    }
    expect({
      additive: measures.isAdditive(form),
      balanced: measures.isBalanced(form),
      selfdual: measures.isSelfDual(form),
      subadditive: measures.isSubadditive(form),
      superadditive: measures.isSuperadditive(form),
      submodular: measures.isSubmodular(form),
      supermodular: measures.isSupermodular(form),
      symmetric: measures.isSymmetric(form),
      kmaxitive: measures.maxitivityOrder(form),
      // The constructor would have thrown otherwise.
      monotone: true,
      normalized: measures.isNormalized(form),
      additivityOrder: measures.additivityOrder(form),
    }).toEqual(entry.properties);
    const { x, ...expected } = entry.integrals;
    x.forEach((row, index) => {
      expectClose(choquet(form, row), expected.choquet[index], "choquet");
      expectClose(sipos(form, row), expected.sipos[index], "sipos");
      if (expected.sugeno[index] !== null) expectClose(sugeno(form, row), expected.sugeno[index], "sugeno");
    });
    expectClose(choquetColumns(form, columnsOf(x)), expected.choquet, "choquetColumns");
    expectClose(siposColumns(form, columnsOf(x)), expected.sipos, "siposColumns");
  }
});

test.each(reference.lambdaMeasures)("λ-measure $id", ({ densities, lambda, mu }) => {
  expectClose(measures.sugenoLambda(densities), lambda);
  expectClose(measures.lambdaMeasure(densities).values, mu);
});

describe.each(reference.fits)("fit $id", (entry) => {
  const columns = columnsOf(entry.x);
  const targets = Float64Array.from(entry.y);

  test.each(entry.leastSquares)("least squares of order $k", ({ k, optimum }) => {
    const fitted = measures.fitLeastSquares(columns, targets, { order: k });
    expectValid(fitted, k);
    expect(fitted.converged).toBe(true);
    expectClose([meanError(fitted, entry, 2), fitted.error], [optimum.mse, optimum.mse], "mse", 1e-11);
    if (optimum.fullRank) expectClose(fitted.values, optimum.mu, "mu", 1e-4);
  });

  test.each(entry.leastAbsolute)("least absolute deviation of order $k", async ({ k, optimum }) => {
    const fitted = await measures.fitLeastAbsolute(columns, targets, { order: k });
    expectValid(fitted, k);
    expect(fitted.converged).toBe(true);
    expectClose([meanError(fitted, entry, 1), fitted.error], [optimum.mae, optimum.mae]);
  });

  test.each(entry.heuristic)("heuristic over $passes passes", ({ alpha, passes, mu, mse }) => {
    const fitted = measures.fitHeuristic(columns, targets, { rate: alpha, passes, stopEarly: false });
    expectClose(fitted.values, mu, "mu");
    expectClose(fitted.error, mse, "mse");
  });
});

test.each(reference.preferenceFits)("preferences $id", async ({ k, epsilon, preferences, minVariance, maxMargin }) => {
  const options = { order: k, leastRise: epsilon };
  const even = measures.fitMinimumVariance(preferences, options);
  expectValid(even, k, epsilon - 1e-11);
  expectClose(even.values, minVariance.mu, "mu");
  expectClose(even.variance, minVariance.variance, "variance");
  const wide = await measures.fitMaximumMargin(preferences, options);
  expectValid(wide, k, epsilon - 1e-11);
  const slacks = preferences.map(({ better, worse, margin }) => choquet(wide, better) - choquet(wide, worse) - margin);
  expectClose([Math.min(...slacks), wide.extraMargin], [maxMargin.extraMargin, maxMargin.extraMargin], "margin");
  expect([even.converged, wide.converged]).toEqual([true, true]);
});
