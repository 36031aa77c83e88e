import { seededRandom } from "@sureword/core";

/** Scores from `draw`, each right with probability `chance(score, group)`, in groups of `groupSize` rows. */
export function drawScores({
  rows,
  seed = 1,
  draw = (random) => random(),
  chance = (score, _group) => score,
  groupSize = 100,
}) {
  const random = seededRandom(seed);
  const scores = Float64Array.from({ length: rows }, () => draw(random));
  const groups = Uint32Array.from(scores, (_, row) => Math.floor(row / groupSize));
  const truth = scores.map((score, row) => chance(score, groups[row]));
  return { scores, groups, truth, correct: Uint8Array.from(truth, (value) => Number(random() < value)) };
}

export function labelled(columns, correct) {
  return {
    names: Object.keys(columns),
    columns: Object.values(columns).map((column) => Float64Array.from(column)),
    rows: correct.length,
    correct: Uint8Array.from(correct),
    groups: Uint32Array.from(correct, (_, row) => Math.floor(row / 100)),
  };
}
