/**
 * The ways in which something written may be spoken: a regular expression over tokens, without repetition.
 * A string is one token and an array is a sequence. The first option of each choice gives the primary reading.
 */
export type Pattern = string | readonly Pattern[] | Choice | Restricted | Shifted;

interface Choice {
  readonly options: readonly Pattern[];
}

interface Restricted {
  readonly restriction: Restriction;
  readonly pattern: Pattern;
}

/** Tokens that belong to a later written word of the same phrase. */
interface Shifted {
  readonly shift: number;
  readonly pattern: Pattern;
}

export const Restriction = { none: 0, whole: 1, loose: 2 } as const;
export type Restriction = (typeof Restriction)[keyof typeof Restriction];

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

/**
 * A whole reading that leaves something out. Two of these never match each other: "150" and "$1.50" are both
 * "one fifty", but one is not the other.
 */
export function loose(pattern: Pattern): Pattern {
  return { restriction: Restriction.loose, pattern };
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

export function hasChoice(pattern: Pattern): boolean {
  if (typeof pattern === "string") return false;
  if (isSequence(pattern)) return pattern.some(hasChoice);
  return "options" in pattern || hasChoice(pattern.pattern);
}
