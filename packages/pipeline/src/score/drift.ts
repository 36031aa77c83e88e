/** How a score was distributed in training: the share of values in each bin that the edges part. */
export type Profile = { readonly name: string; readonly edges: readonly number[]; readonly shares: readonly number[] };

/** The name under which the model's own output is profiled. */
export const PROBABILITY = "P(correct)";
/** The name under which the lengths of recordings are profiled, each counting once for every word. */
export const LENGTH = "words in the recording";

const BINS = 10;
const FEWEST_VALUES = 200;
/** One recogniser's calls lie closer than these to their pool: Kolmogorov's distance, and the earth mover's. */
const FAR_IN_RANK = 0.3;
const FAR_IN_PROBABILITY = 0.15;
/** Each is about three times the last, and lengths are far apart when they moved by this many bins. */
const LENGTH_EDGES = [10, 30, 100, 300, 1000];
const FAR_IN_LENGTH = 2.5;
/** Values that all fall in one bin are stuck there, when training would have put this many elsewhere. */
const EXPECTED_ELSEWHERE = 30;

function addTo(counts: Float64Array, edges: readonly number[], values: Float64Array, step: number): void {
  for (let index = 0; index < values.length; index += step) {
    let bin = 0;
    while (bin < edges.length && values[index] >= edges[bin]) bin++;
    if (!Number.isNaN(values[index])) counts[bin]++;
  }
}

const total = (counts: Float64Array): number => counts.reduce((sum, count) => sum + count, 0);

const sharesOf = (counts: Float64Array): number[] =>
  Array.from(counts, (count) => Number((count / (total(counts) || 1)).toFixed(4)));

function addLength(counts: Float64Array, edges: readonly number[], words: number): void {
  counts[edges.findLastIndex((edge) => words >= edge) + 1] += words;
}

export function lengthProfile(lengths: readonly number[]): Profile {
  const counts = new Float64Array(LENGTH_EDGES.length + 1);
  for (const words of lengths) addLength(counts, LENGTH_EDGES, words);
  return { name: LENGTH, edges: LENGTH_EDGES, shares: sharesOf(counts) };
}

export function profileOf(name: string, values: Float64Array): Profile {
  const sorted = values.filter(Number.isFinite).sort();
  const tenths = Array.from({ length: BINS - 1 }, (_, bin) => (bin + 1) / BINS);
  const deciles = sorted.length > 0 ? tenths.map((tenth) => sorted[Math.floor(tenth * sorted.length)]) : [];
  const edges = name === PROBABILITY ? tenths : [...new Set(deciles)];
  const counts = new Float64Array(edges.length + 1);
  addTo(counts, edges, sorted, 1);
  return { name, edges, shares: sharesOf(counts) };
}

/**
 * A recogniser's score has no scale to go by, so it is compared by rank. Probabilities crowd near 1, where a harmless
 * shift would move many ranks, so they are compared by how far they moved.
 */
function isFar({ name, shares }: Profile, counts: Float64Array): boolean {
  const seen = total(counts);
  if (seen < FEWEST_VALUES) return false;
  let gap = 0;
  const gaps = Float64Array.from(shares, (share, bin) => {
    gap += counts[bin] / seen - share;
    return Math.abs(gap);
  });
  if (name === LENGTH) return total(gaps) > FAR_IN_LENGTH;
  if (name === PROBABILITY) return total(gaps) / BINS > FAR_IN_PROBABILITY;
  const isStuck = shares.some((share, bin) => counts[bin] === seen && (1 - share) * seen > EXPECTED_ELSEWHERE);
  return isStuck || gaps.some((size) => size > FAR_IN_RANK);
}

export interface DriftWatch {
  /** Takes a score's values for some words. A score that has no profile is ignored. */
  see(name: string, values: Float64Array): void;
  /** Takes the number of words in one recording. */
  seeLength(words: number): void;
  /** The scores seen so far whose distribution is far from training's. */
  drifted(): string[];
}

export function watchDrift(profiles: readonly Profile[]): DriftWatch {
  const watched = new Map(
    profiles.map((profile) => [profile.name, { profile, counts: new Float64Array(profile.shares.length) }]),
  );
  return {
    see(name: string, values: Float64Array): void {
      const entry = watched.get(name);
      // A few hundred values of a long recording tell as much as all of them.
      if (entry) addTo(entry.counts, entry.profile.edges, values, 1 + (values.length >> 10));
    },
    seeLength(words: number): void {
      const entry = watched.get(LENGTH);
      if (entry) addLength(entry.counts, entry.profile.edges, words);
    },
    drifted: () => [...watched].flatMap(([name, { profile, counts }]) => (isFar(profile, counts) ? [name] : [])),
  };
}
