/** What it costs to pass over an arc without pairing it: sclite's figures. */
export const SkipCost = { word: 3, optional: 2, empty: Math.fround(0.001) } as const;

/**
 * A transcript with alternatives, as arcs that each hold one token. Arc 0 is the start and holds none, and every arc
 * comes after those that lead into it.
 */
export interface Network {
  readonly tokens: readonly number[];
  /** One of `SkipCost` for each arc. */
  readonly skipCosts: readonly number[];
  /** For each arc, the arcs that lead into it. The first listed wins a tie. */
  readonly previous: readonly (readonly number[])[];
  /** Whether an arc lies on every path, costs a whole gap to skip, and matches another such arc only by its token. */
  readonly isPlain: readonly boolean[];
  /** The arcs on which a path can end. */
  readonly last: readonly number[];
}

/** How far each arc is from the start. One more entry, at the end, is for the whole network. */
export interface Depths {
  /** The fewest words that cannot be skipped cheaply, on any path. */
  readonly fewest: Int32Array;
  /** The most tokens on any path. */
  readonly most: Int32Array;
  /** The last arc that this arc, or any before it, leads into. */
  readonly reach: Int32Array;
}

export function measureDepths({ skipCosts, previous, last }: Network): Depths {
  const arcs = previous.length;
  const [fewest, most, reach] = [0, 1, 2].map(() => new Int32Array(arcs + 1));
  for (let arc = 1; arc <= arcs; arc++) {
    fewest[arc] = arcs;
    for (const before of arc < arcs ? previous[arc] : last) {
      fewest[arc] = Math.min(fewest[arc], fewest[before]);
      most[arc] = Math.max(most[arc], most[before]);
      reach[before] = arc;
    }
    if (skipCosts[arc] === SkipCost.word) fewest[arc]++;
    if (skipCosts[arc] >= SkipCost.optional) most[arc]++;
  }
  for (let arc = 1; arc <= arcs; arc++) reach[arc] = Math.max(reach[arc], reach[arc - 1]);
  return { fewest, most, reach };
}

/** The tokens along the first-written path, without the empty ones. */
export function firstReading({ tokens, skipCosts, previous, last }: Network): Uint32Array {
  const reading: number[] = [];
  for (let arc = last[0]; arc > 0; arc = previous[arc][0]) {
    if (skipCosts[arc] !== SkipCost.empty) reading.push(tokens[arc]);
  }
  return Uint32Array.from(reading.reverse());
}
