import { parseDecimal } from "../decimal.js";

const TOTAL = /^"?(grand )?(totals?|sum):?"?[\t,;|]/i;

/**
 * For a table whose last row opens with "Total": a function that is shown each row, and tells whether it sums up those
 * above it. "Total" is also a word, so in a column of words the sums must hold.
 */
export function totalWatch(
  text: string,
  names: readonly string[],
): ((cells: readonly string[], end: number) => boolean) | undefined {
  let last = text.length;
  while (last > 0 && /[\s,;|]/.test(text[last - 1])) last--;
  if (!TOTAL.test(text.slice(text.lastIndexOf("\n", last - 1) + 1))) return undefined;
  const spoken = names.findIndex((name) => /^(word|(pred_)?text|transcript(ion)?|sentence)$/.test(name));
  const sums = names.map(() => 0);
  let [rows, opening] = [0, ""];
  return (cells: readonly string[], end: number): boolean => {
    const numbers = names.map((_, column) => parseDecimal((cells[column] ?? "").trim()));
    if (end < last) {
      for (const [column, value] of numbers.entries()) sums[column] += value || 0;
      [rows, opening] = [rows + 1, cells[0]];
      return false;
    }
    if (spoken !== 0) return cells[0] !== opening && (cells[spoken] ?? "").trim() === "";
    const isSum = (value: number, column: number): boolean => !(Math.abs(value - sums[column]) > 0.005);
    return rows > 1 && numbers.some(Number.isFinite) && numbers.every(isSum);
  };
}
