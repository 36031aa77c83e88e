/** How a score was distributed in training: the share of values in each bin that the edges part. */
export type Profile = { readonly name: string; readonly edges: readonly number[]; readonly shares: readonly number[] };

/** The name under which the model's own output is profiled. */
export const PROBABILITY = "P(correct)";

const BINS = 10;
const FEWEST_VALUES = 200;
/** Kolmogorov's distance. One recogniser's calls differ from each other by less. */
const FAR_APART = 0.3;

function addTo(counts: Float64Array, edges: readonly number[], values: Float64Array, step: number): void {
  for (let index = 0; index < values.length; index += step) {
    let bin = 0;
    while (bin < edges.length && values[index] >= edges[bin]) bin++;
    if (!Number.isNaN(values[index])) counts[bin]++;
  }
}

const total = (counts: Float64Array): number => counts.reduce((sum, count) => sum + count, 0);

export function profileOf(name: string, values: Float64Array): Profile {
  const sorted = values.filter(Number.isFinite).sort();
  const deciles = Array.from({ length: BINS - 1 }, (_, bin) => sorted[Math.floor(((bin + 1) * sorted.length) / BINS)]);
  const edges = sorted.length > 0 ? [...new Set(deciles)] : [];
  const counts = new Float64Array(edges.length + 1);
  addTo(counts, edges, sorted, 1);
  return { name, edges, shares: Array.from(counts, (count) => Number((count / (sorted.length || 1)).toFixed(4))) };
}

export interface DriftWatch {
  /** Takes a score's values for some words. A score that has no profile is ignored. */
  see(name: string, values: Float64Array): void;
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
    drifted: () =>
      [...watched.values()].flatMap(({ profile, counts }) => {
        const seen = total(counts);
        let [gap, widest] = [0, 0];
        for (const [bin, share] of profile.shares.entries()) {
          gap += counts[bin] / seen - share;
          widest = Math.max(widest, Math.abs(gap));
        }
        return seen >= FEWEST_VALUES && widest > FAR_APART ? [profile.name] : [];
      }),
  };
}
