import { NO_WORD } from "../text/vocabulary.js";
import type { Network } from "./network.js";

const COLUMN_NAMES = ["posterior", "entropy", "margin", "deletion", "between"] as const;

/** What the lattices say of each word of a recording, NaN where they say nothing. */
export type LatticeColumns = Readonly<Record<(typeof COLUMN_NAMES)[number], Float64Array>>;

export function emptyColumns(length: number): LatticeColumns {
  const values = new Float64Array(length * COLUMN_NAMES.length).fill(Number.NaN);
  const columns = COLUMN_NAMES.map((name, index) => [name, values.subarray(index * length, (index + 1) * length)]);
  return Object.fromEntries(columns);
}

/** Describes each word's slot, in the rows at `positions`. */
export function describeSlots(
  network: Network,
  words: Uint32Array,
  positions: Uint32Array,
  into: LatticeColumns,
): void {
  network.slots.forEach((slot, place) => {
    const posterior = Math.min(1, slot.get(words[place]) ?? 0);
    let entropy = 0;
    let rival = 0;
    for (const [word, mass] of slot) {
      if (mass > 0) entropy -= mass * Math.log(mass);
      if (word !== words[place]) rival = Math.max(rival, mass);
    }
    const row = positions[place];
    into.posterior[row] = posterior;
    into.entropy[row] = entropy;
    into.margin[row] = posterior - rival;
    into.deletion[row] = slot.get(NO_WORD) ?? 0;
    into.between[row] = network.between[place] + network.between[place + 1];
  });
}
