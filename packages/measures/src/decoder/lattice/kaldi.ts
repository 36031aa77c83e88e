import { parseNumber, type Scanner } from "../text/scanner.js";
import { NO_WORD, type Vocabulary } from "../text/vocabulary.js";
import { buildLattice, type Entry, type Links, type Place } from "./lattice.js";

const COMMA = 44;
const UNDERSCORE = 95;
const END = 0;
const START = 1;
const MOST_FIELDS = 5;
const WEIGHT = "a weight, as graph-cost,acoustic-cost";

/** Turns the words of a Kaldi archive, which are integers unless int2sym.pl was run, into a vocabulary's numbers. */
export class KaldiWords {
  /** Whether every word since this was last set came as an integer that no symbol table explains. */
  numbered = true;
  private readonly known = new Map<number, number>([[0, NO_WORD]]);

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly symbols: ReadonlyMap<string, string> | undefined,
  ) {}

  read(scanner: Scanner, start: number, end: number): number {
    const id = parseNumber(scanner.bytes, start, end);
    if (!Number.isInteger(id) || this.symbols) this.numbered = false;
    if (!Number.isInteger(id)) return this.vocabulary.ofBytes(scanner.bytes, start, end);
    let word = this.known.get(id);
    if (word === undefined) {
      const spelling = this.symbols ? this.symbols.get(String(id)) : String(id);
      if (spelling === undefined) throw scanner.error(`word ${id} is not in the symbol table given with --symbols`);
      word = this.vocabulary.ofText(spelling);
      this.known.set(id, word);
    }
    return word;
  }
}

interface Draft extends Place {
  readonly id: string;
  /** Each state's node. Node 0 is the one end that all final states lead to. */
  readonly nodes: Map<number, number>;
  /** For each link, the frames that it spans. */
  readonly frames: number[];
}

/** The bounds of a line's fields: field `n` runs from `bounds[2 * n]` to `bounds[2 * n + 1]`. Gives their count. */
function splitLine(scanner: Scanner, bounds: number[]): number {
  let count = 0;
  do {
    if (count === MOST_FIELDS) throw scanner.error("expected at most five fields on a line of a Kaldi lattice");
    bounds[2 * count] = scanner.start;
    bounds[2 * count++ + 1] = scanner.end;
  } while (scanner.nextField());
  return count;
}

function findComma(bytes: Uint8Array, start: number, end: number): number {
  let at = start;
  while (at < end && bytes[at] !== COMMA) at++;
  return at;
}

function nodeOf(scanner: Scanner, draft: Draft, start: number, end: number): number {
  const state = scanner.wholeNumber("a state's number", start, end);
  const node = draft.nodes.get(state) ?? draft.nodes.size + START;
  draft.nodes.set(state, node);
  return node;
}

/** Gives the last link its costs, or takes it back if they are infinite. Each transition id after them is a frame. */
function readWeight(scanner: Scanner, draft: Draft, links: Links, start: number, end: number): void {
  const { bytes } = scanner;
  const link = links.count - 1;
  const first = findComma(bytes, start, end);
  if (first === end) throw scanner.unexpected(WEIGHT, start, end);
  if (bytes[start] > 57 && parseNumber(bytes, start, first) === Infinity) {
    links.count--;
    draft.frames.pop();
    return;
  }
  const second = findComma(bytes, first + 1, end);
  links.language[link] = -scanner.number(WEIGHT, start, first);
  links.acoustic[link] = -scanner.number(WEIGHT, first + 1, second);
  let frames = second + 1 < end ? 1 : 0;
  for (let at = second + 1; at < end; at++) if (bytes[at] === UNDERSCORE) frames++;
  draft.frames[link] += frames;
}

/**
 * A compact lattice has `from to word [weight]`, a plain one `from to transition word [weight]`, and both
 * `state [weight]` for a final state.
 */
function readLine(scanner: Scanner, at: number[], count: number, draft: Draft, links: Links, words: KaldiWords): void {
  const last = 2 * count - 2;
  const isWeighted = count === 2 || count === 5 || (count === 4 && findComma(scanner.bytes, at[6], at[7]) < at[7]);
  const labels = count - (isWeighted ? 3 : 2);
  const from = nodeOf(scanner, draft, at[0], at[1]);
  if (labels < 0) links.add(from, END, NO_WORD, 0, 0);
  else {
    const word = words.read(scanner, at[2 + 2 * labels], at[3 + 2 * labels]);
    links.add(from, nodeOf(scanner, draft, at[2], at[3]), word, 0, 0);
  }
  draft.frames.push(labels === 2 && scanner.wholeNumber("a transition id", at[4], at[5]) > 0 ? 1 : 0);
  if (isWeighted) readWeight(scanner, draft, links, at[last], at[last + 1]);
}

/** All paths to a state span the same frames, so any one of them tells its time. */
function nodeTimes(draft: Draft, links: Links, frameShift: number): Float64Array {
  const times = new Float64Array(draft.nodes.size + 1).fill(Number.NaN);
  const leaving = Array.from(times, (): number[] => []);
  for (let link = 0; link < links.count; link++) leaving[links.from[link]].push(link);
  times[START] = 0;
  const reached = [START];
  for (const node of reached) {
    for (const link of leaving[node]) {
      if (!Number.isNaN(times[links.to[link]])) continue;
      times[links.to[link]] = times[node] + draft.frames[link] * frameShift;
      reached.push(links.to[link]);
    }
  }
  return times;
}

/** Kaldi's text lattices: an utterance's id, its arcs and final states, and an empty line. */
export function* readKaldi(scanner: Scanner, words: KaldiWords, links: Links, frameShift: number): Iterable<Entry> {
  const bounds: number[] = [];
  let draft: Draft | undefined;
  let lastLine = scanner.line;
  // Kaldi writes an id with no arcs where decoding failed.
  function* finish(): Iterable<Entry> {
    if (!draft || draft.nodes.size === 0) return;
    const ends = { nodes: draft.nodes.size + 1, start: START, end: END };
    const graph = buildLattice(links, ends, draft, nodeTimes(draft, links, frameShift));
    yield { id: draft.id, file: draft.file, line: draft.line, graph, countsFrames: true, numbered: words.numbered };
  }
  while (scanner.nextLine()) {
    const startsWithState = Number.isInteger(parseNumber(scanner.bytes, scanner.start, scanner.end));
    const count = splitLine(scanner, bounds);
    const isId = count <= 2 && (!startsWithState || (count === 1 && (!draft || scanner.line > lastLine + 1)));
    lastLine = scanner.line;
    if (isId) {
      yield* finish();
      const id = scanner.text(bounds[0], bounds[2 * count - 1]);
      draft = { id, file: scanner.file, line: scanner.line, nodes: new Map(), frames: [] };
      links.count = 0;
      words.numbered = true;
    } else if (draft) readLine(scanner, bounds, count, draft, links, words);
    else throw scanner.error("expected an utterance's id before the arcs of a Kaldi lattice");
  }
  yield* finish();
}
