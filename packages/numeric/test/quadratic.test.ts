import { solveQP } from "quadprog";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../../core/src/random.js";
import { minimizeOnSimplex, solveQuadratic } from "../src/index.js";

const range = (count) => [...Array(count).keys()];
const constraint = (values, bound) => ({ indices: [...values.keys()], values, bound });
const near = (values) => values.map((value) => expect.closeTo(value, 9));
const gramOf = (points) =>
  points.map((left) => points.map((right) => left.reduce((sum, value, index) => sum + value * right[index], 0)));

/** The nearest point to (2, 1). */
const projection = { hessian: Float64Array.of(1, 0, 0, 1), linear: Float64Array.of(-2, -1) };

function randomProgram(seed) {
  const random = seededRandom(seed);
  const size = 2 + (seed % 9);
  const vector = (length) => range(length).map(() => 2 * random() - 1);
  // The origin meets every constraint, and the first is an equality.
  const constraints = range(3 * size).map((index) => constraint(vector(size), index === 0 ? 0 : -random() / 4));
  return { matrix: gramOf(range(size).map(() => vector(size + 2))), linear: vector(size), constraints };
}

/** quadprog counts from 1, and has the opposite sign on the linear term. */
function solveWithQuadprog({ matrix, linear, constraints }) {
  const fromOne = (list) => [0, ...list];
  const normals = linear.map((_, index) => fromOne(constraints.map(({ values }) => values[index])));
  const bounds = constraints.map(({ bound }) => bound);
  const negated = linear.map((value) => -value);
  return solveQP(fromOne(matrix.map(fromOne)), fromOne(negated), fromOne(normals), fromOne(bounds), 1).solution.slice(
    1,
  );
}

describe("solveQuadratic", () => {
  test("agrees with quadprog on random programs", () => {
    for (const program of range(60).map(randomProgram)) {
      const { point, status } = solveQuadratic({
        hessian: Float64Array.from(program.matrix.flat()),
        linear: Float64Array.from(program.linear),
        equalities: program.constraints.slice(0, 1),
        inequalities: program.constraints.slice(1),
      });
      expect([status, ...point]).toEqual(["optimal", ...near(solveWithQuadprog(program))]);
    }
  });

  test("survives constraints that repeat each other", () => {
    const line = [constraint([1, 1], 1), constraint([2, 2], 2)];
    const { point, status } = solveQuadratic({
      ...projection,
      equalities: line,
      inequalities: [...line, constraint([0, 1], 0.25), constraint([-1, 0], -0.75)],
    });
    expect([status, ...point]).toEqual(["optimal", ...near([0.75, 0.25])]);
  });

  test("asks for constraints that are too many to list", () => {
    // The sides of the diamond |x| + |y| ≤ 2.
    const separate = (point) => [
      constraint(
        [...point].map((value) => -Math.sign(value)),
        -2,
      ),
    ];
    expect([...solveQuadratic({ ...projection, separate }).point]).toEqual(near([1.5, 0.5]));
  });

  test("names the constraints that cannot all hold, and no other", () => {
    const opposed = [constraint([1, 0], 3), constraint([-1, 0], -1)];
    const { status, conflict } = solveQuadratic({ ...projection, inequalities: [constraint([0, 1], 9), ...opposed] });
    expect([status, new Set(conflict)]).toEqual(["infeasible", new Set(opposed)]);
  });

  test("refuses a Hessian that is not positive definite", () => {
    expect(() => solveQuadratic({ ...projection, hessian: Float64Array.of(1, 2, 2, 1) })).toThrow(/positive definite/);
  });
});

describe("minimizeOnSimplex", () => {
  const solve = (points) => minimizeOnSimplex(Float64Array.from(gramOf(points).flat()));

  test("finds the point of a hull nearest the origin", () => {
    const { weights, value, converged } = solve([
      [1, 3],
      [1, -1],
      [4, 0],
    ]);
    expect([...weights, value, converged]).toEqual([...near([0.25, 0.75, 0, 1]), true]);
  });

  test("reaches the origin inside a hull of repeated points", () => {
    const { weights, value, converged } = solve([[1], [1], [-3], [-3]]);
    expect([weights[0] + weights[1], value, converged]).toEqual([...near([0.75, 0]), true]);
  });
});
