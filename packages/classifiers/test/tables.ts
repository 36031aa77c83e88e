import { seededRandom } from "@sureword/core";

/** Uniform inputs, with each word right at the given chance. `truth` is that chance. */
export function drawTable(rows, inputs, seed, chance) {
  const random = seededRandom(seed);
  const columns = Array.from({ length: inputs }, () => Float64Array.from({ length: rows }, random));
  const truth = Float64Array.from({ length: rows }, (_, row) => chance(columns.map((column) => column[row])));
  const correct = Uint8Array.from(truth, (value) => Number(random() < value));
  const groups = Uint32Array.from(truth, (_, row) => Math.floor(row / 50));
  return { names: columns.map((_, input) => `m${input}`), columns, rows, correct, groups, truth };
}

export function fit(aggregator, table, options = {}, dev = undefined) {
  return aggregator.fit(table, aggregator.parseOptions(options), { random: seededRandom(1), dev, warn() {} });
}
