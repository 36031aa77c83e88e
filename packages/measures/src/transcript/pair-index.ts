/** Numbers pairs of small integers in the order in which they come, in an open-addressed table. */
export class PairIndex {
  readonly firsts: Int32Array;
  readonly seconds: Int32Array;
  size = 0;
  /** One more than a pair's number, or 0. */
  readonly #slots: Int32Array;
  readonly #shift: number;

  /** `capacity` is the most pairs that will be added. */
  constructor(capacity: number) {
    this.#shift = Math.clz32(2 * capacity + 1);
    const slots = 2 ** (32 - this.#shift);
    const memory = new Int32Array(slots + 2 * capacity);
    this.#slots = memory.subarray(0, slots);
    this.firsts = memory.subarray(slots, slots + capacity);
    this.seconds = memory.subarray(slots + capacity);
  }

  #slotOf(first: number, second: number): number {
    const slots = this.#slots;
    let slot = Math.imul(Math.imul(first, 0x85ebca6b) + second, 0x9e3779b1) >>> this.#shift;
    for (let entry = slots[slot]; entry !== 0; entry = slots[slot]) {
      if (this.firsts[entry - 1] === first && this.seconds[entry - 1] === second) break;
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  /** The pair's number, or -1. */
  find(first: number, second: number): number {
    return this.#slots[this.#slotOf(first, second)] - 1;
  }

  add(first: number, second: number): number {
    const slot = this.#slotOf(first, second);
    if (this.#slots[slot] === 0) {
      this.firsts[this.size] = first;
      this.seconds[this.size] = second;
      this.#slots[slot] = ++this.size;
    }
    return this.#slots[slot] - 1;
  }
}
