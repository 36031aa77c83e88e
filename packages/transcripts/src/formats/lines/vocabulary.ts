import type { Scanner } from "./scanner.js";

/** Numbers a file's spellings straight from its bytes, in an open-addressed table. Each becomes a string once. */
export class Vocabulary {
  readonly spellings: string[] = [];
  /** One more than a spelling's number, or 0. */
  private slots = new Int32Array(256);
  private readonly hashes: number[] = [];
  private readonly from: number[] = [];
  private readonly to: number[] = [];

  constructor(private readonly scanner: Scanner) {}

  numberOf(from: number, to: number): number {
    const { scanner, slots } = this;
    const { bytes } = scanner;
    // FNV-1a, folded to 30 bits so that it stays a small integer.
    let hash = 0x811c9dc5 | 0;
    for (let at = from; at < to; at++) hash = Math.imul(hash ^ bytes[at], 0x01000193);
    hash = (hash ^ (hash >>> 15)) & 0x3fffffff;
    const mask = slots.length - 1;
    let slot = hash & mask;
    for (; slots[slot] !== 0; slot = (slot + 1) & mask) {
      const entry = slots[slot] - 1;
      if (this.hashes[entry] === hash && scanner.same(from, to, this.from[entry], this.to[entry])) return entry;
    }
    slots[slot] = this.spellings.push(scanner.slice(from, to));
    this.hashes.push(hash);
    this.from.push(from);
    this.to.push(to);
    if (this.spellings.length * 2 > slots.length) this.grow();
    return this.spellings.length - 1;
  }

  private grow(): void {
    const slots = new Int32Array(this.slots.length * 4);
    const mask = slots.length - 1;
    for (let entry = 0; entry < this.hashes.length; entry++) {
      let slot = this.hashes[entry] & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = entry + 1;
    }
    this.slots = slots;
  }
}
