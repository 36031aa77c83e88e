import { LIMITS, makeWords, type Segment, type Transcript } from "@sureword/core";
import { requireWordCount } from "./guards.js";

/** Stops just past the limit on a recording's words, which is enough for it to be refused. */
export function splitWords(text: string): string[] {
  const trimmed = text.trim();
  return trimmed === "" ? [] : trimmed.split(/\s+/, LIMITS.wordsInRecording + 1);
}

export type SegmentFacts = Partial<Pick<Segment, "start" | "end" | "speaker" | "alternatives">>;

/** A transcript that grows a word at a time, for the formats that are read as strings. */
export class Draft {
  readonly texts: string[] = [];
  readonly start: number[] = [];
  readonly end: number[] = [];
  attached?: Set<number>;
  punctuated?: Map<number, string>;
  private readonly segments: Segment[] = [];
  private readonly scores = new Map<string, number[]>();
  private closed = 0;

  constructor(
    private readonly file: string,
    readonly line?: number,
  ) {}

  add(text: string, start: number = Number.NaN, end: number = Number.NaN): void {
    requireWordCount(this.texts.push(text), this.file, this.line);
    this.start.push(start);
    this.end.push(end);
  }

  addText(text: string): void {
    for (const [word] of text.matchAll(/\S+/g)) this.add(word);
  }

  /** Scores the last word, or all from `from` on. A score that no word has gets no column. */
  score(name: string, value: number, from: number = this.texts.length - 1): void {
    if (Number.isNaN(value)) return;
    let column = this.scores.get(name);
    if (!column) {
      column = [];
      this.scores.set(name, column);
    }
    while (column.length < from) column.push(Number.NaN);
    for (let word = from; word < this.texts.length; word++) column[word] = value;
  }

  /** Scores each word of the open segment. */
  scoreSegment(name: string, value: number): void {
    this.score(name, value, this.closed);
  }

  /** Makes a segment of the words since the last one. Times that are not given are its words'. */
  closeSegment(facts: SegmentFacts = {}): void {
    const from = this.closed;
    const to = this.texts.length;
    if (from === to) return;
    const start = Number.isFinite(facts.start) ? Number(facts.start) : this.start[from];
    const end = Number.isFinite(facts.end) ? Number(facts.end) : this.end[to - 1];
    this.segments.push({ from, to, start, end, speaker: facts.speaker, alternatives: facts.alternatives });
    this.closed = to;
  }

  finish(): Transcript {
    if (this.segments.length > 0) this.closeSegment();
    const scores = new Map<string, Float64Array>();
    for (const [name, values] of this.scores) {
      while (values.length < this.texts.length) values.push(Number.NaN);
      scores.set(name, new Float64Array(values));
    }
    const { segments, attached, punctuated } = this;
    return { words: makeWords(this.texts, this.start, this.end), scores, segments, attached, punctuated };
  }
}
