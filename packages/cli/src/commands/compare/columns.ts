import type { ComparisonResult, Interval } from "@sureword/eval";

export type Figure = keyof ComparisonResult["intervals"];

/** In the order of the tables' columns. */
export const FIGURES: readonly Figure[] = ["cer", "nce", "auc"];

/** The confidence error rate is in percent, as in the paper. */
export function figureText(figure: Figure, value: number): string {
  const text = figure === "cer" ? (100 * value).toFixed(2) : value.toFixed(3);
  return Number(text) === 0 ? text.replace("-", "") : text;
}

/** The distance to the farther end, since an interval is cut short where its figure's range ends. */
export function marginText(figure: Figure, { value, low, high }: Interval): string | undefined {
  const margin = Math.max(high - value, value - low);
  return Number.isFinite(margin) ? figureText(figure, margin) : undefined;
}
