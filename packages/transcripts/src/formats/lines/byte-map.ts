import { LINE_FEED } from "./scanner.js";

export const ABSENT = -1;

/** A larger column with the same values. */
export function resized<Column extends Uint8Array | Uint32Array | Float64Array>(column: Column, into: Column): Column {
  into.set(column);
  return into;
}

/** FNV-1a, folded so that its high bits count too. */
function hashBytes(bytes: Uint8Array, start: number, end: number): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ bytes[at], 0x01000193);
  return hash ^ (hash >>> 15);
}

const CELL = 4;

/** A hash table from runs of bytes to whole numbers, so that a word in a file is looked up without being decoded. */
export class ByteMap {
  /** For each cell: the key's hash, its start and end in `keys`, and the value. An empty cell ends at 0. */
  private cells: Int32Array = new Int32Array(256 * CELL);
  /** From place 1 on, the keys, each followed by a line feed. */
  private keys: Uint8Array = new Uint8Array(2048);
  private keysEnd = 1;
  size = 0;

  get(bytes: Uint8Array, start: number, end: number): number {
    const { cells, keys } = this;
    const hash = hashBytes(bytes, start, end);
    const mask = cells.length - 1;
    for (let cell = (hash * CELL) & mask; cells[cell + 2] !== 0; cell = (cell + CELL) & mask) {
      if (cells[cell] !== hash || cells[cell + 2] - cells[cell + 1] !== end - start) continue;
      const shift = cells[cell + 1] - start;
      let at = start;
      while (at < end && bytes[at] === keys[at + shift]) at++;
      if (at === end) return cells[cell + 3];
    }
    return ABSENT;
  }

  /** The key must be new. */
  add(bytes: Uint8Array, start: number, end: number, value: number): void {
    const from = this.keysEnd;
    const to = from + end - start;
    if (to >= this.keys.length) this.keys = resized(this.keys, new Uint8Array(2 * to));
    if (++this.size * CELL * 3 > this.cells.length) this.grow();
    const { keys } = this;
    for (let at = start; at < end; at++) keys[from + at - start] = bytes[at];
    keys[to] = LINE_FEED;
    this.keysEnd = to + 1;
    this.place(hashBytes(keys, from, to), from, to, value);
  }

  /** The keys in the order they came, a line each. */
  lines(): Uint8Array {
    return this.keys.subarray(1, this.keysEnd);
  }

  private place(hash: number, start: number, end: number, value: number): void {
    const { cells } = this;
    const mask = cells.length - 1;
    let cell = (hash * CELL) & mask;
    while (cells[cell + 2] !== 0) cell = (cell + CELL) & mask;
    cells[cell] = hash;
    cells[cell + 1] = start;
    cells[cell + 2] = end;
    cells[cell + 3] = value;
  }

  private grow(): void {
    const old = this.cells;
    this.cells = new Int32Array(old.length * 2);
    for (let cell = 0; cell < old.length; cell += CELL) {
      if (old[cell + 2] !== 0) this.place(old[cell], old[cell + 1], old[cell + 2], old[cell + 3]);
    }
  }
}
