import { appendCholeskyRow, removeRow, solveUpper, type Triangle } from "./triangle.js";
import { addScaled, type Constraint, dot, rowsOf, sparseDot } from "./vectors.js";

/** The constraints that are held as equalities, with Goldfarb and Idnani's two factors. */
export interface WorkingSet {
  readonly constraints: Constraint[];
  readonly multipliers: number[];
  /** The columns of their J: orthonormal under the Hessian. Those past the count of constraints leave them all as they are. */
  readonly basis: Float64Array[];
  /** Their R, transposed. */
  readonly triangle: Triangle;
}

/** What a step toward one more constraint does. It is scratch space, filled by `aim`. */
export interface Step {
  /** The constraint's normal in the basis. */
  readonly normal: Float64Array;
  /** How the unknowns move, and how the multipliers fall, for each unit of the new multiplier. */
  readonly primal: Float64Array;
  readonly dual: Float64Array;
}

/** A normal whose free part is this small a share of it, both squared, depends on the working set. */
const DEPENDENT = 1e-22;

export function emptyWorkingSet(hessian: Float64Array, size: number): WorkingSet {
  const factor: Triangle = [];
  for (const row of rowsOf(hessian.slice(), size)) {
    if (!(appendCholeskyRow(factor, row, 0) > 0)) throw new RangeError("expected a positive definite Hessian");
  }
  const basis = rowsOf(new Float64Array(size * size), size);
  for (let row = 0; row < size; row++) {
    const scale = 1 / factor[row][row];
    basis[row][row] = scale;
    for (let earlier = 0; earlier < row; earlier++) {
      addScaled(basis[row], -scale * factor[row][earlier], basis[earlier], earlier + 1);
    }
  }
  return { constraints: [], multipliers: [], basis, triangle: [] };
}

/** Fills `step`, and gives how fast it closes the constraint: 0 when the unknowns cannot move that way. */
export function aim({ basis, triangle }: WorkingSet, constraint: Constraint, { normal, primal, dual }: Step): number {
  const size = basis.length;
  for (let index = 0; index < size; index++) normal[index] = sparseDot(constraint, basis[index]);
  dual.set(normal);
  solveUpper(triangle, dual);
  let rate = 0;
  for (let index = triangle.length; index < size; index++) rate += normal[index] * normal[index];
  primal.fill(0);
  if (rate <= DEPENDENT * dot(normal, normal, size)) return 0;
  for (let index = triangle.length; index < size; index++) addScaled(primal, normal[index], basis[index], size);
  return rate;
}

/** One Householder reflection gathers the normal's free part into one basis vector. It spoils `step`. */
export function hold(set: WorkingSet, constraint: Constraint, multiplier: number, step: Step, rate: number): void {
  const { basis, triangle } = set;
  const { normal, primal } = step;
  const size = basis.length;
  const first = triangle.length;
  const length = normal[first] < 0 ? -Math.sqrt(rate) : Math.sqrt(rate);
  normal[first] += length;
  addScaled(primal, length, basis[first], size);
  const scale = -1 / (length * normal[first]);
  for (let index = first; index < size; index++) addScaled(basis[index], scale * normal[index], primal, size);
  normal[first] = -length;
  triangle.push(normal.slice(0, first + 1));
  set.constraints.push(constraint);
  set.multipliers.push(multiplier);
}

export function release({ constraints, multipliers, basis, triangle }: WorkingSet, position: number): void {
  constraints.splice(position, 1);
  multipliers.splice(position, 1);
  removeRow(triangle, position, (column, cosine, sine) => rotate(basis[column], basis[column + 1], cosine, sine));
}

function rotate(left: Float64Array, right: Float64Array, cosine: number, sine: number): void {
  for (let index = 0; index < left.length; index++) {
    const first = left[index];
    const second = right[index];
    left[index] = cosine * first + sine * second;
    right[index] = cosine * second - sine * first;
  }
}
