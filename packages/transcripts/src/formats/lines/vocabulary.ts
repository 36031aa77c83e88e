import { LINE_FEED, type Scanner } from "./scanner.js";

/** A larger column with the same values. */
export function resized<Column extends Uint8Array | Int32Array | Uint32Array | Float64Array>(
  column: Column,
  into: Column,
): Column {
  into.set(column);
  return into;
}

const FIRST_SLOTS = 1024;

/** Numbers a file's spellings straight from its bytes, in an open-addressed table. They become strings all at once. */
export class Vocabulary {
  private count = 0;
  /** One more than a spelling's number, or 0. */
  private slots = new Int32Array(FIRST_SLOTS);
  private hashes = new Int32Array(FIRST_SLOTS / 2);
  /** The spellings, each followed by a line feed, and where each starts. */
  private pool = new Uint8Array(FIRST_SLOTS);
  private starts = new Int32Array(FIRST_SLOTS / 2 + 1);

  constructor(private readonly scanner: Scanner) {}

  numberOf(from: number, to: number): number {
    const { slots, hashes, pool, starts } = this;
    const { bytes } = this.scanner;
    // FNV-1a, folded so that its high bits count too.
    let hash = 0x811c9dc5 | 0;
    for (let at = from; at < to; at++) hash = Math.imul(hash ^ bytes[at], 0x01000193);
    hash ^= hash >>> 15;
    const mask = slots.length - 1;
    let slot = hash & mask;
    for (; slots[slot] !== 0; slot = (slot + 1) & mask) {
      const entry = slots[slot] - 1;
      const shift = starts[entry] - from;
      let at = from;
      if (hashes[entry] === hash) while (at < to && pool[at + shift] === bytes[at]) at++;
      if (at === to && pool[at + shift] === LINE_FEED) return entry;
    }
    return this.add(slot, hash, from, to);
  }

  private add(slot: number, hash: number, from: number, to: number): number {
    const entry = this.count++;
    const start = this.starts[entry];
    const end = start + to - from;
    if (end >= this.pool.length) this.pool = resized(this.pool, new Uint8Array(2 * end));
    const { bytes } = this.scanner;
    for (let at = from; at < to; at++) this.pool[start + at - from] = bytes[at];
    this.pool[end] = LINE_FEED;
    this.starts[entry + 1] = end + 1;
    this.hashes[entry] = hash;
    this.slots[slot] = entry + 1;
    if (this.count === this.hashes.length) this.grow();
    return entry;
  }

  private grow(): void {
    const slots = new Int32Array(this.slots.length * 4);
    const mask = slots.length - 1;
    for (let entry = 0; entry < this.count; entry++) {
      let slot = this.hashes[entry] & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = entry + 1;
    }
    this.slots = slots;
    this.hashes = resized(this.hashes, new Int32Array(slots.length / 2));
    this.starts = resized(this.starts, new Int32Array(slots.length / 2 + 1));
  }

  spellings(): string[] {
    const spellings = this.scanner.decode(this.pool.subarray(0, this.starts[this.count])).split("\n");
    spellings.pop();
    return spellings;
  }
}
