/** With one of these, the two spellings mean different things: "not able", "now here", "may be", "every day". */
const FUNCTION_WORD =
  /^(the|and|but|not|now|may|for|her|him|his|she|you|our|are|was|can|all|any|how|who|one|some|every|with|what|there|here|able|less|ness|ment|ing|teen)$/;
const PREFIX = /^(e|re|co|de|pre|non|mid|bio|sub|off|out|up)$/;
const PARTICLE = /^(ups?|outs?|offs?)$/;
/** Words that also end longer ones by accident: "man date", "just ice", "mess age", "mar king". */
const CHANCE_ENDING =
  /^(?:(?:age[dr]?|ice|ate|ant|ion|date|sure|ship|king|ring|ten[dt]?|[cr]ent|den|son|[pg]et|pose|tract|tie)s?|ally|fully|city|tory)$/;
/** Shorter words split in two by accident: "car pet", "pot ash". */
const FEWEST_LETTERS = 7;

/** Whether two words are also written as one, as "health care" and "set up" are. */
export function formCompound(first: string, second: string): boolean {
  if (FUNCTION_WORD.test(first) || FUNCTION_WORD.test(second)) return false;
  if (PREFIX.test(first)) return second.length >= 4;
  if (CHANCE_ENDING.test(second) || first + second === "overtime") return false;
  if (PARTICLE.test(second)) return first.length >= 3;
  return first.length >= 3 && second.length >= 3 && first.length + second.length >= FEWEST_LETTERS;
}
