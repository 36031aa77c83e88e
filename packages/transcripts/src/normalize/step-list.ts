import type { Alignment } from "../judge/judgement.js";

const COLUMNS = 4;

/** An alignment that is being written, left to right. Its columns share one buffer, since most alignments are tiny. */
export class StepList {
  private length = 0;
  private steps: Uint8Array;
  private columns: Int32Array;

  constructor(expected: number) {
    this.steps = new Uint8Array(expected + 4);
    this.columns = new Int32Array(COLUMNS * this.steps.length);
  }

  add(
    step: number,
    hypothesisWord: number,
    hypothesisToken: number,
    referenceWord: number,
    referenceToken: number,
  ): void {
    if (this.length === this.steps.length) this.grow();
    const { steps, columns } = this;
    const at = this.length++;
    steps[at] = step;
    columns[at] = hypothesisWord;
    columns[at + steps.length] = hypothesisToken;
    columns[at + 2 * steps.length] = referenceWord;
    columns[at + 3 * steps.length] = referenceToken;
  }

  finish(tokens: readonly string[]): Alignment {
    return {
      steps: this.steps.slice(0, this.length),
      hypothesisWord: this.column(0),
      hypothesisToken: this.column(1),
      referenceWord: this.column(2),
      referenceToken: this.column(3),
      tokens,
    };
  }

  private column(index: number): Int32Array {
    const from = index * this.steps.length;
    return this.columns.subarray(from, from + this.length);
  }

  private grow(): void {
    const steps = new Uint8Array(2 * this.length);
    const columns = new Int32Array(COLUMNS * steps.length);
    steps.set(this.steps);
    for (let index = 0; index < COLUMNS; index++) columns.set(this.column(index), index * steps.length);
    this.steps = steps;
    this.columns = columns;
  }
}
