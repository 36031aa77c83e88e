import { inputError } from "@sureword/core";

/**
 * A word graph with no cycle and no dead end. Node 0 is the start, the last node is the end, and each link leads to a
 * later node. A path's log weight is the sum of `scale * acoustic + language` over its links.
 */
export interface Lattice {
  readonly kind: "lattice";
  /** Seconds for each node, where the file tells them. */
  readonly times?: Float64Array;
  /** The links into node `n` are those from `firstInto[n]` up to `firstInto[n + 1]`. */
  readonly firstInto: Uint32Array;
  readonly from: Uint32Array;
  readonly word: Uint32Array;
  /** Natural logarithms. */
  readonly acoustic: Float64Array;
  readonly language: Float64Array;
  /** The acoustic scale, where the file settles it. */
  readonly scale?: number;
  /** Set for an n-best list, whose paths share no node and may differ by long stretches. */
  readonly isList?: boolean;
}

/** Words that compete for one place, each with its posterior. */
export type Slot = Map<number, number>;

/** A confusion network as a file gives it. */
export interface Sausage {
  readonly kind: "sausage";
  readonly slots: readonly Slot[];
}

export interface Place {
  readonly file: string;
  readonly line: number;
}

/** One utterance's rival readings, as read from a file. */
export interface Entry extends Place {
  /** Absent where only the file's name tells it. */
  readonly id?: string;
  readonly graph: Lattice | Sausage;
  /** Set where the times come from counting frames. */
  readonly countsFrames?: boolean;
  /** Set where the words are Kaldi's integers and no symbol table was given. */
  readonly numbered?: boolean;
}

function doubled<Column extends Uint32Array | Float64Array>(old: Column, room: Column): Column {
  room.set(old);
  return room;
}

/** Links in a file's own order and numbering. */
export class Links {
  count = 0;
  from: Uint32Array = new Uint32Array(8);
  to: Uint32Array = new Uint32Array(8);
  word: Uint32Array = new Uint32Array(8);
  acoustic: Float64Array = new Float64Array(8);
  language: Float64Array = new Float64Array(8);

  add(from: number, to: number, word: number, acoustic: number, language: number): void {
    if (this.count === this.from.length) this.grow(this.count * 2);
    const link = this.count++;
    this.from[link] = from;
    this.to[link] = to;
    this.word[link] = word;
    this.acoustic[link] = acoustic;
    this.language[link] = language;
  }

  private grow(room: number): void {
    this.from = doubled(this.from, new Uint32Array(room));
    this.to = doubled(this.to, new Uint32Array(room));
    this.word = doubled(this.word, new Uint32Array(room));
    this.acoustic = doubled(this.acoustic, new Float64Array(room));
    this.language = doubled(this.language, new Float64Array(room));
  }
}

const UNSEEN = -1;
const OPEN = -2;
const UNREACHED = -3;

/** For each node, its incoming links as a chain: `head[node]`, then `next[link]`, until -1. */
function chainIncoming(links: Links, nodes: number): { head: Int32Array; next: Int32Array } {
  const head = new Int32Array(nodes).fill(-1);
  const next = new Int32Array(links.count);
  for (let link = links.count - 1; link >= 0; link--) {
    next[link] = head[links.to[link]];
    head[links.to[link]] = link;
  }
  return { head, next };
}

export interface Ends {
  readonly nodes: number;
  readonly start: number;
  readonly end: number;
}

/**
 * Searches depth first, backward from the end. A node closes after all that lead to it, which is a topological order.
 * `rank` is each node's place in that order, or negative for one on no path from start to end.
 */
function sortTopologically(links: Links, ends: Ends, place: Place): { rank: Int32Array; sorted: number[] } {
  const { head, next } = chainIncoming(links, ends.nodes);
  const pending = head.slice();
  const rank = new Int32Array(ends.nodes).fill(UNSEEN);
  const sorted: number[] = [];
  const stack = [ends.end];
  let ranked = 0;
  rank[ends.end] = OPEN;
  while (stack.length > 0) {
    const node = stack[stack.length - 1];
    const link = pending[node];
    if (link >= 0) {
      pending[node] = next[link];
      const source = links.from[link];
      if (rank[source] === OPEN) throw inputError("this lattice has a cycle", place.file, place.line);
      if (rank[source] !== UNSEEN) continue;
      rank[source] = OPEN;
      stack.push(source);
      continue;
    }
    stack.pop();
    const before = sorted.length;
    for (let into = head[node]; into >= 0; into = next[into]) if (rank[links.from[into]] >= 0) sorted.push(into);
    rank[node] = node === ends.start || sorted.length > before ? ranked++ : UNREACHED;
  }
  if (rank[ends.end] >= 0) return { rank, sorted };
  throw inputError("this lattice has no path from its start to its end; is it cut short?", place.file, place.line);
}

export function buildLattice(links: Links, ends: Ends, place: Place, nodeTimes?: ArrayLike<number>): Lattice {
  const { rank, sorted } = sortTopologically(links, ends, place);
  const nodes = rank[ends.end] + 1;
  const firstInto = new Uint32Array(nodes + 1);
  const from = new Uint32Array(sorted.length);
  const word = new Uint32Array(sorted.length);
  const acoustic = new Float64Array(sorted.length);
  const language = new Float64Array(sorted.length);
  for (let link = 0; link < sorted.length; link++) {
    const original = sorted[link];
    firstInto[rank[links.to[original]] + 1] = link + 1;
    from[link] = rank[links.from[original]];
    word[link] = links.word[original];
    acoustic[link] = links.acoustic[original];
    language[link] = links.language[original];
  }
  const times = nodeTimes && new Float64Array(nodes);
  for (let node = 0; times && node < ends.nodes; node++) if (rank[node] >= 0) times[rank[node]] = nodeTimes[node];
  const isTimed = times && times[nodes - 1] > 0 && !times.includes(Number.NaN);
  return { kind: "lattice", times: isTimed ? times : undefined, firstInto, from, word, acoustic, language };
}
