import type { Lattice } from "./lattice.js";

/**
 * For each link, its share of the forward weight that reaches its end node. A path's log weight is the sum of
 * `acousticScale * acoustic + languageScale * language`.
 */
export function incomingShares(lattice: Lattice, acousticScale: number, languageScale = 1): Float64Array {
  const { firstInto, from, acoustic, language } = lattice;
  const shares = new Float64Array(from.length);
  const forward = new Float64Array(firstInto.length - 1);
  for (let node = 1; node < forward.length; node++) {
    const first = firstInto[node];
    const last = firstInto[node + 1];
    let best = -Infinity;
    for (let link = first; link < last; link++) {
      shares[link] = forward[from[link]] + acousticScale * acoustic[link] + languageScale * language[link];
      if (shares[link] > best) best = shares[link];
    }
    let total = 0;
    for (let link = first; link < last; link++) {
      shares[link] = shares[link] === best ? 1 : Math.exp(shares[link] - best);
      total += shares[link];
    }
    for (let link = first; link < last; link++) shares[link] /= total;
    forward[node] = total === 1 ? best : best + Math.log(total);
  }
  return shares;
}

/** The backward pass: each node hands its posterior back to its incoming links, by their shares. */
export function linkPosteriors({ firstInto, from }: Lattice, shares: Float64Array): Float64Array {
  const posteriors = new Float64Array(from.length);
  const through = new Float64Array(firstInto.length - 1);
  through[through.length - 1] = 1;
  for (let node = through.length - 1; node > 0; node--) {
    for (let link = firstInto[node]; link < firstInto[node + 1]; link++) {
      posteriors[link] = through[node] * shares[link];
      through[from[link]] += posteriors[link];
    }
  }
  return posteriors;
}
