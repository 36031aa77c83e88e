import { type Curve, type Measure, scoreTable } from "@sureword/core";
import { isotonicRegression } from "@sureword/numeric";
import * as v from "valibot";
import { findEvidence } from "./evidence.js";
import { forEachJudged } from "./judged.js";
import { columnsOf, fitScale, type ScaleState, scaleSchema } from "./scale.js";

type MapState = ScaleState & Curve;

const MOST_BINS = 20;
const LEAST_IN_BIN = 50;
/** This share of the identity is mixed in, so that the map is strictly increasing and ranks words as `wp` does. */
const TILT = 0.01;

type Bin = { count: number; posteriors: number; right: number };

/** Bins of about equal size. Equal posteriors share a bin. */
function binByPosterior(posteriors: readonly number[], correct: readonly number[]): Bin[] {
  const sorted = Float64Array.from(posteriors).sort();
  const size = Math.max(LEAST_IN_BIN, Math.ceil(sorted.length / MOST_BINS));
  const tops = sorted.filter((_posterior, rank) => (rank + 1) % size === 0 && rank + size / 2 < sorted.length);
  const bins = Array.from({ length: tops.length + 1 }, (): Bin => ({ count: 0, posteriors: 0, right: 0 }));
  posteriors.forEach((posterior, word) => {
    let place = 0;
    while (place < tops.length && posterior > tops[place]) place++;
    bins[place].count++;
    bins[place].posteriors += posterior;
    bins[place].right += correct[word];
  });
  return bins.filter(({ count }) => count > 0);
}

/** A strictly increasing piecewise-linear map from [0, 1] onto the rate of correct words. */
export function fitPosteriorMap(posteriors: readonly number[], correct: readonly number[]): Curve {
  const bins = binByPosterior(posteriors, correct);
  if (bins.length === 0) return { x: [0, 1], y: [0, 1] };
  const rates = isotonicRegression(
    Float64Array.from(bins, ({ right, count }) => right / count),
    Float64Array.from(bins, ({ count }) => count),
  );
  const inner = bins.map((bin, place) => [bin.posteriors / bin.count, rates[place]]);
  const points = [[0, rates[0]]];
  for (const point of inner)
    if (point[0] > points[points.length - 1][0] + 1e-9 && point[0] < 1 - 1e-9) points.push(point);
  points.push([1, rates[rates.length - 1]]);
  return { x: points.map(([x]) => x), y: points.map(([x, rate]) => (1 - TILT) * rate + TILT * x) };
}

function follow({ x, y }: Curve, posterior: number): number {
  let right = 1;
  while (right < x.length - 1 && x[right] < posterior) right++;
  return y[right - 1] + ((y[right] - y[right - 1]) * (posterior - x[right - 1])) / (x[right] - x[right - 1]);
}

export const mapMeasure: Measure<MapState> = {
  name: "map",
  summary: "The word's posterior, mapped onto the rate of correct words",
  needs: ["lattices"],
  fit(recordings) {
    const scale = fitScale(recordings);
    const posteriors: number[] = [];
    const labels: number[] = [];
    forEachJudged(
      recordings,
      (recording) => findEvidence(recording, "lattices") && columnsOf(scale, recording).posterior,
      (posterior, correct) => {
        posteriors.push(posterior);
        labels.push(correct);
      },
    );
    return { ...scale, ...fitPosteriorMap(posteriors, labels) };
  },
  parseState(raw) {
    const increasing = v.pipe(
      v.array(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
      v.checkItems((value, place, all) => place === 0 || value > all[place - 1], "expected increasing values"),
    );
    const spansAll = v.check<MapState, string>(
      ({ x, y }) => x.length === y.length && x[0] === 0 && x.at(-1) === 1,
      "expected as many heights as knots, and knots from 0 to 1",
    );
    const fields: v.GenericSchema<MapState> = v.strictObject({
      acousticScale: scaleSchema(),
      x: increasing,
      y: increasing,
    });
    return v.parse(v.pipe(fields, spansAll), raw);
  },
  compute: (state, recording) =>
    scoreTable({ map: columnsOf(state, recording).posterior.map((posterior) => follow(state, posterior)) }),
};
