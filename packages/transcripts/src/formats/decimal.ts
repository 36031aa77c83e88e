export const POWERS_OF_TEN = [1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15];

/** How people and programs write that a value is not known. */
export function isMissing(text: string): boolean {
  return /^(|\*|-|\?|#?n\/?a|<na>|-?nan|null|none)$/i.test(text);
}

/** A finite number, with a decimal point or comma, and NaN for anything else. */
export function parseDecimal(text: string): number {
  if (!/^[-−+]?(\d+([.,]\d*)?|[.,]\d+)(e[-+]?\d+)?$/i.test(text)) return Number.NaN;
  const value = Number(text.replace(",", ".").replace("−", "-"));
  return Number.isFinite(value) ? value : Number.NaN;
}

/** PocketSphinx adds in a coarse logarithm, and writes posteriors such as 1.002. NaN is not outside. */
export function isOutsideProbability(value: number): boolean {
  return value < 0 || value > 1.01;
}

/** Takes the binary noise off a sum or difference of times, so that 0.1 + 0.2 is 0.3. */
export function tidySeconds(seconds: number): number {
  return Math.abs(seconds) < 1e6 ? Math.round(seconds * 1e9) / 1e9 : seconds;
}

/**
 * Keeps six significant digits of the distance to the nearer of 0 and 1, where confidences crowd. So none rounds to
 * 0 or 1, and rounding makes next to no ties.
 */
export function roundConfidence(value: number): number {
  let decimals = 6;
  for (let room = Math.min(value, 1 - value); room < 0.1; room *= 10) {
    if (++decimals > 15) return value;
  }
  return Math.round(value * POWERS_OF_TEN[decimals]) / POWERS_OF_TEN[decimals];
}
