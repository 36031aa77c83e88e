import type { Segmentation } from "./hypseg.js";

/** Visits the segments that meet a run of frames, each with the share of its own frames that lie in the run. */
export function forEachOverlap(
  { edges }: Segmentation,
  first: number,
  end: number,
  visit: (segment: number, share: number) => void,
): void {
  let segment = 0;
  for (let high = edges.length - 1; segment < high; ) {
    const middle = (segment + high) >> 1;
    if (edges[middle + 1] <= first) segment = middle + 1;
    else high = middle;
  }
  for (; segment < edges.length - 1 && edges[segment] < end; segment++) {
    const inside = Math.min(end, edges[segment + 1]) - Math.max(first, edges[segment]);
    if (inside > 0) visit(segment, inside / (edges[segment + 1] - edges[segment]));
  }
}
