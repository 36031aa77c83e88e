import { gather, inputError, type ReadOptions, type Segment, type Words } from "@sureword/core";
import { quoted, requireWordCount } from "../guards.js";
import { ABSENT, ByteMap, resized } from "./byte-map.js";
import type { Scanner } from "./scanner.js";

/** One recording's share of the rows. */
export interface Track {
  readonly index: number;
  readonly id: string;
  readonly channel?: string;
  readonly line: number;
  readonly segments: Segment[];
  percentAfter?: number[];
  /** How many words it has so far. */
  count: number;
}

/** The numbers that each row has. */
export const START = 0;
export const END = 1;
export const CONFIDENCE = 2;
export const DURATION = 3;

/** A CTM's words know where their first five fields stand, so that they can be written out byte for byte. */
export const WRITTEN: unique symbol = Symbol("written");
export interface Written {
  readonly bytes: Uint8Array;
  readonly from: Uint32Array;
  readonly to: Uint32Array;
}
export interface WrittenWords extends Words {
  readonly [WRITTEN]?: Written;
  /** The first word's row in `Written`. */
  readonly firstRow?: number;
}

export interface TrackColumns {
  readonly words: WrittenWords;
  readonly confidence?: Float64Array;
  readonly positions?: Uint32Array;
}

/** All the words of a file in shared columns, of which each recording gets a view. */
export class Rows {
  readonly tracks: Track[] = [];
  count = 0;
  /** For each row: its spelling, its track, and a range of the file's bytes. */
  private spelling = new Uint32Array(0);
  private track = new Uint32Array(0);
  from = new Uint32Array(0);
  to = new Uint32Array(0);
  numbers: Float64Array[];
  current: Track | undefined;
  private interleaved = false;
  private readonly byChannel = new Map<string | undefined, Map<string, Track>>();
  /** Numbers the spellings straight from the bytes. They become strings at the end, all at once. */
  private readonly vocabulary = new ByteMap();

  /** `numbers` is how many of START, END, CONFIDENCE and DURATION the format has. */
  constructor(
    private readonly scanner: Scanner,
    numbers: number,
  ) {
    this.numbers = Array.from({ length: numbers }, () => new Float64Array(0));
  }

  /** Turns to a recording, which may have had lines before. */
  open(id: string, channel?: string): Track {
    const ofChannel = this.byChannel.get(channel) ?? new Map<string, Track>();
    let track = ofChannel.get(id);
    if (!track) {
      track = {
        index: this.tracks.length,
        id,
        channel,
        line: this.scanner.line,
        segments: [],
        percentAfter: undefined,
        count: 0,
      };
      this.byChannel.set(channel, ofChannel.set(id, track));
      this.tracks.push(track);
    } else if (track !== this.current) this.interleaved = true;
    this.current = track;
    return track;
  }

  /** Turns to a recording that has one line. */
  openOnce(id: string): void {
    const { line } = this.open(id);
    if (line !== this.scanner.line) throw this.scanner.error(`the id ${quoted(id)} is already used on line ${line}`);
  }

  /** Adds a word to the current recording, and gives its row. */
  add(from: number, to: number): number {
    const track = this.current as Track;
    const row = this.count++;
    if (row === this.spelling.length) this.grow();
    requireWordCount(++track.count, this.scanner.source.name, this.scanner.line);
    this.spelling[row] = this.numberOf(from, to);
    this.track[row] = track.index;
    this.from[row] = from;
    this.to[row] = to;
    return row;
  }

  private numberOf(from: number, to: number): number {
    const { vocabulary, scanner } = this;
    const known = vocabulary.get(scanner.bytes, from, to);
    if (known !== ABSENT) return known;
    vocabulary.add(scanner.bytes, from, to, vocabulary.size);
    return vocabulary.size - 1;
  }

  /** Guesses the file's rows from the share read so far, so that the columns are seldom copied. */
  private grow(): void {
    const expected = (this.count * 1.1 * this.scanner.bytes.length) / this.scanner.lineTo;
    const size = this.count === 1 ? 256 : Math.ceil(Math.max(expected, this.count * 1.5));
    this.spelling = resized(this.spelling, new Uint32Array(size));
    this.track = resized(this.track, new Uint32Array(size));
    this.from = resized(this.from, new Uint32Array(size));
    this.to = resized(this.to, new Uint32Array(size));
    this.numbers = this.numbers.map((column) => resized(column, new Float64Array(size)));
  }

  /** Brings each recording's rows together, and gives the place that each had. */
  private regroup(): Uint32Array {
    const next = new Uint32Array(this.tracks.length);
    for (let index = 1; index < next.length; index++) next[index] = next[index - 1] + this.tracks[index - 1].count;
    const places = new Uint32Array(this.count);
    for (let row = 0; row < this.count; row++) places[next[this.track[row]]++] = row;
    this.spelling = gather(this.spelling, places, new Uint32Array(this.count));
    this.from = gather(this.from, places, new Uint32Array(this.count));
    this.to = gather(this.to, places, new Uint32Array(this.count));
    this.numbers = this.numbers.map((column) => gather(column, places, new Float64Array(this.count)));
    return places;
  }

  /** The symbol table applies only to a file of nothing but integers, since "2020" is a word too. */
  private withSymbols(spellings: readonly string[], { symbols, role }: ReadOptions): readonly string[] {
    if (!symbols || !spellings.every((spelling) => /^\d+$/.test(spelling))) return spellings;
    return spellings.map((number) => {
      const word = symbols.get(number);
      if (word !== undefined) return word;
      throw inputError(
        `the symbol table has no word number ${number}, which this ${role} uses`,
        this.scanner.source.name,
      );
    });
  }

  /** The columns of each track, in order. No row may be added after this. */
  finish(options: ReadOptions): TrackColumns[] {
    const positions = this.interleaved ? this.regroup() : undefined;
    const spellings = this.scanner.decode(this.vocabulary.lines()).split("\n").slice(0, -1);
    const all = this.withSymbols(spellings, options);
    const unknown = this.numbers.length === 0 ? unknownTimes() : undefined;
    const [starts, ends, confidences, durations] = this.numbers;
    const verbatim = durations && all === spellings;
    const written = verbatim ? { bytes: this.scanner.bytes, from: this.from, to: this.to } : undefined;
    const renumber = this.tracks.length > 1 ? renumbering(this.spelling, all) : (): readonly string[] => all;
    let to = 0;
    return this.tracks.map(({ count }) => {
      const from = to;
      to += count;
      const start = unknown ? unknown(count) : starts.subarray(from, to);
      const words: WrittenWords = {
        length: count,
        spellings: renumber(from, to),
        ids: this.spelling.subarray(from, to),
        start,
        end: unknown ? start : ends.subarray(from, to),
        duration: durations?.subarray(from, to),
        firstRow: from,
        [WRITTEN]: written,
      };
      const confidence = confidences && hasValue(confidences, from, to) ? confidences.subarray(from, to) : undefined;
      return { words, confidence, positions: positions?.subarray(from, to) };
    });
  }
}

/** Recordings of one length share their column of unknown times. */
function unknownTimes(): (length: number) => Float64Array {
  const columns = new Map<number, Float64Array>();
  return (length: number): Float64Array => {
    if (!columns.has(length)) columns.set(length, new Float64Array(length).fill(Number.NaN));
    return columns.get(length) as Float64Array;
  };
}

function hasValue(column: Float64Array, from: number, to: number): boolean {
  for (let row = from; row < to; row++) if (!Number.isNaN(column[row])) return true;
  return false;
}

/** Turns the file's numbers for spellings into a recording's own, in place, and gives that recording's spellings. */
function renumbering(ids: Uint32Array, all: readonly string[]): (from: number, to: number) => string[] {
  const seenFrom = new Int32Array(all.length).fill(-1);
  const own = new Uint32Array(all.length);
  const spellings: string[] = [];
  return (from: number, to: number): string[] => {
    let count = 0;
    for (let row = from; row < to; row++) {
      const id = ids[row];
      if (seenFrom[id] !== from) {
        seenFrom[id] = from;
        spellings[count] = all[id];
        own[id] = count++;
      }
      ids[row] = own[id];
    }
    return spellings.slice(0, count);
  };
}
