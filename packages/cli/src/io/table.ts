import stringWidth from "string-width";

/** Most cells are plain ASCII, which is much quicker to measure. */
const widthOf = (cell: string): number => (/^[ -~]*$/.test(cell) ? cell.length : stringWidth(cell));

/**
 * Aligned columns with no borders. A column that holds only figures is set to the right.
 * It is not cli-table3, whose time grows as the square of the rows: a listing can have a hundred thousand.
 */
export function textTable(head: readonly string[], rows: readonly (readonly string[])[]): string {
  const lines = [head, ...rows];
  const columns = head.map((_, column) => ({
    width: lines.reduce((most, line) => Math.max(most, widthOf(line[column] ?? "")), 0),
    isFigures: column > 0 && rows.every((row) => !/^\p{L}{2}/u.test(row[column] ?? "")),
  }));
  const padded = (cell: string, column: number): string => {
    const space = " ".repeat(columns[column].width - widthOf(cell));
    return columns[column].isFigures ? space + cell : cell + space;
  };
  return lines.map((line) => `${line.map(padded).join("  ").trimEnd()}\n`).join("");
}
