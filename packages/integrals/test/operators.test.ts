import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  additive,
  capacity,
  conjugate,
  mobius,
  owaCapacity,
  randomCapacity,
  twoAdditive,
} from "@sureword/fuzzy-measures";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { kernelFiles } from "../../../scripts/kernels.mjs";
import { root } from "../../../test/support/shared.js";
import {
  anyCapacity,
  choquetByLevels,
  columnsOf,
  expectClose,
  holds,
  randomRows,
  range,
  sum,
} from "../../fuzzy-measures/test/definitions.js";
import * as integrals from "../src/index.js";

const { choquet, choquetColumns, choquetParts, sipos, sugeno } = integrals;

/** Quarters from −2 to 2, so that ties are common. */
const anyRow = (size) =>
  fc.array(
    fc.integer({ min: -8, max: 8 }).map((value) => value / 4),
    { minLength: size, maxLength: size },
  );
const anyCase = anyCapacity.chain((source) => fc.tuple(fc.constant(source), anyRow(source.size), anyRow(source.size)));
const always = (check) => holds(fc.property(anyCase, (drawn) => check(...drawn)));

describe("identities", () => {
  test("the forms agree: by level sets, and as Möbius terms times minima", () => {
    always((source, row) => {
      const terms = mobius(source);
      const minimumIn = (set) => Math.min(...row.filter((_, bit) => set & (1 << bit)));
      const byTerms = sum(terms.values.map((term, set) => (set === 0 ? 0 : term * minimumIn(set))));
      for (const form of [source, terms, capacity(source.values)]) {
        expectClose(
          [choquet(form, row), choquetColumns(form, columnsOf([row]))],
          [choquetByLevels(source.values, row), byTerms],
        );
      }
    });
  });

  test("the Choquet integral adds over rows that rank the criteria alike", () => {
    always((source, row, other) => {
      const rising = other.toSorted((left, right) => left - right);
      const alike = row.map((value) => rising[row.filter((lower) => lower < value).length]);
      const total = row.map((value, index) => value + alike[index]);
      expectClose(choquet(source, total), choquet(source, row) + choquet(source, alike));
    });
  });

  test("each integral lies between the minimum and the maximum", () => {
    always((source, signed) => {
      const shares = signed.map((value) => Math.abs(value) / 2);
      for (const [integral, row] of [
        [choquet, signed],
        [sipos, signed],
        [sugeno, shares],
      ]) {
        expect(integral(source, row)).toBeGreaterThanOrEqual(Math.min(...row) - 1e-12);
        expect(integral(source, row)).toBeLessThanOrEqual(Math.max(...row) + 1e-12);
      }
    });
  });

  test("negating a row conjugates Choquet's capacity, and negates Šipoš's integral", () => {
    always((source, row) => {
      const negated = row.map((value) => -value);
      expectClose(
        [choquet(source, negated), sipos(source, negated)],
        [-choquet(conjugate(source), row), -sipos(source, row)],
      );
    });
  });

  test("the parts sum to the integral", () => {
    always((source, row) => expectClose(sum(choquetParts(source, row)), choquetByLevels(source.values, row)));
  });
});

test("worked examples", () => {
  const source = capacity([0, 0.3, 0.5, 1]);
  expectClose(choquetParts(source, [0.9, 0.2]), [0.9 * 0.3, 0.2 * 0.7]);
  expectClose(choquetParts(source, [1, 1]), [0.4, 0.6]);
  expectClose([choquet(source, [2, -1]), sipos(source, [2, -1])], [0.6 - 0.7, 0.6 - 0.5]);
  expectClose(
    integrals.sugenoColumns(
      source,
      columnsOf([
        [0.9, 0.2],
        [0.1, 0.4],
        [0.8, 0.7],
      ]),
    ),
    [0.3, 0.4, 0.7],
  );
  expectClose([integrals.owa([0.7, 0.3], [1, 5]), integrals.owaColumns([0.7, 0.3], columnsOf([[1, 5]]))], [3.8, 3.8]);
  // The largest value has a quarter of the importance, which is half of the first rank's span.
  expectClose(integrals.weightedOwa([0.8, 0.2], [3, 1], [1, 5]), 0.4 * 5 + 0.6 * 1);
  expectClose(integrals.weightedOwaColumns([0.8, 0.2], [3, 1], columnsOf([[5, 1]])), [0.9 * 5 + 0.1 * 1]);
});

test.each(range(17).map((index) => index + 1))("columns of %d criteria, with ties", (size) => {
  const weights = randomRows(1, size, 1)[0];
  const source = capacity(
    range(2 ** size).map((set) =>
      Math.sqrt(weights.reduce((total, weight, bit) => total + weight * ((set >> bit) & 1), 0)),
    ),
  );
  const rows = randomRows(20, size, size).map((row) => row.map((value) => Math.round(value * 10) - 3));
  expectClose(
    choquetColumns(source, columnsOf(rows)),
    rows.map((row) => choquetByLevels(source.values, row)),
  );
});

test("compact forms integrate 50 criteria", () => {
  const rows = randomRows(1100, 50, 2);
  const opposites = range(50).map((left) => range(50).map((right) => (left + right === 49 ? 0.04 : 0)));
  const ofMinima = twoAdditive(Array(50).fill(0.02), opposites);
  const expected = rows.map((row) => sum(row.map((value, index) => Math.min(value, row[49 - index]))) / 50);
  expectClose([choquetColumns(ofMinima, columnsOf(rows)), choquet(ofMinima, rows[0])], [expected, expected[0]]);
  const largest = owaCapacity(range(50).map((rank) => +(rank === 0)));
  expectClose(
    choquetColumns(largest, columnsOf(rows)),
    rows.map((row) => Math.max(...row)),
  );
});

test("a missing value gives NaN, and a row of the wrong shape an error", () => {
  const source = randomCapacity(3, { seed: 1 });
  const row = [0.2, Number.NaN, 0.7];
  expect([choquet(source, row), sugeno(source, row), ...choquetColumns(source, columnsOf([row]))]).toEqual(
    Array(3).fill(Number.NaN),
  );
  expect(() => choquet(source, [1, 2])).toThrow(/expected 3 values.*got 2/);
  expect(() =>
    choquetColumns(
      source,
      [1, 1, 2].map((rows) => new Float64Array(rows)),
    ),
  ).toThrow(/column 2, got 2/);
  expect(() => sugeno(source, [1, -2, 0])).toThrow(/0 or more/);
});

test.each(Object.entries(kernelFiles()))("%s is what scripts/kernels.mjs writes", (path, text) => {
  expect(readFileSync(join(root, path), "utf8")).toBe(text);
});

test("columns may be any lists of numbers, and nothing else", () => {
  const halves = additive([0.5, 0.5]);
  expectClose(choquetColumns(halves, [[1, 2], Uint8Array.of(3, 4)]), [2, 3]);
  expectClose(integrals.siposColumns(halves, [[2], Int8Array.of(-128)]), [-63]);
  expect(() => choquetColumns(halves, [1, 2])).toThrow("each column to be a list");
  expect(() => choquetColumns(halves, [[1], [null]])).toThrow("expected numbers, got null");
  expect(() => choquet(halves, ["10", "9"])).toThrow('expected numbers, got "10"');
});
