import { checkCount } from "../forms/checks.js";
import { binomial } from "../forms/subsets.js";

/** The solvers' time grows as the cube of the number of unknowns. This allows every order at 11 criteria. */
const MOST_UNKNOWNS = 2080;
/** From order 3 up, the n 2^(n−1) monotonicity constraints are listed, and this bounds their entries. */
const MOST_CONSTRAINT_ENTRIES = 8e6;

function canFit(size: number, order: number): boolean {
  let unknowns = 0;
  let entries = 0;
  for (let members = 1; members <= order && unknowns <= MOST_UNKNOWNS; members++) {
    unknowns += binomial(size, members);
    entries += size * binomial(size - 1, members - 1) * 2 ** (size - members);
  }
  return unknowns <= MOST_UNKNOWNS && (order <= 2 || entries <= MOST_CONSTRAINT_ENTRIES);
}

/** The highest order that can be fitted to this many criteria, or 0. */
export function highestOrder(size: number): number {
  let order = 0;
  while (order < size && canFit(size, order + 1)) order++;
  return order;
}

/** The order to fit. A size that cannot be done is refused here, before any work. */
export function checkOrder(size: number, asked: number = size): number {
  checkCount(size, "the number of criteria");
  checkCount(asked, "the order");
  const order = Math.min(asked, size);
  const highest = highestOrder(size);
  if (order <= highest) return order;
  const advice = highest > 0 ? `order ${highest} would work` : `even order 1 allows only ${MOST_UNKNOWNS}`;
  throw new RangeError(`a capacity of order ${order} on ${size} criteria is too large to fit; ${advice}`);
}
