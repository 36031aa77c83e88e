import { dot, line, type Markish, type PlotOptions } from "@observablehq/plot";
import type { Curve } from "@sureword/core";
import { probit } from "simple-statistics";
import type { Html } from "../html.js";
import { percent } from "../wording.js";
import { chart, figure, GREY, SERIES } from "./chart.js";
import type { NamedCurves } from "./input.js";
import { grid, type Section } from "./layout.js";

const DET_TICKS = [0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.6, 0.8, 0.9];
const DET_RANGE = [0.005, 0.95];
/** Rates of 0 and 1 lie at infinity on a normal-deviate axis, so they are drawn just outside the frame. */
const DET_EDGE = 1e-4;

const pointsOf = ({ x, y }: Curve): [number, number][] => x.map((value, index) => [value, y[index]]);
const wholePercent = (share: number): string => percent(share, 0);
const diagonal = (): Markish =>
  line(
    [
      [0, 0],
      [1, 1],
    ],
    { stroke: GREY, strokeWidth: 1 },
  );

function shareAxis(label: string): PlotOptions["x"] {
  return { label, domain: [0, 1], ticks: 5, tickFormat: wholePercent, grid: true };
}

function det(series: readonly NamedCurves[]): Html {
  const deviate = (rate: number): number => probit(Math.min(Math.max(rate, DET_EDGE), 1 - DET_EDGE));
  const ticks = DET_TICKS.map(deviate);
  const axis = (label: string): PlotOptions["x"] => ({
    label: `${label} (%)`,
    domain: DET_RANGE.map(deviate),
    ticks,
    tickFormat: (tick: number) => (100 * DET_TICKS[ticks.indexOf(tick)]).toFixed(0),
    grid: true,
  });
  const marks = series.map(({ curves }, index) =>
    line(
      pointsOf(curves.det).map((point) => point.map(deviate)),
      { ...SERIES[index], strokeWidth: 2, clip: true },
    ),
  );
  const options = { x: axis("Wrong words accepted"), y: axis("Right words rejected"), marks };
  const svg = chart(
    "DET curves on normal-deviate axes",
    options,
    series.map(({ name }) => name),
  );
  return figure(
    "DET curves",
    "The two kinds of mistake at every threshold, on normal-deviate axes. Nearer the lower left is better.",
    svg,
  );
}

function reliability(series: readonly NamedCurves[]): Html {
  const marks = series.flatMap(({ curves }, index) => {
    const place = { x: "confidence", y: "rightShare" };
    const { stroke } = SERIES[index];
    return [
      line(curves.reliability, { ...place, ...SERIES[index], strokeWidth: 2 }),
      dot(curves.reliability, { ...place, r: "words", fill: stroke, fillOpacity: 0.45, stroke, strokeWidth: 1 }),
    ];
  });
  const options = { x: shareAxis("Stated confidence"), y: shareAxis("Words that were right"), r: { range: [1, 9] } };
  const svg = chart(
    "Reliability diagram",
    { ...options, marks: [diagonal(), ...marks] },
    series.map(({ name }) => name),
  );
  return figure(
    "Reliability",
    "On the diagonal, a stated 80% is right 80% of the time. A larger dot holds more words.",
    svg,
  );
}

function effort(series: readonly NamedCurves[]): Html {
  const marks = series.map(({ curves }, index) => line(pointsOf(curves.effort), { ...SERIES[index], strokeWidth: 2 }));
  const options = { x: shareAxis("Words checked"), y: shareAxis("Errors caught"), marks: [diagonal(), ...marks] };
  const [{ name, curves }] = series;
  const caught = curves.effort.y[curves.effort.x.indexOf(0.1)];
  const caption = `By “${name}”, the least trusted tenth of the words holds ${wholePercent(caught)} of the errors. The diagonal is checking at random.`;
  return figure(
    "Errors caught against effort",
    caption,
    chart(
      "Errors caught against effort",
      options,
      series.map((one) => one.name),
    ),
  );
}

export function curvesSection(title: string, given: readonly NamedCurves[]): Section[] {
  const series = given.filter(({ curves }) => curves.det.x.length > 0).slice(0, SERIES.length);
  return series.length === 0 ? [] : [{ title, content: grid(det(series), reliability(series), effort(series)) }];
}
