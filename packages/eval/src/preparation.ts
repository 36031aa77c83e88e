import { type Curve, inputError, type Labelled, type Scores } from "@sureword/core";
import { interpolate, isUnitCurve } from "./curve.js";

export type ColumnPreparation = {
  readonly name: string;
  /** The quantile map, falling where low values are more often right. Null for a column already in [0, 1]. */
  readonly map: Curve | null;
  /** What a missing value becomes: the training median, mapped. */
  readonly fill: number;
  /** The indicator column's value where the measure is missing: 1 if such words were more often right, else 0. */
  readonly whenMissing: 0 | 1 | null;
};

/** How raw measures become what every aggregator is promised: finite values in [0, 1]. */
export type Preparation = { readonly columns: readonly ColumnPreparation[] };

const QUANTILES = 48;
/** Quantiles and direction come from at most about this many evenly spread rows. */
const SAMPLE_ROWS = 32_768;

function countBelow(sorted: Float64Array, value: number, orEqual: boolean): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < value || (orEqual && sorted[middle] === value)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Maps a value to its mid-rank, stretched to span [0, 1]. Knots crowd toward the tails, where errors gather. */
function quantileMap(sorted: Float64Array): Curve {
  const knots = new Set<number>();
  for (let step = 0; step <= QUANTILES; step++) {
    const share = (1 - Math.cos((Math.PI * step) / QUANTILES)) / 2;
    knots.add(sorted[Math.round(share * (sorted.length - 1))] + 0);
  }
  const x = [...knots];
  const ranks = x.map((value) => countBelow(sorted, value, false) + countBelow(sorted, value, true));
  const span = ranks[x.length - 1] - ranks[0];
  return { x, y: ranks.map((rank) => (span > 0 ? roundHeight((rank - ranks[0]) / span) : 0.5)) };
}

function roundHeight(height: number): number {
  return Math.round(height * 1e6) / 1e6;
}

function turnedTowardRight(map: Curve, values: Float64Array, correct: Uint8Array): Curve {
  const rate = correct.reduce((sum, label) => sum + label, 0) / correct.length;
  const covariance = interpolate(map, values).reduce((sum, height, row) => sum + height * (correct[row] - rate), 0);
  return covariance < -1e-9 ? { x: map.x, y: map.y.map((height) => roundHeight(1 - height)) } : map;
}

function sampleFinite(column: Float64Array, correct: Uint8Array, finite: number): [Float64Array, Uint8Array] {
  const stride = Math.ceil(finite / SAMPLE_ROWS);
  const values = new Float64Array(Math.ceil(finite / stride));
  const labels = new Uint8Array(values.length);
  for (let row = 0, taken = 0, skip = 0; row < column.length; row++) {
    if (!Number.isFinite(column[row]) || skip-- > 0) continue;
    values[taken] = column[row];
    labels[taken++] = correct[row];
    skip = stride - 1;
  }
  return [values, labels];
}

function fitColumn(name: string, column: Float64Array, correct: Uint8Array, rightShare: number): ColumnPreparation {
  let [finite, missing, missingRight, outside] = [0, 0, 0, 0];
  for (let row = 0; row < column.length; row++) {
    const value = column[row];
    if (value >= 0 && value <= 1) finite++;
    else if (Number.isNaN(value)) {
      missing++;
      missingRight += correct[row];
    } else {
      outside++;
      if (Number.isFinite(value)) finite++;
    }
  }
  if (finite === 0) return { name, map: { x: [0], y: [0.5] }, fill: 0.5, whenMissing: null };
  const [values, labels] = sampleFinite(column, correct, finite);
  const sorted = values.slice().sort();
  const median = (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
  const map = outside > 0 ? turnedTowardRight(quantileMap(sorted), values, labels) : null;
  const fill = map ? interpolate(map, Float64Array.of(median))[0] : median;
  const indicator = missingRight > missing * rightShare ? 1 : 0;
  return { name, map, fill, whenMissing: missing > 0 ? indicator : null };
}

export function fitPreparation({ names, columns, correct, rows }: Labelled): Preparation {
  const rightShare = correct.reduce((sum, label) => sum + label, 0) / rows;
  return { columns: names.map((name, index) => fitColumn(name, columns[index], correct, rightShare)) };
}

function prepareColumn({ map, fill }: ColumnPreparation, raw: Float64Array): Float64Array {
  let column = map ? interpolate(map, raw) : raw;
  for (let row = 0; row < column.length; row++) {
    const value = column[row];
    if (value >= 0 && value <= 1) continue;
    if (column === raw) column = raw.slice();
    column[row] = Number.isNaN(value) ? fill : Number(value > 1);
  }
  return column;
}

function indicatorColumn(raw: Float64Array, whenMissing: number): Float64Array {
  const column = new Float64Array(raw.length);
  for (let row = 0; row < raw.length; row++) column[row] = Number.isNaN(raw[row]) ? whenMissing : 1 - whenMissing;
  return column;
}

/** The names of the prepared columns: the measures in their training order, then the indicators. */
export function preparedNames({ columns }: Preparation): string[] {
  const indicators = columns.filter(({ whenMissing }) => whenMissing !== null);
  return [...columns.map(({ name }) => name), ...indicators.map(({ name }) => `${name}:missing`)];
}

/** Columns are matched by name. One that needs no change is shared with the input, not copied. */
export function prepare<Table extends Scores>(preparation: Preparation, table: Table): Table {
  const measures: Float64Array[] = [];
  const indicators: Float64Array[] = [];
  for (const column of preparation.columns) {
    const raw = table.columns[table.names.indexOf(column.name)];
    if (!raw) throw inputError(`expected a measure named "${column.name}", got ${table.names.join(", ") || "none"}`);
    measures.push(prepareColumn(column, raw));
    if (column.whenMissing !== null) indicators.push(indicatorColumn(raw, column.whenMissing));
  }
  return { ...table, names: preparedNames(preparation), columns: [...measures, ...indicators] };
}

function isColumnPreparation(raw: unknown): raw is ColumnPreparation {
  const { name, map, fill, whenMissing } = Object(raw);
  const hasFill = typeof fill === "number" && fill >= 0 && fill <= 1;
  return (
    typeof name === "string" && (map === null || isUnitCurve(map)) && hasFill && [0, 1, null].includes(whenMissing)
  );
}

export function parsePreparation(raw: unknown): Preparation {
  const { columns } = Object(raw);
  if (Array.isArray(columns) && columns.every(isColumnPreparation)) return { columns };
  throw new Error("expected the preparation to give each column a name, a map into [0, 1] and a fill value");
}
