import { type Explanation, oncePer, type Scores } from "@sureword/core";
import { heightAt, type Pieces, piecesThrough } from "./knots.js";
import type { ChoquisticState } from "./state.js";

/** Rows are scored in blocks whose utilities stay in the processor's cache. */
const BLOCK = 256;

interface Tables {
  readonly pieces: readonly Pieces[];
  /** `BLOCK` utilities for each input, overwritten by each block. */
  readonly block: Float64Array;
}

const tablesOf = /* @__PURE__ */ oncePer((state: ChoquisticState): Tables => {
  const pieces = state.utilities.map(({ x, y }) => piecesThrough(x, y));
  return { pieces, block: new Float64Array(BLOCK * pieces.length) };
});

function integrateBlock(state: ChoquisticState, { columns, rows }: Scores, from: number, sums: Float64Array): void {
  const { pieces, block } = tablesOf(state);
  const count = Math.min(BLOCK, rows - from);
  for (let input = 0; input < pieces.length; input++) {
    const weight = state.shapley[input];
    if (weight === 0) continue;
    const { guide, lines } = pieces[input];
    const column = columns[input];
    for (let row = 0; row < count; row++) {
      const utility = heightAt(guide, lines, column[from + row]);
      block[input * BLOCK + row] = utility;
      sums[from + row] += weight * utility;
    }
  }
  for (const { first, second, index } of state.interactions) {
    const [left, right, weight] = [first * BLOCK, second * BLOCK, index / 2];
    for (let row = 0; row < count; row++) sums[from + row] -= weight * Math.abs(block[left + row] - block[right + row]);
  }
}

export function score(state: ChoquisticState, scores: Scores): Float64Array {
  const { bias, scale } = state;
  const results = new Float64Array(scores.rows);
  for (let from = 0; from < scores.rows; from += BLOCK) integrateBlock(state, scores, from, results);
  for (let row = 0; row < results.length; row++) results[row] = 1 / (1 + Math.exp(-bias - scale * results[row]));
  return results;
}

/**
 * Each input's exact Shapley share of a row's log-odds, less those of a word whose utilities are all typical. A term
 * of two inputs is shared as the mean over the two orders in which they can leave their typical values.
 */
export function contributions(state: ChoquisticState, { columns, rows }: Scores): Float64Array[] {
  const { scale, shapley, typical } = state;
  const utilities = tablesOf(state).pieces.map(({ guide, lines }, input) =>
    columns[input].map((value) => heightAt(guide, lines, value)),
  );
  const shares = utilities.map((column, input) =>
    column.map((utility) => scale * shapley[input] * (utility - typical[input])),
  );
  for (const { first, second, index } of state.interactions) {
    const neither = Math.abs(typical[first] - typical[second]);
    for (let row = 0; row < rows; row++) {
      const both = Math.abs(utilities[first][row] - utilities[second][row]);
      const firstAlone = Math.abs(utilities[first][row] - typical[second]);
      const secondAlone = Math.abs(typical[first] - utilities[second][row]);
      shares[first][row] -= (scale * index * (both - neither + firstAlone - secondAlone)) / 4;
      shares[second][row] -= (scale * index * (both - neither + secondAlone - firstAlone)) / 4;
    }
  }
  return shares;
}

export function explain({ shapley, interactions, utilities }: ChoquisticState): Explanation {
  const interaction = shapley.map(() => shapley.map(() => 0));
  for (const { first, second, index } of interactions) {
    interaction[first][second] += index;
    interaction[second][first] += index;
  }
  return { importance: shapley, interaction, utilities };
}
