import type { Draft } from "./descend.js";
import { logOdds, readUtilities, slopesAndFolds } from "./objective.js";
import type { Sample } from "./sample.js";

const MOST_ROWS = 15_000;
/** Only this many inputs, the strongest, are tried in pairs, so that time stays linear in the number of inputs. */
const MOST_CANDIDATES = 28;
/** The score statistic below which a pair is taken for noise. */
const LEAST_EVIDENCE = 4;

interface Residuals {
  /** The loss's first and second derivatives in each row's log-odds. */
  readonly errors: Float64Array;
  readonly curvatures: Float64Array;
}

function residualsOf({ layout, point }: Draft, sample: Sample, rows: Uint32Array): Residuals {
  const chances = logOdds(layout, point, sample, rows).map((odds) => 1 / (1 + Math.exp(-odds)));
  const errors = chances.map((chance, at) => sample.weights[rows[at]] * (sample.correct[rows[at]] - chance));
  const curvatures = chances.map((chance, at) => sample.weights[rows[at]] * chance * (1 - chance));
  return { errors, curvatures };
}

function centredUtilities(draft: Draft, sample: Sample, rows: Uint32Array, curvatures: Float64Array): Float64Array[] {
  const utilities = new Float64Array(draft.layout.inputs);
  const means = new Float64Array(utilities.length);
  const columns = Array.from(utilities, () => new Float64Array(rows.length));
  const total = curvatures.reduce((sum, value) => sum + value, Number.MIN_VALUE);
  for (let at = 0; at < rows.length; at++) {
    readUtilities(sample.places, rows[at], draft.point, utilities);
    const share = curvatures[at] / total;
    for (let input = 0; input < utilities.length; input++) {
      columns[input][at] = utilities[input];
      means[input] += share * utilities[input];
    }
  }
  for (const [input, column] of columns.entries()) {
    for (let at = 0; at < column.length; at++) column[at] -= means[input];
  }
  return columns;
}

/** Rao's score statistic for the product of two centred utilities, which the fit can then bend into a min or a max. */
function evidenceOfPair(first: Float64Array, second: Float64Array, { errors, curvatures }: Residuals): number {
  let slope = 0;
  let curvature = 1e-3;
  for (let at = 0; at < errors.length; at++) {
    const product = first[at] * second[at];
    slope += errors[at] * product;
    curvature += curvatures[at] * product * product;
  }
  return (slope * slope) / curvature;
}

/** Adds, with weights of 0, up to `count` pairs: those that best account for what the draft still gets wrong. */
export function addPairs(draft: Draft, sample: Sample, shuffled: Uint32Array, count: number): Draft {
  const { layout } = draft;
  const rows = shuffled.subarray(0, MOST_ROWS);
  const residuals = residualsOf(draft, sample, rows);
  const columns = centredUtilities(draft, sample, rows, residuals.curvatures);
  const { slopes } = slopesAndFolds(layout, draft.point);
  const candidates = [...slopes.keys()].sort((left, right) => slopes[right] - slopes[left]).slice(0, MOST_CANDIDATES);
  const isTaken = (first: number, second: number): boolean =>
    layout.pairs.some((input, at) => at % 2 === 0 && input === first && layout.pairs[at + 1] === second);
  const added = candidates
    .flatMap((first) =>
      candidates.filter((second) => first < second && !isTaken(first, second)).map((second) => [first, second]),
    )
    .map((pair) => ({ pair, evidence: evidenceOfPair(columns[pair[0]], columns[pair[1]], residuals) }))
    .filter(({ evidence }) => evidence > LEAST_EVIDENCE)
    .sort((left, right) => right.evidence - left.evidence)
    .slice(0, count)
    .flatMap(({ pair }) => pair);
  const point = new Float64Array(draft.point.length + added.length);
  point.set(draft.point);
  return { layout: { ...layout, pairs: Int32Array.from([...layout.pairs, ...added]) }, point };
}
