import { describe, expect, it } from "vitest";
import { minimizeBounded, type Objective } from "../src/quasi-newton/index.js";

const rosenbrock: Objective = ([x, y], gradient) => {
  gradient[0] = -2 * (1 - x) - 400 * x * (y - x * x);
  gradient[1] = 200 * (y - x * x);
  return (1 - x) ** 2 + 100 * (y - x * x) ** 2;
};

describe("minimizeBounded", () => {
  it("follows Rosenbrock's valley to (1, 1)", () => {
    const { point, converged } = minimizeBounded(rosenbrock, [-1.2, 1], { tolerance: 1e-14, maxIterations: 1000 });
    expect(converged).toBe(true);
    expect(point[0]).toBeCloseTo(1, 4);
    expect(point[1]).toBeCloseTo(1, 4);
  });

  it("stops on a bound that cuts the valley", () => {
    const { point, value } = minimizeBounded(rosenbrock, [3, 3], { upper: [0.5, Infinity], tolerance: 1e-14 });
    expect(point[0]).toBe(0.5);
    expect(point[1]).toBeCloseTo(0.25, 6);
    expect(value).toBeCloseTo(0.25, 9);
  });

  it("clamps each variable of a badly scaled separable bowl", () => {
    const centres = Array.from({ length: 30 }, (_, index) => 2 * Math.sin(index));
    const bowl: Objective = (point, gradient) =>
      centres.reduce((sum, centre, index) => {
        gradient[index] = 2 * (1 + index ** 2) * (point[index] - centre);
        return sum + (1 + index ** 2) * (point[index] - centre) ** 2;
      }, 0);
    const box = { lower: centres.map(() => -1), upper: centres.map(() => 1), tolerance: 1e-15 };
    const { point } = minimizeBounded(bowl, new Float64Array(30), box);
    for (const [index, centre] of centres.entries()) {
      expect(point[index]).toBeCloseTo(Math.max(-1, Math.min(1, centre)), 4);
    }
  });

  it("backs away from where the value is not a number", () => {
    const barrier: Objective = ([x], gradient) => {
      gradient[0] = 100 - 1 / x;
      return 100 * x - Math.log(x);
    };
    expect(minimizeBounded(barrier, [0.5]).point[0]).toBeCloseTo(0.01, 5);
    expect(() => minimizeBounded(barrier, [-1])).toThrow(/finite value at the start/);
  });

  it("says when it ran out of iterations", () => {
    expect(minimizeBounded(rosenbrock, [-1.2, 1], { maxIterations: 3 })).toMatchObject({
      iterations: 3,
      converged: false,
    });
  });
});
