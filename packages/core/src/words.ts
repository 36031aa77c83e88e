/** Words as columns. Each spelling is stored once, so work on spellings is done once for each and not for each word. */
export interface Words {
  readonly length: number;
  /** The distinct spellings, exactly as the file has them. */
  readonly spellings: readonly string[];
  /** For each word, its place in `spellings`. */
  readonly ids: Uint32Array;
  /** Seconds, NaN where unknown. */
  readonly start: Float64Array;
  readonly end: Float64Array;
  /** Present when the file states durations, since `end - start` does not give them back to the last bit. */
  readonly duration?: Float64Array;
}

export function makeWords(texts: readonly string[], start?: ArrayLike<number>, end?: ArrayLike<number>): Words {
  const places = new Map<string, number>();
  const ids = new Uint32Array(texts.length);
  for (let index = 0; index < texts.length; index++) {
    let place = places.get(texts[index]);
    if (place === undefined) {
      place = places.size;
      places.set(texts[index], place);
    }
    ids[index] = place;
  }
  const times = (given?: ArrayLike<number>): Float64Array =>
    given ? new Float64Array(given) : new Float64Array(texts.length).fill(Number.NaN);
  return { length: texts.length, spellings: [...places.keys()], ids, start: times(start), end: times(end) };
}

export function wordAt(words: Words, index: number): string {
  return words.spellings[words.ids[index]];
}

export function wordTexts(words: Words, from = 0, to: number = words.length): string[] {
  const texts: string[] = [];
  for (let index = from; index < to; index++) texts.push(wordAt(words, index));
  return texts;
}
