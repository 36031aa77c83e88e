import { inputError } from "@sureword/core";
import { NO_WORD } from "../text/vocabulary.js";
import type { Place, Sausage, Slot } from "./lattice.js";

const PAIR = 0;
const SKIP_SLOT = 1;
const SKIP_WORD = 2;
/** About an hour of speech in one utterance. */
const MOST_CELLS = 2 ** 28;

/** Mass that pruning took from a slot counts as no word. */
function completed(slot: Slot): Slot {
  let spoken = 0;
  for (const [word, posterior] of slot) if (word !== NO_WORD) spoken += posterior;
  const whole = new Map([...slot].map(([word, posterior]) => [word, posterior / Math.max(1, spoken)]));
  return whole.set(NO_WORD, Math.max(0, 1 - spoken));
}

/** The moves of the alignment with the fewest expected errors. A word costs more in a slot that does not list it. */
function cheapestMoves(slots: readonly Slot[], words: Uint32Array): Uint8Array {
  const width = words.length + 1;
  const moves = new Uint8Array((slots.length + 1) * width).fill(SKIP_WORD, 0, width);
  const costs = Float64Array.from({ length: width }, (_cost, prefix) => 2 * prefix);
  slots.forEach((slot, place) => {
    const skip = 1 - (slot.get(NO_WORD) ?? 0);
    let diagonal = Infinity;
    for (let prefix = 0; prefix < width; prefix++) {
      const paired = prefix > 0 ? diagonal + 1 - (slot.get(words[prefix - 1]) ?? -1) : Infinity;
      const withoutSlot = costs[prefix] + skip;
      const withoutWord = prefix > 0 ? costs[prefix - 1] + 2 : Infinity;
      diagonal = costs[prefix];
      costs[prefix] = Math.min(paired, withoutSlot, withoutWord);
      const move = costs[prefix] === paired ? PAIR : costs[prefix] === withoutSlot ? SKIP_SLOT : SKIP_WORD;
      moves[(place + 1) * width + prefix] = move;
    }
  });
  return moves;
}

/** Finds each hypothesis word's slot in a confusion network from a file, whose posteriors stay as they are. */
export function alignSausage(sausage: Sausage, words: Uint32Array, { file, line }: Place): Slot[] {
  if (sausage.slots.length * words.length > MOST_CELLS) {
    throw inputError(`this network's slots times its words pass ${MOST_CELLS}; cut it into utterances`, file, line);
  }
  const given = sausage.slots.map(completed);
  const moves = cheapestMoves(given, words);
  const slots = Array.from(words, (): Slot => new Map([[NO_WORD, 1]]));
  for (let place = given.length, prefix = words.length; place > 0; ) {
    const move = moves[place * (words.length + 1) + prefix];
    if (move === PAIR) slots[--prefix] = given[--place];
    else if (move === SKIP_SLOT) place--;
    else prefix--;
  }
  return slots;
}
