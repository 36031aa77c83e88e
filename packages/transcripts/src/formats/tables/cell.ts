/** What a spreadsheet would run as a formula, and what would read back as such a cell once an apostrophe is dropped. */
const FORMULA = /^'*[=+\-@\t\r]/;

/** A CSV cell that stays text in a spreadsheet. */
export function textCell(text: string): string {
  const safe = FORMULA.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]|^\s|\s$/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}
