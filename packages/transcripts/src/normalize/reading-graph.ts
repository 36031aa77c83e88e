import { isSequence, type Pattern, Restriction, whole } from "./pattern.js";
import type { Vocabulary } from "./vocabulary.js";

/** A way into a node, and the number of choices on it that are not the primary one. */
export interface Link {
  readonly from: number;
  readonly detours: number;
}

export interface ReadingNode {
  readonly token: number;
  readonly word: number;
  readonly restriction: number;
  readonly links: readonly Link[];
  /** Inside a whole reading, where the other side may not put a token. */
  sealed: boolean;
}

/** All readings of a run of phrases. Node 0 is the start, and links point to earlier nodes. */
export interface ReadingGraph {
  readonly nodes: readonly ReadingNode[];
  readonly ends: readonly Link[];
}

/** Tokens that may also be read as two. */
export type Compounds = ReadonlyMap<string, readonly string[]>;

function withDetour(links: readonly Link[]): Link[] {
  return links.map(({ from, detours }) => ({ from, detours: detours + 1 }));
}

function merge(into: Link[], links: readonly Link[]): void {
  for (const link of links) {
    const place = into.findIndex((other) => other.from === link.from);
    if (place < 0) into.push(link);
    else if (link.detours < into[place].detours) into[place] = link;
  }
}

export function readingGraph(
  phrases: readonly number[],
  readingsAt: (first: number) => Pattern,
  vocabulary: Vocabulary,
  compounds?: Compounds,
): ReadingGraph {
  const nodes: ReadingNode[] = [{ token: -1, word: -1, restriction: 0, links: [], sealed: false }];

  function add(pattern: Pattern, links: readonly Link[], word: number, restriction: number): readonly Link[] {
    if (typeof pattern === "string") {
      nodes.push({ token: vocabulary.idOf(pattern), word, restriction, links, sealed: false });
      const ends = [{ from: nodes.length - 1, detours: 0 }];
      const parts = compounds?.get(pattern);
      return parts ? [...ends, ...add(whole(parts), withDetour(links), word, restriction)] : ends;
    }
    if (isSequence(pattern))
      return pattern.reduce<readonly Link[]>((ends, part) => add(part, ends, word, restriction), links);
    if ("shift" in pattern) return add(pattern.pattern, links, word + pattern.shift, restriction);
    if ("options" in pattern) {
      const ends: Link[] = [];
      const detour = withDetour(links);
      for (const [index, option] of pattern.options.entries())
        merge(ends, add(option, index ? detour : links, word, restriction));
      return ends;
    }
    const first = nodes.length;
    const ends = add(pattern.pattern, links, word, restriction | pattern.restriction);
    if (pattern.restriction & Restriction.whole) {
      for (let node = first; node < nodes.length; node++) nodes[node].sealed = true;
      for (const { from } of ends) if (from >= first) nodes[from].sealed = false;
    }
    return ends;
  }

  let ends: readonly Link[] = [{ from: 0, detours: 0 }];
  for (const first of phrases) ends = add(readingsAt(first), ends, first, 0);
  return { nodes, ends };
}
