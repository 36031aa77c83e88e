import { execFileSync } from "node:child_process";
import { seededRandom } from "@sureword/core";
import { fitLeastSquares, randomCapacity } from "@sureword/fuzzy-measures";
import { choquetColumns } from "@sureword/integrals";
import type { Case } from "../case.js";
import { python, scratchPath, sharedPath } from "../places.js";

interface Sample {
  readonly name: string;
  readonly columns: readonly Float64Array[];
  readonly targets: Float64Array;
}

interface PeerResult {
  readonly fitSeconds: number;
  readonly integralSeconds: number;
  readonly mse: number;
}

const PEER = "numpy and quadprog";
const SAME_ERROR = 1e-8;
const MILLION = 1_000_000;

function nameOf(rows: number, size: number): string {
  return `${rows.toLocaleString("en")} rows, n = ${size}`;
}

/** Scores that share a hidden quality, and 0/1 labels drawn from it, as confidence measures are. */
function labelled(rows: number, size: number): Sample {
  const random = seededRandom(size);
  const quality = new Float64Array(rows).map(() => random() ** 0.4);
  const columns = Array.from({ length: size }, (_, index) =>
    quality.map((value) => Math.min(1, Math.max(0, value + (0.6 + 0.1 * index) * (random() - 0.5)))),
  );
  return { name: `${nameOf(rows, size)}, 0/1 labels`, columns, targets: quality.map((value) => +(random() < value)) };
}

/** Independent scores, and their integral over a random capacity with noise added. */
function rated(rows: number, size: number): Sample {
  const random = seededRandom(size);
  const columns = Array.from({ length: size }, () => new Float64Array(rows).map(random));
  const exact = choquetColumns(randomCapacity(size, { seed: random }), columns);
  const targets = exact.map((value) => value + 0.3 * (random() - 0.5));
  return { name: `${nameOf(rows, size)}, noisy ratings`, columns, targets };
}

/** The script reports the best of three runs, without start-up or reading. */
function runPeer({ name, columns, targets }: Sample, order: number): PeerResult {
  const data = scratchPath(name.replace(/\W+/g, "-"), () =>
    Buffer.concat([...columns, targets].map((column) => new Uint8Array(column.buffer))),
  );
  const env = { ...process.env, OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1", MKL_NUM_THREADS: "1" };
  const script = sharedPath("peers", "numpy_fit.py");
  return JSON.parse(execFileSync(python, [script, data, `${columns.length}`, `${order}`], { env, encoding: "utf8" }));
}

/** The fit and, where it has a floor, the integral over the fitted capacity. */
function* againstNumpy(sample: Sample, order: number, fitFloor: number, integralFloor?: number): Iterable<Case> {
  const { name: input, columns, targets } = sample;
  const peer = runPeer(sample, order);
  const fitted = fitLeastSquares(columns, targets, { order });
  if (!(Math.abs(fitted.error - peer.mse) <= SAME_ERROR)) {
    throw new Error(`${input}: our error is ${fitted.error}, and the peer's ${peer.mse}`);
  }
  yield {
    work: order < columns.length ? `\`fitLeastSquares\`, order ${order}` : "`fitLeastSquares`",
    input,
    ours: { call: () => fitLeastSquares(columns, targets, { order }) },
    peer: { name: PEER, seconds: () => peer.fitSeconds },
    floor: fitFloor,
    target: 2,
  };
  if (integralFloor === undefined) return;
  yield {
    work: "`choquetColumns`",
    input,
    ours: { call: () => choquetColumns(fitted, columns) },
    peer: { name: "numpy", seconds: () => peer.integralSeconds },
    floor: integralFloor,
  };
}

/** Rfmtool needs R, so its nanoseconds a row are quoted from an earlier measurement. */
function againstRfmtool(size: number, nanoseconds: number): Case {
  const rows = 200_000;
  const { columns } = rated(rows, size);
  const source = randomCapacity(size, { seed: 1 });
  return {
    work: "`choquetColumns`",
    input: nameOf(rows, size),
    ours: { call: () => choquetColumns(source, columns) },
    peer: { name: "Rfmtool (quoted, not run)", seconds: () => (rows * nanoseconds) / 1e9 },
    target: 2,
  };
}

export default function* cases(): Iterable<Case> {
  for (const make of [labelled, rated]) {
    yield* againstNumpy(make(31_000, 4), 4, 1, 4);
    yield* againstNumpy(make(31_000, 6), 6, 1);
    yield* againstNumpy(make(31_000, 8), 8, 1, 3);
    yield* againstNumpy(make(MILLION, 4), 4, 1, 4);
    yield* againstNumpy(make(31_000, 12), 2, 1 / 2);
  }
  yield againstRfmtool(4, 33);
  yield againstRfmtool(8, 82);
  yield againstRfmtool(16, 202);
}
