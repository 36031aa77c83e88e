import Table from "cli-table3";

const BORDERS = ["top", "bottom"].flatMap((side) => [side, `${side}-mid`, `${side}-left`, `${side}-right`]);
const NO_BORDERS: Record<string, string> = Object.fromEntries(
  [...BORDERS, "left", "left-mid", "mid", "mid-mid", "right", "right-mid", "middle"].map((part) => [part, ""]),
);

/** Aligned columns with no borders. A column that holds only figures is set to the right. */
export function textTable(head: readonly string[], rows: readonly (readonly string[])[]): string {
  const isFigures = (column: number): boolean => column > 0 && rows.every((row) => !/^\p{L}{2}/u.test(row[column]));
  const table = new Table({
    head: [...head],
    chars: NO_BORDERS,
    colAligns: head.map((_, column) => (isFigures(column) ? "right" : "left")),
    style: { head: [], border: [], "padding-left": 0, "padding-right": 2 },
  });
  for (const row of rows) table.push([...row]);
  return `${table.toString().replace(/ +$/gm, "")}\n`;
}
