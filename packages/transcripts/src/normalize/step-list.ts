import type { Alignment } from "../judge/judgement.js";

/** An alignment that is being written, left to right. */
export class StepList {
  length = 0;
  private steps: Uint8Array;
  private columns: Int32Array[];

  constructor(expected: number) {
    this.steps = new Uint8Array(expected + 8);
    this.columns = [0, 1, 2, 3].map(() => new Int32Array(expected + 8));
  }

  add(
    step: number,
    hypothesisWord: number,
    hypothesisToken: number,
    referenceWord: number,
    referenceToken: number,
  ): void {
    if (this.length === this.steps.length) this.grow();
    const at = this.length++;
    this.steps[at] = step;
    this.columns[0][at] = hypothesisWord;
    this.columns[1][at] = hypothesisToken;
    this.columns[2][at] = referenceWord;
    this.columns[3][at] = referenceToken;
  }

  finish(tokens: readonly string[]): Alignment {
    const [hypothesisWord, hypothesisToken, referenceWord, referenceToken] = this.columns.map((column) =>
      column.subarray(0, this.length),
    );
    return {
      steps: this.steps.subarray(0, this.length),
      hypothesisWord,
      hypothesisToken,
      referenceWord,
      referenceToken,
      tokens,
    };
  }

  private grow(): void {
    const steps = new Uint8Array(2 * this.length);
    steps.set(this.steps);
    this.steps = steps;
    this.columns = this.columns.map((column) => {
      const larger = new Int32Array(steps.length);
      larger.set(column);
      return larger;
    });
  }
}
