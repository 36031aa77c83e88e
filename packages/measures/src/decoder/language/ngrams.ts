export const MISSING = -1;
/** The empty context, whose children are the unigrams. */
export const ROOT = 0;

const CELL = 3;

/** A trie of n-grams in one hash table. An entry is reached from its context's entry by its last word. */
export class Ngrams {
  /** Base-10 logarithms. NaN marks an entry that the model does not list. */
  logProbability: Float32Array = new Float32Array(1024).fill(Number.NaN);
  backoff: Float32Array = new Float32Array(1024);
  /** The number of entries, the root included. */
  size = 1;
  private mask = 2047;
  /** For each cell: the context's entry, the word, and the entry itself, which is `ROOT` where the cell is empty. */
  private cells: Int32Array = new Int32Array(2048 * CELL);

  find(context: number, word: number): number {
    return this.cells[this.cellOf(context, word) + 2] || MISSING;
  }

  findOrAdd(context: number, word: number): number {
    if (this.size === this.backoff.length) this.grow();
    const cell = this.cellOf(context, word);
    if (this.cells[cell + 2] === ROOT) this.fill(cell, context, word, this.size++);
    return this.cells[cell + 2];
  }

  private cellOf(context: number, word: number): number {
    const { cells, mask } = this;
    const hash = Math.imul(Math.imul(context, 0x9e3779b1) ^ word, 0x85ebca6b);
    for (let place = (hash ^ (hash >>> 15)) & mask; ; place = (place + 1) & mask) {
      const cell = place * CELL;
      if (cells[cell + 2] === ROOT || (cells[cell] === context && cells[cell + 1] === word)) return cell;
    }
  }

  private fill(cell: number, context: number, word: number, entry: number): void {
    this.cells[cell] = context;
    this.cells[cell + 1] = word;
    this.cells[cell + 2] = entry;
  }

  private grow(): void {
    const { cells, logProbability, backoff } = this;
    this.logProbability = new Float32Array(2 * this.size).fill(Number.NaN);
    this.logProbability.set(logProbability);
    this.backoff = new Float32Array(2 * this.size);
    this.backoff.set(backoff);
    this.cells = new Int32Array(2 * cells.length);
    this.mask = 2 * this.mask + 1;
    for (let cell = 0; cell < cells.length; cell += CELL) {
      if (cells[cell + 2] === ROOT) continue;
      this.fill(this.cellOf(cells[cell], cells[cell + 1]), cells[cell], cells[cell + 1], cells[cell + 2]);
    }
  }
}
