import { GAP } from "./pattern.js";

/** The tokens of one pair of transcripts, as integers. */
export interface Vocabulary {
  readonly tokens: readonly string[];
  idOf(token: string): number;
}

export const GAP_ID = 0;

export function createVocabulary(): Vocabulary {
  const tokens = [GAP];
  const ids = new Map<string, number>().set(GAP, GAP_ID);
  function idOf(token: string): number {
    let id = ids.get(token);
    if (id === undefined) {
      id = tokens.push(token) - 1;
      ids.set(token, id);
    }
    return id;
  }
  return { tokens, idOf };
}
