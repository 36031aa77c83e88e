import { scoreTable, seededRandom } from "@sureword/core";
import { columnsOf } from "../../fuzzy-measures/test/definitions.js";

export function table(rows, correct = rows.map(() => 1)) {
  const scores = scoreTable(Object.fromEntries(columnsOf(rows).map((column, index) => [`m${index}`, column])));
  return { ...scores, correct: Uint8Array.from(correct), groups: Uint32Array.from(rows, (_, row) => row % 10) };
}

/** Fits one of a plugin's aggregators, and gives what it then does. A warning fails the test. */
export function trained(plugin, name, train, { options = {}, dev = undefined } = {}) {
  const aggregator = plugin.aggregators.find((one) => one.name === name);
  const warn = (message) => {
    throw new Error(message);
  };
  const state = aggregator.fit(train, aggregator.parseOptions(options), { random: seededRandom(1), dev, warn });
  return {
    aggregator,
    state,
    score: (...rows) => aggregator.score(state, table(rows)),
    explain: () => aggregator.explain(state),
    contributions: (row) => aggregator.contributions(state, table([row])),
  };
}
