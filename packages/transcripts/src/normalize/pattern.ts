/**
 * The ways in which something written may be spoken: a regular expression over tokens, without repetition.
 * A string is one token and an array is a sequence. The first option of each choice gives the primary reading.
 */
export type Pattern = string | readonly Pattern[] | Choice | Restricted | Shifted;

interface Choice {
  readonly options: readonly Pattern[];
}

interface Restricted {
  readonly restriction: number;
  readonly pattern: Pattern;
}

/** Tokens that belong to a later written word of the same phrase. */
interface Shifted {
  readonly shift: number;
  readonly pattern: Pattern;
}

/** Written words that are read together. */
export interface Phrase {
  readonly pattern: Pattern;
  readonly length: number;
}

/** Bits. See `whole`, `ambiguous` and `loose`. */
export const Restriction = { whole: 1, ambiguous: 2 } as const;

export const NOTHING: Pattern = [];
/** Stands for speech that the reference does not give. No word can be spelt so. */
export const GAP = "<gap>";
/** A recogniser's mark for a word that it does not know. It is a word, and never the right one. */
export const UNKNOWN = "<unk>";

export function either(...options: Pattern[]): Pattern {
  return options.length === 1 ? options[0] : { options };
}

/** Counts only if all of it is matched, so that "do" gets no credit against "don't" read as "do not". */
export function whole(pattern: Pattern): Pattern {
  return { restriction: Restriction.whole, pattern };
}

/** A usual reading that a different written form may share: "1999" and "$19.99" are both "nineteen ninety nine". */
export function ambiguous(pattern: Pattern): Pattern {
  return { restriction: Restriction.ambiguous, pattern };
}

/** A casual reading, whole and ambiguous. It never matches another ambiguous one, so "150" is not "$1.50". */
export function loose(pattern: Pattern): Pattern {
  return whole(ambiguous(pattern));
}

export function shifted(shift: number, pattern: Pattern): Pattern {
  return { shift, pattern };
}

export function spoken(text: string): Pattern {
  return text.split(" ");
}

export function isSequence(pattern: Pattern): pattern is readonly Pattern[] {
  return Array.isArray(pattern);
}

export function visitPrimary(pattern: Pattern, visit: (token: string, shift: number) => void, shift = 0): void {
  if (typeof pattern === "string") visit(pattern, shift);
  else if (isSequence(pattern)) for (const part of pattern) visitPrimary(part, visit, shift);
  else if ("options" in pattern) visitPrimary(pattern.options[0], visit, shift);
  else visitPrimary(pattern.pattern, visit, "shift" in pattern ? shift + pattern.shift : shift);
}

export function mayBeSilent(pattern: Pattern): boolean {
  if (typeof pattern === "string") return false;
  if (isSequence(pattern)) return pattern.every(mayBeSilent);
  return "options" in pattern ? pattern.options.some(mayBeSilent) : mayBeSilent(pattern.pattern);
}

export function hasChoice(pattern: Pattern): boolean {
  if (typeof pattern === "string") return false;
  if (isSequence(pattern)) return pattern.some(hasChoice);
  return "options" in pattern || hasChoice(pattern.pattern);
}
