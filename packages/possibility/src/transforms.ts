/** How far a sum of probabilities, or the largest possibility, may be from 1. */
const TOLERANCE = 1e-6;

export function checkDegrees(degrees: ArrayLike<number>, what: string): void {
  if (degrees.length === 0) throw new RangeError(`expected ${what} for at least one class, got none`);
  for (let index = 0; index < degrees.length; index++) {
    if (!(degrees[index] >= 0 && degrees[index] <= 1)) {
      throw new RangeError(`expected ${what} from 0 to 1, got ${degrees[index]} at index ${index}`);
    }
  }
}

/** The positions of each run of equal values, from the smallest value up. */
function tiedRuns(values: ArrayLike<number>): number[][] {
  const runs: number[][] = [];
  const order = Array.from(values, (_, index) => index).sort((left, right) => values[left] - values[right]);
  order.forEach((index, place) => {
    if (place > 0 && values[index] === values[order[place - 1]]) runs[runs.length - 1].push(index);
    else runs.push([index]);
  });
  return runs;
}

/**
 * Dubois and Prade's optimal transform: a class is as possible as the sum of the probabilities that are at most its
 * own. It is the most specific distribution that dominates the probabilities and keeps their order.
 */
export function toPossibility(probabilities: ArrayLike<number>): Float64Array {
  checkDegrees(probabilities, "probabilities");
  const possibilities = new Float64Array(probabilities.length);
  let sum = 0;
  for (const run of tiedRuns(probabilities)) {
    sum += run.length * probabilities[run[0]];
    for (const index of run) possibilities[index] = sum;
  }
  if (Math.abs(sum - 1) > TOLERANCE) throw new RangeError(`expected probabilities that sum to 1, got a sum of ${sum}`);
  return possibilities.map((possibility) => possibility / sum);
}

/** Calls `share` from the least possible classes up, with each run's rise above the run before. */
function spread(possibilities: ArrayLike<number>, share: (rise: number, tied: number) => number): Float64Array {
  checkDegrees(possibilities, "possibilities");
  const probabilities = new Float64Array(possibilities.length);
  let level = 0;
  for (const run of tiedRuns(possibilities)) {
    const probability = share(possibilities[run[0]] - level, run.length);
    for (const index of run) probabilities[index] = probability;
    level = possibilities[run[0]];
  }
  if (level < 1 - TOLERANCE) throw new RangeError(`expected a class with possibility 1, got at most ${level}`);
  return probabilities;
}

/**
 * The inverse of `toPossibility`: a class gets its rise above the next less possible one, shared among ties. It throws
 * for a distribution that no probabilities give, where a more possible class would come out less probable.
 */
export function toProbability(possibilities: ArrayLike<number>): Float64Array {
  let previous = 0;
  return spread(possibilities, (rise, tied) => {
    if (rise / tied < previous - TOLERANCE) {
      throw new RangeError("expected possibilities that toPossibility can give; toPignistic takes any");
    }
    previous = rise / tied;
    return previous;
  });
}

/**
 * Smets's pignistic probabilities, which are the Shapley values of the possibility measure: each rise is shared by all
 * the classes at or above it. It takes any distribution, and keeps its order.
 */
export function toPignistic(possibilities: ArrayLike<number>): Float64Array {
  let remaining = possibilities.length;
  let probability = 0;
  return spread(possibilities, (rise, tied) => {
    probability += rise / remaining;
    remaining -= tied;
    return probability;
  });
}
