/** Counts the tokens left in one sequence that those left in another cannot match, in whatever order. */
export class Surplus {
  private count = 0;
  private ownFrom = 0;
  private otherFrom = 0;
  /** For each token: how many are left of one's own, less the other's. */
  private readonly balance: Int32Array;

  constructor(
    private readonly own: Uint32Array,
    private readonly other: Uint32Array,
    tokenCount: number,
  ) {
    this.balance = new Int32Array(tokenCount);
    this.change(other, 0, other.length, -1);
    this.change(own, 0, own.length, 1);
  }

  /** The count from these two places on. Neither may step back from the call before. */
  from(ownFrom: number, otherFrom: number): number {
    this.change(this.own, this.ownFrom, ownFrom, -1);
    this.change(this.other, this.otherFrom, otherFrom, 1);
    this.ownFrom = ownFrom;
    this.otherFrom = otherFrom;
    return this.count;
  }

  private change(tokens: Uint32Array, from: number, to: number, by: 1 | -1): void {
    const { balance } = this;
    for (let at = from; at < to; at++) {
      const before = balance[tokens[at]];
      balance[tokens[at]] = before + by;
      this.count += Math.max(before + by, 0) - Math.max(before, 0);
    }
  }
}
