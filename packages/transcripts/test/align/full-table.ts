/** sclite's alignment as its manual gives it, on a whole table. Arcs are { text, skip, previous }, and arc 0 is the start. */
export function alignFullTable(reference, hypothesis, equal = (one, other) => one === other) {
  const table = reference.arcs.map(() => []);
  const cheapest = (rows, columns) =>
    rows
      .flatMap((row) => columns.map((column) => table[row][column]))
      .reduce((best, cell) => (cell.cost < best.cost ? cell : best), { cost: Infinity });
  reference.arcs.forEach((said, row) => {
    hypothesis.arcs.forEach((heard, column) => {
      const same = row > 0 && column > 0 && said.text !== "@" && equal(said.text, heard.text);
      const moves = [
        [cheapest(said.previous, heard.previous), same ? 0 : 4, same ? "C" : "S"],
        [cheapest([row], heard.previous), heard.skip, { 3: "I", 2: "P" }[heard.skip] ?? ""],
        [cheapest(said.previous, [column]), said.skip, { 3: "D", 2: "O" }[said.skip] ?? ""],
      ].map(([from, cost, letter]) => ({ from, letter, cost: Math.fround(from.cost + Math.fround(cost)) }));
      table[row][column] = row + column === 0 ? { cost: 0 } : moves.reduce((a, b) => (b.cost < a.cost ? b : a));
    });
  });
  let letters = "";
  for (let cell = cheapest(reference.last, hypothesis.last); cell.from; cell = cell.from)
    letters = cell.letter + letters;
  return letters;
}

/** Items are words, or lists of branches that are themselves lists of items. */
export function networkOf(items) {
  const arcs = [{ text: "", skip: 0, previous: [] }];
  const skipOf = (text) => (text === "@" ? 0.001 : text.startsWith("(") ? 2 : 3);
  const add = (list, entries) =>
    list.reduce(
      (previous, item) =>
        Array.isArray(item)
          ? item.flatMap((branch) => add(branch, previous))
          : [arcs.push({ text: item.replace(/[()]/g, ""), skip: skipOf(item), previous }) - 1],
      entries,
    );
  return { arcs, last: add(items, [0]) };
}

/** The same for plain sequences, and quick enough for thousands of tokens. */
export function alignPlainTable(reference, hypothesis) {
  const width = hypothesis.length + 1;
  const costs = new Int32Array((reference.length + 1) * width);
  const pair = (row, column) =>
    costs[(row - 1) * width + column - 1] + (reference[row - 1] === hypothesis[column - 1] ? 0 : 4);
  for (let row = 0; row <= reference.length; row++) {
    for (let column = 0; column < width; column++) {
      const at = row * width + column;
      costs[at] =
        row && column ? Math.min(pair(row, column), costs[at - 1] + 3, costs[at - width] + 3) : 3 * (row + column);
    }
  }
  const letters = [];
  for (let row = reference.length, column = hypothesis.length; row + column > 0; ) {
    const at = row * width + column;
    if (row && column && costs[at] === pair(row, column))
      letters.push(reference[--row] === hypothesis[--column] ? "C" : "S");
    else if (column && costs[at] === costs[at - 1] + 3) [letters[letters.length], column] = ["I", column - 1];
    else [letters[letters.length], row] = ["D", row - 1];
  }
  return letters.reverse().join("");
}

export const lettersOf = (steps) => Array.from(steps, (step) => "CSDIOP"[step]).join("");
