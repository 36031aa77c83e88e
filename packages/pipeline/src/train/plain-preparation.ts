import type { Scores } from "@sureword/core";
import { fitPreparation, type Preparation, prepare } from "@sureword/eval";
import { labelledAt } from "../corpus/folds.js";
import { beatsChance } from "./evidence-of-learning.js";
import type { Lesson } from "./out-of-fold.js";

/**
 * Readies a lone column for a calibration, which can only rise. A column in [0, 1] that surely runs backwards is turned
 * round. A missing value counts as the mean, since an indicator averaged in would rank such words above or below all others.
 */
export function plainPreparation(table: Scores, { grouped, rows, rowFolds }: Lesson): Preparation {
  const train = labelledAt(table, grouped, rows);
  const [fitted] = fitPreparation(train).columns;
  const [heights] = prepare({ columns: [fitted] }, train).columns;
  const known = heights.filter((_, row) => !Number.isNaN(train.columns[0][row]));
  const fill = fitted.whenMissing === null ? fitted.fill : known.reduce((sum, value) => sum + value, 0) / known.length;
  const column = { ...fitted, fill, whenMissing: null };
  const turned = { ...column, map: { x: [0, 1], y: [1, 0] }, fill: 1 - fill };
  const runsBackwards = !fitted.map && beatsChance(prepare({ columns: [turned] }, train).columns[0], train, rowFolds);
  return { columns: [runsBackwards ? turned : column] };
}
