/** What a spreadsheet would run as a formula, and what would read back as such a cell once an apostrophe is dropped. */
const FORMULA = /^'*[=+\-@\t\r]/;

export function quotedCell(text: string): string {
  return `"${text.replaceAll('"', '""')}"`;
}

export function formulaFree(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

/** A CSV cell that stays text in a spreadsheet. */
export function textCell(text: string): string {
  const safe = formulaFree(text);
  return /[",;\t\r\n]|^\s|\s$/.test(safe) ? quotedCell(safe) : safe;
}

/** Undoes the apostrophe that `textCell` adds. */
export function cellText(cell: string): string {
  return cell[0] === "'" && FORMULA.test(cell) ? cell.slice(1) : cell;
}
