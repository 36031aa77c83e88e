import { NO_WORD } from "../text/vocabulary.js";
import type { Lattice } from "./lattice.js";

/** Each word against all links that cover the same time, weighed by their posteriors. A word on no link is like them. */
interface Spans {
  /** The mean logarithm of their duration over the word's. */
  readonly rivalLength: Float64Array;
  /** The share of them that is words, and not silence or noise. */
  readonly speech: Float64Array;
  /** The word's acoustic log-likelihood less theirs, per second. */
  readonly acousticLead: Float64Array;
}

const NEGLIGIBLE = 1e-5;

/** The first place at which a rising list passes `value`. */
function firstAbove(rising: ArrayLike<number>, value: number): number {
  let low = 0;
  for (let high = rising.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (rising[middle] > value) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** `links` has each word's own link, or -1. */
export function describeSpans(
  lattice: Lattice,
  times: Float64Array,
  posteriors: Float64Array,
  links: Int32Array,
): Spans {
  const { firstInto, from, word, acoustic } = lattice;
  const [starts, ends, reach, covered, rivalLength, speech, acousticLead] = Array.from(
    { length: 7 },
    () => new Float64Array(links.length),
  );
  for (let place = 0, latest = 0; place < links.length; place++) {
    if (links[place] >= 0) {
      starts[place] = times[from[links[place]]];
      ends[place] = times[firstAbove(firstInto, links[place]) - 1];
    }
    latest = Math.max(latest, ends[place]);
    reach[place] = latest;
  }
  for (let node = 1; node < times.length; node++) {
    const end = times[node];
    const last = Math.min(links.length - 1, firstAbove(reach, end));
    for (let link = firstInto[node]; link < firstInto[node + 1]; link++) {
      const start = times[from[link]];
      if (posteriors[link] < NEGLIGIBLE || end <= start) continue;
      const length = Math.log(end - start);
      for (let place = last; place >= 0 && reach[place] > start; place--) {
        const weight = posteriors[link] * (Math.min(end, ends[place]) - Math.max(start, starts[place]));
        if (weight <= 0) continue;
        covered[place] += weight;
        rivalLength[place] += weight * length;
        acousticLead[place] += (weight * acoustic[link]) / (end - start);
        if (word[link] !== NO_WORD) speech[place] += weight;
      }
    }
  }
  for (let place = 0; place < links.length; place++) {
    const duration = ends[place] - starts[place];
    const total = covered[place];
    rivalLength[place] = total > 0 ? rivalLength[place] / total - Math.log(duration) : 0;
    speech[place] = total > 0 ? speech[place] / total : 1;
    acousticLead[place] = total > 0 ? acoustic[links[place]] / duration - acousticLead[place] / total : 0;
  }
  return { rivalLength, speech, acousticLead };
}
